//! Turns what a caller passed into text.

use super::Limit;
use std::borrow::Cow;

/// A caller's string or bytes.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Utf16(&'a [u16]),
    /// UTF-8, or UTF-16 with a byte order mark.
    Bytes(&'a [u8]),
}

impl<'a> Input<'a> {
    pub fn bytes(self) -> Option<&'a [u8]> {
        if let Input::Bytes(bytes) = self { Some(bytes) } else { None }
    }
}

/// The text of an input that is within the size limit.
#[derive(Debug)]
pub struct Source<'a> {
    text: Cow<'a, str>,
    had_invalid_bytes: bool,
}

/// Refuses an input by its size alone, before anything copies it.
pub fn admit(bytes: usize) -> Result<(), Limit> {
    if bytes > Limit::MAX_BYTES { Err(Limit::Size) } else { Ok(()) }
}

impl<'a> Source<'a> {
    pub fn decode(input: Input<'a>) -> Result<Source<'a>, Limit> {
        match input {
            Input::Utf16(units) => {
                let mut text = "\0".repeat(units.len() * 3);
                let length = encoding_rs::mem::convert_utf16_to_str(units, &mut text);
                text.truncate(length);
                admit(length).map(|()| Source { text: Cow::Owned(text), had_invalid_bytes: false })
            }
            Input::Bytes(bytes) => admit(bytes.len()).map(|()| {
                let (text, _, had_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
                Source { text, had_invalid_bytes }
            }),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether so much is unreadable that the labels cannot be trusted.
    pub(super) fn is_garbled(&self) -> bool {
        /// A few stray bytes, such as half an emoji, leave every label legible.
        const STRAY_BYTES: usize = 8;
        self.had_invalid_bytes && self.text.matches(char::REPLACEMENT_CHARACTER).nth(STRAY_BYTES).is_some()
    }
}
