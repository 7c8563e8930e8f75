//! Finds the open tab where only its icon or its caption is marked selected.

use crate::dump::{Marks, Nodes, ancestors};
use crate::index::{NodeId, RowId};
use crate::screen::reach::Layout;
use crate::screen::row::{Flags, Row, Rows};

/// A tab may sit in a wrapper or two of its own.
const BAR_LEVELS: usize = 3;
/// How many rows to either side can be in the same bar.
const NEARBY_ROWS: usize = 12;

/// A scrolling title is marked selected too, so the tab must be the only one in its bar with such a part.
pub fn mark_open_tabs(layout: &Layout, rows: &mut Rows) {
    let nodes = layout.nodes;
    if !nodes.iter().any(|node| node.is(Marks::SELECTED)) {
        return;
    }
    let has_selected_part = |row: &Row| {
        row.point().is_some()
            && layout.controls.at(row.node).is_some_and(|control| !control.is_backdrop)
            && layout
                .controls
                .parts(nodes, row.node)
                .any(|part| nodes[part].is(Marks::SELECTED) && layout.controls.at(part).is_none())
    };
    let is_marked: Vec<bool> =
        rows.iter().map(|row| row.flags.contains(Flags::SELECTED) || has_selected_part(row)).collect();
    for at in (0..rows.len()).filter(|&at| is_marked[at]) {
        let tab = &rows[RowId::new(at)];
        let nearby =
            (at.saturating_sub(NEARBY_ROWS)..rows.len().min(at + NEARBY_ROWS)).filter(|&other| other != at);
        let peers: Vec<usize> =
            nearby.filter(|&other| is_peer(nodes, tab, &rows[RowId::new(other)])).collect();
        if !tab.flags.has_choice() && !peers.is_empty() && !peers.iter().any(|&peer| is_marked[peer]) {
            rows[RowId::new(at)].flags |= Flags::SELECTED;
        }
    }
}

fn is_peer(nodes: &Nodes, tab: &Row, other: &Row) -> bool {
    let (a, b) = (tab.bounds, other.bounds);
    let bars = |node: NodeId| ancestors(nodes, node).take(BAR_LEVELS);
    other.point().is_some()
        && nodes[tab.node].class == nodes[other.node].class
        && ((a.top, a.bottom) == (b.top, b.bottom) || (a.left, a.right) == (b.left, b.right))
        && bars(tab.node).zip(bars(other.node)).any(|(mine, its)| mine == its)
}
