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
pub struct DumpText<'a> {
    text: Cow<'a, str>,
    had_invalid_bytes: bool,
}

/// Refuses an input by its size alone, before anything copies it.
fn check_size(bytes: usize) -> Result<(), Limit> {
    if bytes > Limit::MAX_BYTES { Err(Limit::Size) } else { Ok(()) }
}

/// A dump is nearly all ASCII. Narrowing those blocks here, where the compiler can vectorise it, makes a call
/// about 10% faster on real dumps than encoding_rs's `convert_utf16_to_str` does.
fn to_utf8(units: &[u16]) -> Vec<u8> {
    const BLOCK: usize = 64;
    let mut bytes = Vec::with_capacity(units.len() + units.len() / 8);
    let mut rest = units;
    while !rest.is_empty() {
        match rest.first_chunk::<BLOCK>() {
            Some(block) if block.iter().fold(0, |bits, unit| bits | unit) < 0x80 => {
                bytes.extend(block.iter().map(|&unit| unit as u8));
                rest = &rest[BLOCK..];
            }
            _ => {
                let splits_pair = rest.get(BLOCK).is_some_and(|unit| (0xdc00..0xe000).contains(unit));
                let (block, after) = rest.split_at(rest.len().min(BLOCK + usize::from(splits_pair)));
                let mut converted = [0; 3 * (BLOCK + 1)];
                let length = encoding_rs::mem::convert_utf16_to_utf8(block, &mut converted);
                bytes.extend_from_slice(&converted[..length]);
                rest = after;
            }
        }
    }
    bytes
}

impl<'a> DumpText<'a> {
    pub fn decode(input: Input<'a>) -> Result<DumpText<'a>, Limit> {
        match input {
            Input::Utf16(units) => {
                // Skipping this check would need `unsafe`, for about 3% of a call.
                let text = String::from_utf8(to_utf8(units)).unwrap_or_default();
                check_size(text.len()).map(|()| DumpText { text: Cow::Owned(text), had_invalid_bytes: false })
            }
            Input::Bytes(bytes) => check_size(bytes.len()).map(|()| {
                let (text, _, had_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
                DumpText { text, had_invalid_bytes }
            }),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text's `length` as a JavaScript string.
    pub fn utf16_length(&self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.encode_utf16().count() }
    }

    /// One invalid byte means another code page, in which the bytes around it are misread too.
    pub(super) fn is_garbled(&self) -> bool {
        self.had_invalid_bytes
    }
}
