//! Puts the windows of androidx.test's and openatx's dumps, which come in any order, in one.

use super::{Dump, Marks, Node};
use oxc_index::IndexVec;

/// The smallest comes first, since that is the dialog or the menu. Two dumps of one screen then read the same.
pub fn sort_windows(dump: &mut Dump) {
    let Dump { nodes, windows, .. } = dump;
    // Only these dialects state `visible-to-user`.
    let is_unordered = |root: &Node| root.is(Marks::VISIBLE_TO_USER) || root.is_not(Marks::VISIBLE_TO_USER);
    if windows.len() < 2
        || !windows.iter().all(|window| window.frame.is_none() && is_unordered(&nodes[window.nodes.start]))
    {
        return;
    }
    windows.sort_by_key(|window| {
        let root = &nodes[window.nodes.start];
        (window.display, root.bounds.area(), root.bounds, root.package, window.nodes.end - window.nodes.start)
    });
    let mut sorted = IndexVec::with_capacity(nodes.len());
    for window in windows {
        let (old_start, new_start) = (window.nodes.start, sorted.next_idx());
        let moved = |id| id - old_start + new_start;
        sorted.extend(nodes[window.nodes.clone()].iter().map(|node| Node {
            parent: node.parent.map(moved),
            end: moved(node.end),
            ..node.clone()
        }));
        window.nodes = new_start..sorted.next_idx();
    }
    *nodes = sorted;
}
