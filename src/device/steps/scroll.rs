//! Scrolls a container by most of a page, once or until some text shows.

use super::aim::{lines, only_target};
use super::{Flow, StepFailure};
use crate::device::driver::{Driver, Effect, Halt};
use crate::device::plan::{Aim, Direction, Scrolling};
use crate::device::shell::input;
use crate::geometry::{Point, Rect};
use crate::index::each;
use crate::render::Format;
use crate::screen::{Axis, Layer, Row, RowKind, Screen, Scroller};
use crate::search::{Resolution, Target, resolve, resolve_among, shows};
use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};

/// An endless feed has to stop somewhere. This is a minute or two.
const MAX_PAGES: u32 = 30;
/// The share of a container left clear at each end. It keeps off the system's edge gestures, and leaves
/// the last rows in view, so that none is skipped behind a sticky header.
const MARGIN_PERCENT: i64 = 15;

/// Tells a container again on a later screen.
#[derive(Clone, Serialize, Deserialize)]
pub struct Container {
    package: String,
    class: String,
    id: String,
    bounds: [i32; 4],
    was_in_front: bool,
}

/// A container's row, with how it scrolls.
#[derive(Clone, Copy)]
struct List<'s> {
    row: &'s Row,
    scroller: &'s Scroller,
}

pub fn run(driver: &mut Driver, request: &Scrolling) -> Result<Flow, Halt> {
    let is_found = |driver: &Driver, xml: &str| {
        request.until.as_ref().is_some_and(|text| driver.with_screen(xml, |screen| shows(screen, text)))
    };
    let before = driver.current()?;
    if is_found(driver, &before.xml) {
        return Ok(Flow::Done);
    }
    let (container, content, (from, to)) = driver.with_screen(&before.xml, |screen| {
        let list = match &driver.account.step.container {
            Some(container) => container.find_on(screen).ok_or(StepFailure::ListGone)?,
            None => choose(driver, screen, request)?,
        };
        Ok::<_, StepFailure>((
            Container::of(screen, list),
            content_hash(screen, list),
            path(screen, list, request.direction),
        ))
    })?;
    let pages = driver.account.step.rounds + 1;
    let effect = match request.until {
        None => Effect::Complete,
        Some(_) => {
            Effect::Partial(format!("{pages} {} sent", if pages == 1 { "swipe was" } else { "swipes were" }))
        }
    };
    let after = driver.perform(&input::drag_without_fling(from, to, before.display.sdk), None, effect)?;
    let is_at_end = driver.with_screen(&after.xml, |screen| {
        container.find_on(screen).is_some_and(|list| content_hash(screen, list) == content)
    });
    if request.until.is_none() {
        if is_at_end {
            driver.note("the list did not move, so it is at its end");
        }
        Ok(Flow::Done)
    } else if is_found(driver, &after.xml) {
        Ok(Flow::Done)
    } else if is_at_end {
        Err(StepFailure::EndOfList.into())
    } else if pages == MAX_PAGES {
        Err(StepFailure::ScrollLimit(pages).into())
    } else {
        driver.account.step.container = Some(container);
        Ok(Flow::Again)
    }
}

fn lists<'s>(screen: &'s Screen) -> impl Iterator<Item = List<'s>> {
    screen.rows.iter().filter_map(|row| match &row.kind {
        RowKind::Scroll(scroller) if row.layer != Layer::OtherDisplay => Some(List { row, scroller }),
        _ => None,
    })
}

fn choose<'s>(driver: &Driver, screen: &'s Screen, request: &Scrolling) -> Result<List<'s>, StepFailure> {
    let format = driver.job.format;
    let axis = match request.direction {
        Direction::Down | Direction::Up => Axis::Vertical,
        Direction::Left | Direction::Right => Axis::Sideways,
    };
    let chosen = match &request.within {
        None => lists(screen)
            .filter(|list| {
                list.row.layer == Layer::Front && list.scroller.moves(axis) && !list.scroller.is_wheel
            })
            .max_by_key(|list| list.row.bounds.area()),
        Some(Aim::Name(name)) => named(screen, name, axis, format)?,
        Some(Aim::Point(point)) => {
            let list = around(screen, *point, axis);
            let is_as_shown = |list: List| {
                driver.with_screen(driver.source_of(*point).unwrap_or_default(), |shown| {
                    around(shown, *point, axis).is_some_and(|was| Container::of(shown, was).is(screen, list))
                })
            };
            if driver.account.done > 0 && !list.is_some_and(is_as_shown) {
                return Err(StepFailure::Moved(Vec::new()));
            }
            list
        }
    };
    chosen.ok_or_else(|| {
        let rows = screen.rows.iter_enumerated().filter(|(_, row)| matches!(row.kind, RowKind::Scroll(_)));
        StepFailure::NothingScrolls(lines(screen, rows.map(|(id, _)| Target::Row(id)), format))
    })
}

