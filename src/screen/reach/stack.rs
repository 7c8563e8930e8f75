//! Finds the point at which a tap reaches a node.

use super::controls::Controls;
use super::overlaps::{Fuel, OutOfFuel, Overlaps};
use super::panes::{Pane, Panes, Role};
use super::ranks::{Rank, Ranks};
use crate::dump::{Node, Nodes};
use crate::geometry::{Point, Rect};
use crate::index::NodeId;
use oxc_index::IndexVec;
use std::collections::BinaryHeap;

/// Far more than any real screen uses, so that those are searched in full.
const FUEL_TO_START: usize = 1_000_000;
/// Each search adds this much, which keeps a pile of thousands linear.
const FUEL_PER_SEARCH: usize = 400;

/// Something that can take a tap meant for a node under it.
#[derive(Clone, Copy)]
struct Cover {
    /// `None` for a window.
    node: Option<NodeId>,
    bounds: Rect,
    rank: Rank,
    size: Size,
    display: i32,
    /// Whether the dump proves that it takes taps.
    is_solid: bool,
}

/// Where nothing proves the order, the smaller window, then the smaller control, is usually on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    window: i64,
    own: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Avoid {
    Likely,
    Proven,
    /// A swipe passes through the nodes before this one, which are in the container.
    LikelyAfter(NodeId),
}

#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub point: Point,
    /// The part that the point is the middle of.
    pub part: Rect,
}

impl Reach {
    fn middle_of(part: Rect) -> Reach {
        Reach { point: part.centre(), part }
    }
}

pub struct Stack {
    ranks: IndexVec<NodeId, Rank>,
    /// Bottom to top.
    covers: Vec<Cover>,
    overlaps: Overlaps,
    fuel: Fuel,
}

impl Stack {
    pub fn new(nodes: &Nodes, panes: &Panes, controls: &Controls, ranks: Ranks) -> Stack {
        let windows = panes.all.iter().zip(&ranks.panes).filter(|(pane, _)| !pane.bounds.is_empty()).map(
            |(pane, &rank)| Cover {
                node: None,
                bounds: pane.bounds,
                rank,
                size: Size { window: pane.bounds.area(), own: i64::MAX },
                display: pane.display,
                is_solid: !is_blank(nodes, pane),
            },
        );
        let controls = controls.all.iter().map(|control| Cover {
            is_solid: nodes[control.node].takes_taps(),
            ..cover_of(nodes, panes, &ranks.nodes, control.node)
        });
        let mut covers = Vec::with_capacity(panes.all.len() + controls.len());
        covers.extend(windows.chain(controls));
        covers.sort_unstable_by_key(|cover| cover.rank.forward);
        let overlaps = Overlaps::new(covers.iter().map(|cover| cover.bounds).collect());
        Stack { ranks: ranks.nodes, covers, overlaps, fuel: Fuel::new(FUEL_TO_START) }
    }

    /// Where, within `area`, a tap reaches a node. `None` only when all of that is provably covered.
    pub fn reach(&self, nodes: &Nodes, panes: &Panes, node: NodeId, area: Rect) -> Option<Reach> {
        let target = Cover { bounds: area, ..cover_of(nodes, panes, &self.ranks, node) };
        self.search(&target, Avoid::Likely).or_else(|| self.search(&target, Avoid::Proven))
    }

    /// Something that lies on `path` and would take a swipe meant for a container.
    pub fn obstacle(&self, nodes: &Nodes, panes: &Panes, container: NodeId, path: Rect) -> Option<Rect> {
        self.fuel.add(FUEL_PER_SEARCH);
        let target = cover_of(nodes, panes, &self.ranks, container);
        self.cover_over(&target, path, Avoid::LikelyAfter(nodes[container].end)).ok()?
    }

    pub fn is_provably_above(&self, upper: NodeId, lower: NodeId) -> bool {
        self.ranks[upper].is_above(self.ranks[lower])
    }

    /// Tries the centre, then ever smaller parts, cutting out each cover that it meets.
    fn search(&self, target: &Cover, avoid: Avoid) -> Option<Reach> {
        self.fuel.add(FUEL_PER_SEARCH);
        let is_centre_tappable = Rect::TAPPABLE.contains(target.bounds.centre());
        let whole =
            if is_centre_tappable { target.bounds } else { target.bounds.intersection(Rect::TAPPABLE) };
        let Ok(Some(first)) = self.cover_over(target, Rect::at(whole.centre()), avoid) else {
            return Some(Reach::middle_of(whole));
        };
        let scored = |part: Rect| (roominess(part), std::cmp::Reverse(part));
        let mut parts: BinaryHeap<_> =
            whole.intersection(Rect::TAPPABLE).without(first).map(scored).collect();
        while let Some((_, std::cmp::Reverse(part))) = parts.pop() {
            match self.cover_over(target, part, avoid) {
                Ok(Some(cover)) => parts.extend(part.without(cover).map(scored)),
                Ok(None) => return Some(Reach::middle_of(part)),
                // A proof matters more than a guess, so the second search gets its turn.
                Err(OutOfFuel) => return (avoid == Avoid::Proven).then(|| Reach::middle_of(part)),
            }
        }
        None
    }

    fn cover_over(&self, target: &Cover, area: Rect, avoid: Avoid) -> Result<Option<Rect>, OutOfFuel> {
        let is_in_the_way = |index: usize| {
            let cover = &self.covers[index];
            let is_above = cover.rank.is_above(target.rank);
            let may_be_above = || {
                cover.rank.forward != target.rank.forward
                    && !target.rank.is_above(cover.rank)
                    && cover.size <= target.size
            };
            cover.display == target.display
                && match avoid {
                    Avoid::Proven => is_above && cover.is_solid,
                    Avoid::Likely => is_above || may_be_above(),
                    Avoid::LikelyAfter(end) => {
                        (is_above || may_be_above())
                            && !cover.node.is_some_and(|node| Some(node) > target.node && node < end)
                    }
                }
        };
        let next = self.covers.partition_point(|cover| cover.rank.forward <= target.rank.forward);
        match self.overlaps.find(area, next..self.covers.len(), &self.fuel, is_in_the_way)? {
            None if avoid != Avoid::Proven => self.overlaps.find(area, 0..next, &self.fuel, is_in_the_way),
            found => Ok(found),
        }
    }
}

fn cover_of(nodes: &Nodes, panes: &Panes, ranks: &IndexVec<NodeId, Rank>, node: NodeId) -> Cover {
    let (pane, bounds) = (panes.around(node), nodes[node].bounds);
    let size = Size { window: pane.bounds.area(), own: bounds.area() };
    Cover { node: Some(node), bounds, rank: ranks[node], size, display: pane.display, is_solid: true }
}

/// A window with nothing in it, such as a screen dimmer, or an overlay with no control, may well let taps through.
fn is_blank(nodes: &Nodes, pane: &Pane) -> bool {
    let is_content = |node: &Node| node.takes_taps() || (node.has_text() && !pane.is_overlay);
    pane.role == Role::Shown && !nodes[pane.nodes.clone()].iter().any(is_content)
}

/// Prefers a part that a finger fits in to a longer sliver, and after that the larger.
fn roominess(part: Rect) -> (i64, i64) {
    const FINGER: i64 = 48;
    (part.shorter_side().min(FINGER), part.area())
}
