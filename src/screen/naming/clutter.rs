//! The nameless controls that would add nothing to the list.

use super::clues::TEXT_IN_BOX;
use crate::dump::Marks;
use crate::geometry::Rect;
use crate::screen::page::fills_part_of;
use crate::screen::phrases::Phrases;
use crate::screen::reach::{Control, Layout, Origin, Reach};
use crate::screen::row::Row;

/// Thinner than this, in pixels, is a divider or the padding around a control.
const THIN: i64 = 16;
/// A nameless control is only a frame when the controls in it fill this much of it, in percent.
const WRAPPED: i128 = 60;

/// In percent. A control that fills more of the one around it is its picture, not one of its segments.
pub const MOST_OF_TILE: i128 = 50;

/// Whether a nameless control is a divider, or the picture of a tile that has a row already.
pub fn is_decoration(layout: &Layout, phrases: &Phrases, control: &Control, last_row: Option<&Row>) -> bool {
    /// A divider is over this many times as long as it is thick.
    const DIVIDER_ASPECT: i64 = 10;
    let bounds = layout.nodes[control.node].bounds;
    let is_its_tile = |tile: &Row| {
        tile.point().is_some()
                && !tile.label.is_empty()
                && control.node < layout.nodes[tile.node].end
                && bounds.fills(MOST_OF_TILE, tile.bounds)
// With the text on it, it is the button, and the tile only its margin.
&& !tile.label.iter().map(|phrase| &layout.nodes[phrases[phrase].node]).all(|text| text.bounds.lies_in(TEXT_IN_BOX, bounds))
                && !fills_part_of(tile.bounds, layout.window_around(tile.node))
    };
    (bounds.height() <= THIN && bounds.width() > DIVIDER_ASPECT * bounds.height())
        || last_row.is_some_and(is_its_tile)
}

/// Whether a nameless control is only the frame around others, or a list's divider.
pub fn is_wrapper(layout: &Layout, control: &Control, reach: Reach) -> bool {
    let bounds = layout.nodes[control.node].bounds;
    // The area that inner controls fill, counting none of it twice: `last` is the box around them.
    let (mut filled, mut last, mut has_inner) = (0, Rect::default(), false);
    for inner in layout.controls.parts(layout.nodes, control.node).filter_map(|part| layout.controls.at(part))
    {
        let node = &layout.nodes[inner.node];
        // A ListView does not click an item that holds something focusable.
        if inner.origin == Origin::ListItem
            || (control.origin == Origin::ListItem && node.is(Marks::FOCUSABLE))
        {
            return true;
        } else if node.is_hold_only() && !layout.nodes[control.node].is_hold_only() {
            continue;
        }
        let part = node.bounds.intersection(bounds);
        filled += i128::from(part.area() - part.intersection(last).area());
        (last, has_inner) = (if has_inner { part.union(last) } else { part }, true);
    }
    if !has_inner {
        return control.origin == Origin::ListItem && bounds.shorter_side() < THIN;
    }
    filled * 100 > i128::from(bounds.area()) * WRAPPED
        || (reach.part.shorter_side() < THIN && reach.point != bounds.centre())
}
