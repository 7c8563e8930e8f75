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

/// In percent, by area. The system bars and an app's own take the rest.
const WHOLE_SHARE: i128 = 75;

/// Whether `bounds` is as large as a scrim, which lies over all of a page.
pub fn fills_all_of(bounds: Rect, window: Rect) -> bool {
    bounds.fills(WHOLE_SHARE, window)
}

/// In percent, by area. Less is a bar, a banner or a button.
const PANEL_SHARE: i128 = 15;

/// Whether `bounds` is as large as a sheet, a drawer or a dialog.
pub fn fills_part_of(bounds: Rect, window: Rect) -> bool {
    bounds.fills(PANEL_SHARE, window)
}
