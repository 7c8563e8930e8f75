//! What the dump holds but gives no position.

use crate::class::Widget;
use crate::index::{NodeId, each};
use crate::screen::phrases::strings_of;
use crate::screen::reach::Layout;
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// The names of controls that have no position, once each.
pub fn offscreen_names<'a>(layout: &Layout<'a>) -> Vec<Cow<'a, str>> {
    let mut names = Vec::new();
    let mut seen = FxHashSet::default();
    // The end of the latest such control, while it still needs a name from a node in it.
    let mut unnamed_until = NodeId::new(0);
    for index in unplaced_nodes(layout) {
        let node = &layout.nodes[index];
        if node.takes_taps() {
            unnamed_until = unnamed_until.max(node.end);
        }
        if let Some((_, name)) = strings_of(node).next().filter(|_| index < unnamed_until) {
            unnamed_until = NodeId::new(0);
            if seen.insert(name.clone()) {
                names.push(name);
            }
        }
    }
    names
}

/// Every string that has no position, with its node.
pub fn offscreen_strings<'a>(layout: &Layout<'a>) -> impl Iterator<Item = (NodeId, Cow<'a, str>)> {
    unplaced_nodes(layout)
        .flat_map(|index| strings_of(&layout.nodes[index]).map(move |(_, text)| (index, text)))
}

fn unplaced_nodes(layout: &Layout) -> impl Iterator<Item = NodeId> {
    layout
        .panes
        .shown()
        .flat_map(|pane| each(pane.nodes.clone()))
        .filter(|&index| !layout.nodes[index].is_placed() && layout.nodes[index].widget != Widget::Toast)
}
