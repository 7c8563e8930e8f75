//! What can be reached: which windows count, which nodes take a tap, and where a tap lands on each.

mod controls;
mod overlaps;
mod panes;
mod ranks;
mod stack;

pub use controls::{Control, Controls, Origin};
pub use panes::{Panes, Role};
pub use stack::Reach;

use crate::dump::{Dump, Nodes};
use crate::geometry::Rect;
use crate::index::NodeId;
use stack::Stack;

/// Where everything on a screen lies.
pub struct Layout<'a> {
    pub nodes: &'a Nodes<'a>,
    pub panes: Panes,
    pub controls: Controls,
    stack: Stack,
}

impl<'a> Layout<'a> {
    pub fn of(dump: &'a Dump<'a>) -> Layout<'a> {
        let nodes = dump.nodes.as_slice();
        let panes = Panes::of(dump);
        let controls = Controls::find(nodes, &panes);
        let stack = Stack::new(nodes, &panes, &controls);
        Layout { nodes, panes, controls, stack }
    }

    /// `None` only when the node is provably covered all over.
    pub fn reach(&self, node: NodeId) -> Option<Reach> {
        self.stack.reach(self.nodes, &self.panes, node)
    }

    /// The bounds of the root of a node's window.
    pub fn window_around(&self, node: NodeId) -> Rect {
        self.nodes[self.panes.around(node).nodes.start].bounds
    }

    pub fn is_under_keyboard(&self, node: NodeId) -> bool {
        self.panes.is_under_keyboard(self.nodes, node)
    }
}
