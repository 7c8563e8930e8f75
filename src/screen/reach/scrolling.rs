//! Which way a container scrolls, and where a swipe moves it.

use super::Layout;
use crate::class::{Widget, simple_name};
use crate::dump::{Marks, Node, Nodes, children};
use crate::geometry::{Point, Rect};
use crate::index::{NodeId, each};

/// How many nodes of a container are looked at. A real one has fewer, and nested ones stay linear.
const MAX_INNER_NODES: usize = 400;
/// In pixels: the least room in which a swipe can start.
const LEAST_LANE: i64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Sideways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroller {
    /// The middle of the lane.
    pub point: Point,
    /// A swipe that starts here moves this container: not one inside it, a sheet or the keyboard.
    pub lane: Rect,
    pub axis: Axis,
    /// It stands for a list and a pager with the same bounds, and its `axis` is vertical.
    pub moves_both_ways: bool,
    pub is_wheel: bool,
    /// The node that shows a wheel's value.
    pub chosen: Option<NodeId>,
}

impl Scroller {
    pub fn moves(&self, axis: Axis) -> bool {
        self.axis == axis || self.moves_both_ways
    }
}

/// `None` if the node does not scroll, or the keyboard hides it.
pub fn scroller(layout: &Layout, id: NodeId) -> Option<Scroller> {
    let nodes = layout.nodes;
    let node = &nodes[id];
    if !scrolls(node) {
        return None;
    }
    let mut area = layout.part_in_view(id).unwrap_or(node.bounds).intersection(Rect::TAPPABLE);
    if let Some(keyboard) = layout.panes.keyboard_over(id) {
        area = Some(area.largest_part_without(keyboard.bounds)).filter(|area| !area.is_empty())?;
    }
    let axis = axis_of(nodes, id);
    let inner = each(id + 1..node.end)
        .take(MAX_INNER_NODES)
        .filter(|&inner| scrolls(&nodes[inner]) && axis_of(nodes, inner) == axis);
    let clear = inner.fold(area, |area, inner| {
        Some(area.largest_part_without(nodes[inner].bounds))
            .filter(|rest| rest.shorter_side() >= LEAST_LANE)
            .unwrap_or(area)
    });
    let lane = clear_of_controls(layout, id, clear, axis);
    let has_wheel_class = ["Picker", "Wheel"].iter().any(|word| simple_name(node.class).contains(word));
    let is_wheel_sized = || {
        let window = layout.window_around(id);
        node.bounds.width() * 2 <= window.width() && node.bounds.height() * 2 <= window.height()
    };
    let chosen = (axis == Axis::Vertical && (has_wheel_class || is_wheel_sized()))
        .then(|| value_in_the_middle(nodes, id))
        .flatten();
    Some(Scroller {
        point: lane.centre(),
        lane,
        axis,
        moves_both_ways: false,
        is_wheel: has_wheel_class || chosen.is_some(),
        chosen,
    })
}

/// `area` less the bars and buttons that lie over the line through its middle, along which a swipe goes.
fn clear_of_controls(layout: &Layout, id: NodeId, mut area: Rect, axis: Axis) -> Rect {
    /// A top bar, a bottom bar, and a few buttons on them.
    const MAX_OBSTACLES: usize = 6;
    for _ in 0..MAX_OBSTACLES {
        let middle = Rect::at(area.centre());
        let path = match axis {
            Axis::Vertical => Rect { top: area.top, bottom: area.bottom, ..middle },
            Axis::Sideways => Rect { left: area.left, right: area.right, ..middle },
        };
        let rest = layout
            .stack
            .obstacle(layout.nodes, &layout.panes, id, path)
            .map(|obstacle| area.largest_part_without(obstacle));
        match rest.filter(|rest| rest.shorter_side() >= LEAST_LANE) {
            Some(rest) => area = rest,
            None => break,
        }
    }
    area
}

/// A field scrolls its own text, and a spinner steps through its choices: neither is swiped.
fn scrolls(node: &Node) -> bool {
    node.is(Marks::SCROLLABLE) && node.is_visible() && !node.is_editable() && !node.class.ends_with("Spinner")
}

/// By its class, else by how its items lie, else by its shape.
fn axis_of(nodes: &Nodes, id: NodeId) -> Axis {
    /// A strip this many times as wide as it is tall has no room to scroll down in.
    const STRIP_ASPECT: i64 = 3;
    const ITEMS_COMPARED: usize = 8;
    let node = &nodes[id];
    let name = simple_name(node.class);
    if name.contains("Horizontal") || name == "Gallery" {
        return Axis::Sideways;
    } else if name.ends_with("ScrollView") || name == "ListView" || node.widget == Widget::Web {
        return Axis::Vertical;
    }
    let is_pager = |node: &Node| node.widget == Widget::Pager;
    let items = || {
        children(nodes, id)
            .map(|item| nodes[item].bounds)
            .filter(|item| !item.is_empty())
            .take(ITEMS_COMPARED)
    };
    let pairs = || items().zip(items().skip(1)).map(|(one, next)| one.intersection(next));
    let is_sideways = if pairs().any(|shared| shared.height() <= 0) {
        // A shelf with two rows is still a strip, or has its last column cut off by its edge.
        let is_cut_off = |item: Rect| {
            item.right == node.bounds.right
                && items().any(|other| other.top == item.top && other.width() > item.width() + LEAST_LANE)
        };
        pairs().any(|shared| shared.width() <= 0)
            && (node.bounds.width() >= STRIP_ASPECT * node.bounds.height()
                || (node.bounds.width() > node.bounds.height() && items().any(is_cut_off)))
    } else {
        pairs().any(|shared| shared.width() <= 0)
            || is_pager(node)
            || node.parent.is_some_and(|parent| {
                is_pager(&nodes[parent])
                    && node.widget == Widget::Recycler
                    && nodes[parent].bounds == node.bounds
            })
            || node.bounds.width() >= STRIP_ASPECT * node.bounds.height()
    };
    if is_sideways { Axis::Sideways } else { Axis::Vertical }
}

/// A wheel is one column of a few centred values, and comes to rest with one of them in its very middle.
fn value_in_the_middle(nodes: &Nodes, wheel: NodeId) -> Option<NodeId> {
    const MAX_VALUES: usize = 7;
    /// A value counts as centred within this part of the wheel's size.
    const TOLERANCE_PARTS: i64 = 20;
    let bounds = nodes[wheel].bounds;
    let is_near = |a: i32, b: i32, size: i64| i64::from(a.abs_diff(b)) * TOLERANCE_PARTS <= size;
    let values = each(wheel + 1..nodes[wheel].end)
        .take(MAX_INNER_NODES)
        .filter(|&id| nodes[id].has_text() && nodes[id].is_visible());
    let is_column = values.clone().count() <= MAX_VALUES
        && values.clone().all(|id| is_near(nodes[id].bounds.centre().x, bounds.centre().x, bounds.width()));
    values
        .clone()
        .find(|&id| is_column && is_near(nodes[id].bounds.centre().y, bounds.centre().y, bounds.height()))
}
