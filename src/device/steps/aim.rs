//! Turns a target into a point that is safe to touch.

use super::StepFailure;
use crate::device::driver::{Driver, Halt};
use crate::device::plan::Aim;
use crate::geometry::{Point, Rect};
use crate::render::{Format, target_line};
use crate::screen::{Flags, Layer, RowKind, Screen};
use crate::search::{Resolution, Target, resolve};

/// Enough to choose from, without being a second screen.
pub const MAX_CANDIDATES: usize = 8;

pub fn locate(driver: &mut Driver, aim: &Aim) -> Result<Point, Halt> {
    let name = match aim {
        Aim::Point(point) => return check_point(driver, *point).map(|()| *point),
        Aim::Name(name) => name,
    };
    let format = driver.job.format;
    let xml = driver.current()?.xml;
    let (point, line) = driver.with_screen(&xml, |screen| place(screen, resolve(screen, name), format))?;
    driver.note(format!("{aim} was {line}"));
    Ok(point)
}

/// The one target that a name stands for.
pub fn only_target(screen: &Screen, resolution: Resolution, format: Format) -> Result<Target, StepFailure> {
    match resolution {
        Resolution::One(target) => Ok(target),
        Resolution::Several(targets) => Err(StepFailure::Ambiguous(lines(screen, targets, format))),
        Resolution::Unusable(targets) => Err(StepFailure::Unusable(lines(screen, targets, format))),
        Resolution::Offscreen => Err(StepFailure::Offscreen),
        Resolution::Missing { similar } => {
            Err(StepFailure::NoMatch { similar: lines(screen, similar, format) })
        }
    }
}

/// The point and the line of the one target that a name stands for.
pub fn place(
    screen: &Screen,
    resolution: Resolution,
    format: Format,
) -> Result<(Point, String), StepFailure> {
    let target = only_target(screen, resolution, format)?;
    let line = target_line(screen, target, format);
    match target.point(screen) {
        Some(point) => Ok((point, line)),
        None => Err(StepFailure::Unusable(vec![line])),
    }
}

pub fn lines(screen: &Screen, targets: impl IntoIterator<Item = Target>, format: Format) -> Vec<String> {
    let mut targets = targets.into_iter();
    let mut lines: Vec<_> =
        targets.by_ref().take(MAX_CANDIDATES).map(|target| target_line(screen, target, format)).collect();
    lines.extend(Some(targets.count()).filter(|&more| more > 0).map(|more| format!("... +{more}")));
    lines
}

/// The first step's point goes at once. By a later step, the steps before it may have changed the screen.
pub fn check_point(driver: &mut Driver, point: Point) -> Result<(), Halt> {
    if driver.account.done == 0 {
        return Ok(());
    }
    let xml = driver.current()?.xml;
    let shown = driver
        .with_screen(driver.source_of(point).unwrap_or_default(), |screen| RowSketch::at(screen, point));
    Ok(driver.with_screen(&xml, |screen| {
        let now = RowSketch::at(screen, point);
        let there = lines(screen, screen.row_at(point).map(Target::Row), driver.job.format);
        if !now.is_same_row(&shown) {
            Err(StepFailure::Moved(there))
        } else if now.flags.contains(Flags::DISABLED) {
            Err(StepFailure::Unusable(there))
        } else {
            Ok(())
        }
    })?)
}

/// What lies at a point, in a form that can be compared between screens.
#[derive(PartialEq, Eq)]
pub struct RowSketch {
    identity: Identity,
    is_in_front: bool,
    flags: Flags,
}

#[derive(Default, PartialEq, Eq)]
struct Identity {
    package: String,
    class: String,
    id: String,
    name: String,
    surroundings: Vec<String>,
    /// Only of something that has no name to go by.
    bounds: Option<Rect>,
}

impl RowSketch {
    pub fn at(screen: &Screen, point: Point) -> RowSketch {
        let is_on_keyboard =
            screen.rows.iter().any(|row| row.kind == RowKind::Keyboard && row.bounds.contains(point));
        let row = screen.row_at(point).map(|row| &screen.rows[row]);
        // Where there is no control, a touch goes to whatever is drawn there: a link in some text, or a map.
        let innermost = || screen.nodes.iter().rfind(|node| node.is_visible() && node.bounds.contains(point));
        let identity = row.map(|row| &screen.nodes[row.node]).or_else(innermost).map(|node| {
            let name = row.map_or_else(|| [node.text, node.description].concat(), |row| screen.name_of(row));
            let bounds = (name.is_empty() && (row.is_some() || node.id.is_empty())).then_some(node.bounds);
            Identity {
                package: node.package.into(),
                class: node.class.into(),
                id: node.id.into(),
                name,
                surroundings: row
                    .iter()
                    .flat_map(|row| screen.surroundings_of(row))
                    .map(String::from)
                    .collect(),
                bounds,
            }
        });
        RowSketch {
            identity: identity.unwrap_or_default(),
            is_in_front: !is_on_keyboard && row.is_none_or(|row| row.layer == Layer::Front),
            flags: row.map_or(Flags::empty(), |row| row.flags),
        }
    }

    /// Its state may differ, and it may have come to the front.
    fn is_same_row(&self, shown: &RowSketch) -> bool {
        self.identity == shown.identity && (self.is_in_front || !shown.is_in_front)
    }
}