/// A container by its own name or id, or else by those of something in it.
fn named<'s>(
    screen: &'s Screen,
    name: &str,
    axis: Axis,
    format: Format,
) -> Result<Option<List<'s>>, StepFailure> {
    let resolution = match resolve_among(screen, name, |row| matches!(row.kind, RowKind::Scroll(_))) {
        Resolution::Missing { .. } => resolve(screen, name),
        resolution => resolution,
    };
    let target = only_target(screen, resolution, format)?;
    if let Target::Row(row) = target
        && let Some(list) = lists(screen).find(|list| std::ptr::eq(list.row, &screen.rows[row]))
    {
        return Ok(Some(list));
    }
    Ok(target.point(screen).and_then(|point| around(screen, point, axis)))
}

/// The container whose own point this is, or else the innermost one there. A container's axis is a guess,
/// so the caller's choice of one wins over it.
fn around<'s>(screen: &'s Screen, point: Point, axis: Axis) -> Option<List<'s>> {
    lists(screen).filter(|list| list.row.bounds.contains(point)).min_by_key(|list| {
        let scroller = list.scroller;
        (
            scroller.point != point,
            list.row.layer != Layer::Front,
            !scroller.moves(axis),
            list.row.bounds.area(),
        )
    })
}

impl Container {
    fn of(screen: &Screen, list: List) -> Container {
        let node = &screen.nodes[list.row.node];
        Container {
            package: node.package.into(),
            class: node.class.into(),
            id: node.id.into(),
            bounds: list.row.bounds.into(),
            was_in_front: list.row.layer == Layer::Front,
        }
    }

    fn overlap(&self, list: List) -> i64 {
        let [left, top, right, bottom] = self.bounds;
        Rect { left, top, right, bottom }.intersection(list.row.bounds).area()
    }

    /// Its bounds may differ, since a toolbar can fold away as it scrolls.
    fn is(&self, screen: &Screen, list: List) -> bool {
        let node = &screen.nodes[list.row.node];
        [node.package, node.class, node.id] == [&self.package, &self.class, &self.id]
            && self.overlap(list) > 0
    }

    fn find_on<'s>(&self, screen: &'s Screen) -> Option<List<'s>> {
        let is_reachable = |list: &List| list.row.layer == Layer::Front || !self.was_in_front;
        let candidates = lists(screen).filter(is_reachable).filter(|list| self.is(screen, *list));
        // Of two nested ones, the one that is most nearly these bounds.
        candidates.max_by_key(|list| 2 * self.overlap(*list) - list.row.bounds.area())
    }
}

/// Changes when the container moves, but not when a clock beside it ticks.
fn content_hash(screen: &Screen, list: List) -> u64 {
    let mut hasher = FxHasher::default();
    for node in each(list.row.node..screen.nodes[list.row.node].end).map(|id| &screen.nodes[id]) {
        (node.text, node.description, node.bounds).hash(&mut hasher);
    }
    hasher.finish()
}

/// Where the finger goes down, and where it lifts.
fn path(screen: &Screen, list: List, direction: Direction) -> (Point, Point) {
    let Scroller { point, lane, .. } = *list.scroller;
    let mut page = list.row.bounds.intersection(screen.extent());
    for keyboard in screen.rows.iter().filter(|row| row.kind == RowKind::Keyboard && row.bounds.top > point.y)
    {
        page.bottom = page.bottom.min(keyboard.bounds.top);
    }
    let is_forward = matches!(direction, Direction::Down | Direction::Right);
    if matches!(direction, Direction::Down | Direction::Up) {
        let (from, to) = stroke((page.top, page.bottom), (lane.top, lane.bottom), is_forward);
        (Point { y: from, ..point }, Point { y: to, ..point })
    } else {
        let (from, to) = stroke((page.left, page.right), (lane.left, lane.right), is_forward);
        (Point { x: from, ..point }, Point { x: to, ..point })
    }
}

/// The same along one axis. The finger must go down in the lane, but may then leave it, and the page too.
fn stroke((start, end): (i32, i32), (lane_start, lane_end): (i32, i32), is_forward: bool) -> (i32, i32) {
    let share = |length: i64| (length * MARGIN_PERCENT / 100) as i32;
    let margin = share(i64::from(end) - i64::from(start));
    let lane_margin = share(i64::from(lane_end) - i64::from(lane_start)).max(1);
    let in_lane = |at: i32| at.min(lane_end - lane_margin).max(lane_start + lane_margin);
    let length = end - start - 2 * margin;
    if is_forward {
        let from = in_lane(end - margin);
        (from, (from - length).max(0))
    } else {
        let from = in_lane(start + margin);
        (from, from.saturating_add(length).min(end - 1))
    }
}
