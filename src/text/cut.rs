//! Cuts text to a number of characters (code points) without splitting a grapheme.

use std::fmt::{self, Display, Formatter};
use unicode_segmentation::GraphemeCursor;

/// The part of a string that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cut<'a> {
    pub kept: &'a str,
    /// Whether an ellipsis follows it.
    pub has_more: bool,
}

impl Cut<'_> {
    pub fn is_empty(self) -> bool {
        self.kept.is_empty() && !self.has_more
    }
}

impl Display for Cut<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}{}", self.kept, if self.has_more { "…" } else { "" })
    }
}

/// At most `max` characters, counting the ellipsis.
#[inline]
pub fn cut(text: &str, max: usize) -> Cut<'_> {
    if text.len() <= max || offset_of(text, max).is_none() {
        return Cut { kept: text, has_more: false };
    }
    Cut { kept: prefix(text, max.saturating_sub(1)).trim_end(), has_more: max > 0 }
}

/// At most the first `max` characters.
pub fn prefix(text: &str, max: usize) -> &str {
    let Some(offset) = offset_of(text, max) else { return text };
    let mut cursor = GraphemeCursor::new(offset, text.len(), true);
    if cursor.is_boundary(text, 0) == Ok(true) {
        return &text[..offset];
    }
    &text[..cursor.prev_boundary(text, 0).ok().flatten().unwrap_or(0)]
}

/// Where the character after the first `count` starts, if there is one.
fn offset_of(text: &str, count: usize) -> Option<usize> {
    if text.as_bytes().get(..=count)?.is_ascii() {
        return Some(count);
    }
    text.char_indices().nth(count).map(|(offset, _)| offset)
}
