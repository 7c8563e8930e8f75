//! What a dump leaves out: where the keyboard is, whether the screen is on, and Android's version.

use crate::dump::KeyboardCover;
use crate::geometry::Rect;
use serde::{Deserialize, Serialize};

/// From Android 11 (level 30) one `dumpsys` has everything. A bare `dumpsys window` would begin with a
/// stale copy after an app has hung.
pub(super) const PRINT_DISPLAY_STATE: &str = "{ v=$(getprop ro.build.version.sdk); echo sdk=$v; \
    { dumpsys window displays; [ \"${v:-0}\" -ge 30 ] || { echo Display: mDisplayId=0; dumpsys window policy; \
    dumpsys input_method; }; } | \
    grep -E 'Display: mDisplayId=| cur=|mAwake=|isKeyguardShowing=|^ *showing=|type=(ITYPE_IME|ime) |mInputShown='; \
    } 2>/dev/null";

/// A phone that does not say counts as old, awake and unlocked, with no keyboard.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct DisplayState {
    pub sdk: u32,
    pub is_off: bool,
    pub is_locked: bool,
}

impl DisplayState {
    /// Reads the lines about the main display, which is the one that touches go to.
    pub fn read(printed: &str) -> (DisplayState, Option<KeyboardCover>) {
        let mut state = DisplayState::default();
        let (mut screen, mut frame) = (None, None);
        let (mut is_main_display, mut has_frames, mut is_keyboard_shown) = (true, false, false);
        for line in printed.lines() {
            let value = |name: &str| line.split_whitespace().find_map(|word| word.strip_prefix(name));
            let is_true = |name: &str| value(name) == Some("true");
            if line.trim_start().starts_with("Display: ") {
                is_main_display = value("mDisplayId=") == Some("0");
            }
            if !is_main_display {
                continue;
            }
            state.sdk = value("sdk=").and_then(|level| level.parse().ok()).unwrap_or(state.sdk);
            state.is_off |= value("mAwake=") == Some("false");
            state.is_locked |= is_true("isKeyguardShowing=") || is_true("showing=");
            is_keyboard_shown |= is_true("mInputShown=");
            screen = screen.or_else(|| value("cur=").and_then(parse_size));
            if matches!(value("type="), Some("ime" | "ITYPE_IME")) && value("frame=").is_some() {
                has_frames = true;
                // Android 16 can report a visible keyboard with no height.
                let visible =
                    value("frame=").and_then(Rect::parse).filter(|it| is_true("visible=") && !it.is_empty());
                frame = frame.or(visible);
            }
        }
        let guess = screen.filter(|_| is_keyboard_shown && !has_frames);
        (state, frame.map(KeyboardCover::Frame).or(guess.map(|screen| KeyboardCover::LowerHalf { screen })))
    }
}

fn parse_size(size: &str) -> Option<Rect> {
    let (width, height) = size.split_once('x')?;
    Some(Rect { left: 0, top: 0, right: width.parse().ok()?, bottom: height.parse().ok()? })
}
