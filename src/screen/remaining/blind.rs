//! Notices where the dump shows nothing of what a person sees.

use crate::class::Widget;
use crate::index::{NodeId, each};
use crate::screen::page::fills_part_of;
use crate::screen::phrases::Phrases;
use crate::screen::reach::{Layer, Layout};
use crate::screen::row::{RowKind, Rows};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum BlindSpot {
    Screen,
    WebView,
}

pub fn blind_spot(layout: &Layout, phrases: &Phrases, rows: &Rows) -> Option<BlindSpot> {
    let Layout { nodes, controls, .. } = layout;
    // A game's surface is one nameless control.
    let tells_something = |kind: RowKind, node| match kind {
        RowKind::Control(_) => controls.at(node).is_some_and(|control| !control.is_backdrop),
        RowKind::Progress => true,
        RowKind::Scroll(_) | RowKind::Keyboard => false,
    };
    if phrases.len() == 0 && !rows.iter().any(|row| tells_something(row.kind, row.node)) {
        return Some(BlindSpot::Screen);
    }
    let mut web_views = layout
        .panes
        .shown()
        .flat_map(|pane| each(pane.nodes.clone()))
        .filter(|&id| nodes[id].widget == Widget::Web);
    let is_blank = |id: NodeId| {
        let node = &nodes[id];
        node.is_visible()
            && fills_part_of(node.bounds, layout.window_around(id))
            && layout.layer_at(id, node.bounds.centre()) == Layer::Front
            && phrases.of_nodes(id + 1..node.end).is_empty()
            && controls.under(nodes, id).iter().all(|control| control.is_backdrop)
    };
    web_views.any(is_blank).then_some(BlindSpot::WebView)
}
