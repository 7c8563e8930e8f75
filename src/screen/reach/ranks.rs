//! What a dump proves about which node is on top.
//!
//! The tree is numbered twice in painting order, once with undecided siblings first to last and once last
//! to first. A node is provably above another exactly when it comes later in both, so a comparison costs
//! the same at any depth.

use super::panes::Panes;
use crate::dump::{Nodes, children};
use crate::index::{NodeId, each};
use oxc_index::{IndexVec, index_vec};

#[derive(Clone, Copy, Debug, Default)]
pub struct Rank {
    pub forward: u32,
    backward: u32,
}

impl Rank {
    pub fn is_above(self, other: Rank) -> bool {
        self.forward > other.forward && self.backward > other.backward
    }

    fn next(self) -> Rank {
        Rank { forward: self.forward + 1, backward: self.backward + 1 }
    }
}

pub struct Ranks {
    /// A window's own surface, just under its nodes.
    pub panes: Vec<Rank>,
    pub nodes: IndexVec<NodeId, Rank>,
}

/// One of several things painted side by side, with everything in it.
#[derive(Clone, Copy)]
struct Branch {
    order: i32,
    index: usize,
    size: u32,
}

impl Ranks {
    pub fn of(nodes: &Nodes, panes: &Panes) -> Ranks {
        let mut ranks = Ranks {
            panes: vec![Rank::default(); panes.all.len()],
            nodes: index_vec![Rank::default(); nodes.len()],
        };
        let windows = panes.all.iter().enumerate();
        let mut branches: Vec<Branch> = windows
            .map(|(index, pane)| Branch {
                order: pane.layer,
                index,
                size: each(pane.nodes.clone()).len() as u32 + 1,
            })
            .collect();
        number(&mut branches, Rank::default(), &mut ranks.panes);
        for (pane, surface) in panes.all.iter().zip(&ranks.panes).filter(|(pane, _)| !pane.nodes.is_empty()) {
            ranks.nodes[pane.nodes.start] = surface.next();
            for parent in each(pane.nodes.clone()).filter(|&node| nodes[node].end > node + 1) {
                let is_ordered = children(nodes, parent).all(|child| nodes[child].drawing_order.is_some());
                branches.clear();
                branches.extend(children(nodes, parent).map(|index| Branch {
                    order: nodes[index].drawing_order.filter(|_| is_ordered).unwrap_or(0),
                    index: index.index(),
                    size: (nodes[index].end - index).raw(),
                }));
                number(&mut branches, ranks.nodes[parent].next(), &mut ranks.nodes.raw);
            }
        }
        ranks
    }
}

fn number(branches: &mut [Branch], mut next: Rank, ranks: &mut [Rank]) {
    branches.sort_by_key(|branch| branch.order);
    for tied in branches.chunk_by(|a, b| a.order == b.order) {
        for branch in tied {
            ranks[branch.index].forward = next.forward;
            next.forward += branch.size;
        }
        for branch in tied.iter().rev() {
            ranks[branch.index].backward = next.backward;
            next.backward += branch.size;
        }
    }
}
