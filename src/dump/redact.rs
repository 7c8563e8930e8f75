//! Takes a password that we typed, and so know, out of a dump's XML.

use super::secret::is_read_out;
use super::{Dump, DumpText, Input};
use crate::class::Widget;
use crate::text::decode_entities;
use std::ops::Range;

/// `xml` with dots for each string that is, or reads out, `password`. A marked field needs none: reading the
/// dump withholds its text.
pub fn without_password(xml: String, password: &str) -> String {
    let mut places = places_of(&xml, password);
    places.sort_unstable_by_key(|place| place.start);
    let (mut out, mut copied) = (String::with_capacity(xml.len()), 0);
    for place in places {
        out.extend([&xml[copied..place.start], "••••"]);
        copied = place.end;
    }
    out + &xml[copied..]
}

fn places_of(xml: &str, password: &str) -> Vec<Range<usize>> {
    let Ok(text) = DumpText::decode(Input::Bytes(xml.as_bytes())) else { return Vec::new() };
    let Ok(Ok(dump)) = Dump::read(&text) else { return Vec::new() };
    let strings = dump
        .nodes
        .iter()
        .flat_map(|node| [node.text, node.description, node.error].map(|string| (node.widget, string)));
    let telling = strings.filter(|&(widget, string)| {
        let string = decode_entities(string);
        !string.is_empty()
            && ((widget == Widget::Field && string == password) || is_read_out(password, &string))
    });
    // A node's strings are slices of the XML.
    let place_of = |string: &str| {
        let start = string.as_ptr().addr().checked_sub(xml.as_ptr().addr())?;
        Some(start..start + string.len()).filter(|place| place.end <= xml.len())
    };
    telling.filter_map(|(_, string)| place_of(string)).collect()
}
