//! Which nodes show something: text, or a control that is not the whole page.

use super::controls::Controls;
use crate::dump::{Nodes, children};
use crate::geometry::Rect;
use crate::index::{NodeId, each};
use oxc_index::IndexVec;
use std::ops::Range;

pub struct Content {
    /// In document order.
    all: Vec<NodeId>,
    /// For each node, how many of them come before it.
    before: IndexVec<NodeId, u32>,
}

impl Content {
    pub fn of(nodes: &Nodes, controls: &Controls) -> Content {
        let mut content = Content {
            all: Vec::with_capacity(nodes.len()),
            before: IndexVec::with_capacity(nodes.len() + 1),
        };
        for id in each(NodeId::new(0)..nodes.len_idx()) {
            content.before.push(content.all.len() as u32);
            let node = &nodes[id];
            if controls
                .at(id)
                .map_or_else(|| node.has_text() && node.is_visible(), |control| !control.is_backdrop)
            {
                content.all.push(id);
            }
        }
        content.before.push(content.all.len() as u32);
        content
    }

    pub fn within(&self, nodes: Range<NodeId>) -> &[NodeId] {
        &self.all[self.before[nodes.start] as usize..self.before[nodes.end] as usize]
    }

    /// That of a node and everything under it.
    pub fn of_branch(&self, nodes: &Nodes, node: NodeId) -> &[NodeId] {
        self.within(node..nodes[node].end)
    }

    /// The child that holds all that `node` shows, if there is one.
    pub fn only_holder(&self, nodes: &Nodes, node: NodeId) -> Option<NodeId> {
        let count = self.of_branch(nodes, node).len();
        children(nodes, node).find(|&child| count > 0 && self.of_branch(nodes, child).len() == count)
    }
}

/// In percent, how much of the height of `region` has one of `boxes` on it.
pub fn height_used(mut boxes: Vec<Rect>, region: Rect) -> i64 {
    boxes.sort_unstable_by_key(|bounds| bounds.top);
    let (mut used, mut reached) = (0, region.top);
    for bounds in
        boxes.into_iter().map(|bounds| bounds.intersection(region)).filter(|bounds| !bounds.is_empty())
    {
        used += Rect { top: bounds.top.max(reached), ..bounds }.height().max(0);
        reached = reached.max(bounds.bottom);
    }
    used * 100 / region.height().max(1)
}
