//! What a capture knew that uiautomator's XML does not say. It goes after the XML as a comment, so that a
//! dump is still one string, and gives the same list when it is saved and read again.

use super::{Dump, Flaw, KeyboardCover};
use crate::geometry::Rect;

const KEYBOARD_AT: &str = "keyboard at ";
const KEYBOARD_IN: &str = "keyboard in the lower half of ";
const GARBLED: &str = "some bytes were not UTF-8";

pub enum CaptureNote {
    Keyboard(KeyboardCover),
    Garbled,
}

impl CaptureNote {
    pub fn append_to(&self, xml: &mut String) {
        let bounds = |Rect { left, top, right, bottom }| format!("[{left},{top}][{right},{bottom}]");
        let (words, bounds) = match *self {
            CaptureNote::Keyboard(KeyboardCover::Frame(frame)) => (KEYBOARD_AT, bounds(frame)),
            CaptureNote::Keyboard(KeyboardCover::LowerHalf { screen }) => (KEYBOARD_IN, bounds(screen)),
            CaptureNote::Garbled => (GARBLED, String::new()),
        };
        xml.extend(["<!-- ", words, &bounds, " -->"]);
    }

    fn read(words: &str) -> Option<CaptureNote> {
        let rect = |start| words.strip_prefix(start).and_then(Rect::parse);
        let cover = rect(KEYBOARD_AT)
            .map(KeyboardCover::Frame)
            .or_else(|| rect(KEYBOARD_IN).map(|screen| KeyboardCover::LowerHalf { screen }));
        cover.map(CaptureNote::Keyboard).or((words == GARBLED).then_some(CaptureNote::Garbled))
    }
}

/// Applies the notes in the text after a dump's last element, where no screen text can be.
pub(super) fn apply_all<'a>(mut dump: Dump<'a>, after: &str) -> Dump<'a> {
    let comments = after.split("<!-- ").skip(1).filter_map(|comment| comment.split_once(" -->"));
    for note in comments.filter_map(|(words, _)| CaptureNote::read(words)) {
        match note {
            CaptureNote::Keyboard(cover) => dump.keyboard = Some(cover),
            CaptureNote::Garbled => dump.flaw = Some(Flaw::Garbled),
        }
    }
    dump
}
