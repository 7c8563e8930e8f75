//! What can be reached: which windows count, which nodes take a tap, and where a tap lands on each.

mod content;
mod controls;
mod overlaps;
mod panes;
mod ranks;
mod scrolling;
mod sheets;
mod stack;

pub use controls::{Control, Controls, Origin};
pub use panes::{Panes, Role};
pub use scrolling::{Axis, Scroller, scroller};
pub use stack::Reach;

use crate::dump::{Dump, KeyboardCover, Nodes};
use crate::geometry::{Point, Rect};
use crate::index::NodeId;
use ranks::Ranks;
use sheets::Sheet;
use stack::Stack;

/// In pixels. A control that shows less than this beside a sheet is under it.
const LEAST_IN_VIEW: i64 = 24;

/// Which part of the list something belongs in. The list has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Front,
    /// Probably under a sheet, a drawer or a later page.
    Behind,
    /// A plain tap goes to the main display only.
    OtherDisplay,
}

/// Where everything on a screen lies.
pub struct Layout<'a> {
    pub nodes: &'a Nodes<'a>,
    pub panes: Panes,
    pub controls: Controls,
    stack: Stack,
    sheets: Vec<Sheet>,
}

impl<'a> Layout<'a> {
    pub fn of(dump: &'a Dump<'a>) -> Layout<'a> {
        let nodes = dump.nodes.as_slice();
        let panes = Panes::of(dump);
        let controls = Controls::find(nodes, &panes);
        let stack = Stack::new(nodes, &panes, &controls, Ranks::of(nodes, &panes));
        let mut sheets = sheets::find(nodes, &panes, &controls, &stack);
        if let (Some(KeyboardCover::LowerHalf { screen }), None) = (dump.keyboard, panes.keyboard()) {
            let region = Rect { top: screen.centre().y, ..screen };
            sheets.push(Sheet { region, over: NodeId::new(0)..nodes.len_idx(), is_opaque: true });
        }
        Layout { nodes, panes, controls, stack, sheets }
    }

    /// Where a tap reaches a node, off any sheet if it can. `None` only when it is provably covered all over.
    pub fn reach(&self, node: NodeId) -> Option<Reach> {
        let within = |area: Rect| self.stack.reach(self.nodes, &self.panes, node, area);
        let bounds = self.nodes[node].bounds;
        self.part_in_view(node).filter(|&part| part != bounds).and_then(within).or_else(|| within(bounds))
    }

    /// The largest part of a node that no sheet lies over, if that is enough to tap.
    fn part_in_view(&self, node: NodeId) -> Option<Rect> {
        let bounds = self.nodes[node].bounds;
        let over = self
            .sheets
            .iter()
            .filter(|sheet| sheet.over.contains(&node) && (sheet.is_opaque || sheet.over.start == node));
        let part = over.fold(bounds, |part, sheet| part.largest_part_without(sheet.region));
        (part == bounds || part.shorter_side() >= LEAST_IN_VIEW).then_some(part)
    }

    /// The layer of the part of a node that is at `point`.
    pub fn layer_at(&self, node: NodeId, point: Point) -> Layer {
        if self.panes.around(node).display != 0 {
            Layer::OtherDisplay
        } else if self
            .sheets
            .iter()
            .any(|sheet| sheet.is_opaque && sheet.over.contains(&node) && sheet.region.contains(point))
        {
            Layer::Behind
        } else {
            Layer::Front
        }
    }

    /// The bounds of the root of a node's window.
    pub fn window_around(&self, node: NodeId) -> Rect {
        self.nodes[self.panes.around(node).nodes.start].bounds
    }

    pub fn is_under_keyboard(&self, node: NodeId) -> bool {
        self.panes
            .keyboard_over(node)
            .is_some_and(|keyboard| keyboard.bounds.contains(self.nodes[node].bounds.centre()))
    }
}
