//! What counts as a page, as opposed to something on one.

use crate::geometry::Rect;

/// In percent, by area. Two pages cannot stand side by side.
const PAGE_SHARE: i128 = 50;

/// In pixels. No phone's screen is narrower; a pop-up menu's window can be.
pub const PAGE_SIDE: i64 = 480;

/// Whether `bounds` is large enough to be a page of `window`.
pub fn fills_most_of(bounds: Rect, window: Rect) -> bool {
    bounds.fills(PAGE_SHARE, window)
}
