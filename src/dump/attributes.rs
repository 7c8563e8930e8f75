//! Reads a tag's attributes into a node.
//!
//! quick-xml's attribute iterator costs as much as all the rest of a call. Dumps spell their attributes
//! in one way, ` name="value"`, and nearly always in one order, so [`scan`] takes those by comparing
//! bytes and leaves anything else to quick-xml. A property test holds the two equal.

use super::{Marks, Node};
use crate::geometry::Rect;
use quick_xml::events::attributes::Attributes;

/// The tag breaks XML's rules, so its quotes cannot be trusted to delimit anything.
#[derive(Debug, PartialEq, Eq)]
pub struct Malformed;

#[derive(Clone, Copy)]
enum Key {
    Index,
    Text,
    Id,
    Class,
    Package,
    Description,
    Bounds,
    DrawingOrder,
    Hint,
    Error,
    Display,
    Is(Marks),
}

/// Gives [`key_of`] and [`scan`] from one table.
macro_rules! known_attributes {
    ($($name:literal => $key:expr,)*) => {
        fn key_of(name: &str) -> Option<Key> {
            match name {
                $($name => Some($key),)*
                // Too rare for the scan to look for.
                "error" => Some(Key::Error),
                "content-invalid" => Some(Key::Is(Marks::CONTENT_INVALID)),
                _ => None,
            }
        }

        /// Takes the attributes at the front of `rest` that are in the table's order, and gives what is left.
        fn scan<'a>(mut rest: &'a str, node: &mut Node<'a>) -> &'a str {
            $(if let Some(value) = rest.strip_prefix(concat!(" ", $name, "=\"")) {
                rest = take_value(value, $key, node).unwrap_or(rest);
            })*
            rest
        }
    };
}

known_attributes! {
    "NAF" => Key::Is(Marks::NOT_ACCESSIBILITY_FRIENDLY),
    "index" => Key::Index,
    "text" => Key::Text,
    "resource-id" => Key::Id,
    "class" => Key::Class,
    "package" => Key::Package,
    "content-desc" => Key::Description,
    "checkable" => Key::Is(Marks::CHECKABLE),
    "checked" => Key::Is(Marks::CHECKED),
    "clickable" => Key::Is(Marks::CLICKABLE),
    "enabled" => Key::Is(Marks::ENABLED),
    "focusable" => Key::Is(Marks::FOCUSABLE),
    "focused" => Key::Is(Marks::FOCUSED),
    "scrollable" => Key::Is(Marks::SCROLLABLE),
    "long-clickable" => Key::Is(Marks::LONG_CLICKABLE),
    "password" => Key::Is(Marks::PASSWORD),
    "selected" => Key::Is(Marks::SELECTED),
    "visible-to-user" => Key::Is(Marks::VISIBLE_TO_USER),
    "bounds" => Key::Bounds,
    "displayed" => Key::Is(Marks::DISPLAYED),
    "drawing-order" => Key::DrawingOrder,
    "hint" => Key::Hint,
    "showing-hint" => Key::Is(Marks::SHOWING_HINT),
    "display-id" => Key::Display,
}

impl Marks {
    /// The mark that the attribute of this name sets.
    pub fn named(name: &str) -> Option<Marks> {
        match key_of(name)? {
            Key::Is(mark) => Some(mark),
            _ => None,
        }
    }
}

/// Reads `attributes`, the part of a tag after its name.
pub fn read<'a>(attributes: &'a str, node: &mut Node<'a>) -> Result<(), Malformed> {
    let mut rest = read_usual(attributes, node);
    while !rest.trim_ascii_start().is_empty() {
        rest = read_usual(take_any(rest, node)?, node);
    }
    Ok(())
}

/// Takes the known attributes that are spelt in the usual way off the front of `rest`, and gives what is left.
pub fn read_usual<'a>(mut rest: &'a str, node: &mut Node<'a>) -> &'a str {
    while matches!(rest.as_bytes(), [b' ', b'A'..=b'z', ..]) {
        let after = scan(rest, node);
        if after.len() == rest.len() {
            break;
        }
        rest = after;
    }
    rest
}

pub fn is_known(name: &str) -> bool {
    key_of(name).is_some()
}

pub fn set_by_name<'a>(node: &mut Node<'a>, name: &str, value: &'a str) {
    if let Some(key) = key_of(name) {
        set(node, key, value);
    }
}

/// Takes one attribute, however it is spelt, through quick-xml.
fn take_any<'a>(rest: &'a str, node: &mut Node<'a>) -> Result<&'a str, Malformed> {
    // No space after a closing quote is the usual sign that it really opened the next value.
    if !rest.starts_with(|first: char| first.is_ascii_whitespace()) {
        return Err(Malformed);
    }
    let attribute =
        Attributes::new(rest, 0).with_checks(false).next().and_then(Result::ok).ok_or(Malformed)?;
    let start = attribute.value.as_ptr().addr().wrapping_sub(rest.as_ptr().addr());
    let (value, after) =
        rest.get(start..).and_then(|tail| tail.split_at_checked(attribute.value.len())).ok_or(Malformed)?;
    // A value that lost its closing `'` can swallow whole nodes, passwords included, and still parse.
    if value.contains('<') && value.contains("=\"") {
        return Err(Malformed);
    }
    set_by_name(node, attribute.key.as_ref(), value);
    after.get(1..).ok_or(Malformed)
}

/// Takes a value and its closing quote off the front of `rest`.
#[inline(always)]
fn take_value<'a>(rest: &'a str, key: Key, node: &mut Node<'a>) -> Option<&'a str> {
    if let Key::Is(mark) = key {
        let (value, after) = match rest.strip_prefix("false\"") {
            Some(after) => (false, after),
            None => (true, rest.strip_prefix("true\"")?),
        };
        node.mark(mark, value);
        return Some(after);
    }
    // Most values are empty or a single digit, which is not worth starting a search for.
    let length = match rest.as_bytes() {
        [b'"', ..] => 0,
        [_, b'"', ..] => 1,
        bytes => memchr::memchr(b'"', bytes)?,
    };
    set(node, key, rest.get(..length)?);
    rest.get(length + 1..)
}

#[inline(always)]
fn set<'a>(node: &mut Node<'a>, key: Key, value: &'a str) {
    match key {
        Key::Index => node.index = value,
        Key::Text => node.text = value,
        Key::Id => node.id = value,
        Key::Class => node.class = value,
        Key::Package => node.package = value,
        Key::Description => node.description = value,
        Key::Hint => node.hint = value,
        Key::Error => node.error = value,
        Key::Bounds => {
            let bounds = Rect::parse(value);
            (node.bounds, node.has_bounds) = (bounds.unwrap_or_default(), bounds.is_some());
        }
        Key::DrawingOrder => node.drawing_order = value.parse().ok(),
        Key::Display => node.display = value.parse().unwrap_or(0),
        Key::Is(mark) => set_mark(node, mark, value),
    }
}

#[cold]
fn set_mark(node: &mut Node, mark: Marks, value: &str) {
    // A console breaks long lines anywhere.
    match value.split_whitespace().collect::<String>().to_ascii_lowercase().as_str() {
        "true" => node.mark(mark, true),
        "false" => node.mark(mark, false),
        _ if mark == Marks::PASSWORD => node.mark(mark, true),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_quick_xml(tag: &str) -> Option<Vec<(String, String)>> {
        let mut attributes = Attributes::new(tag, 0);
        let pairs = attributes
            .with_checks(false)
            .map(|each| each.map(|it| (it.key.0.to_owned(), it.value.into_owned())));
        pairs.collect::<Result<_, _>>().ok()
    }

    fn random_tag(random: &mut fastrand::Rng) -> String {
        let names = "NAF index text resource-id class package content-desc checkable checked clickable enabled focusable \
                     focused scrollable long-clickable password selected visible-to-user bounds displayed drawing-order \
                     hint showing-hint display-id instance texts";
        let values = [
            "",
            "true",
            "false",
            "TRUE",
            "truer",
            "3",
            "[0,0][9,9]",
            "a &amp; b",
            "设置",
            "a > b",
            " text=",
            "it's",
            "5\"",
        ];
        let mut names: Vec<_> = names.split(' ').filter(|_| random.u8(..5) > 0).collect();
        if random.bool() {
            random.shuffle(&mut names);
        }
        let mut tag = String::new();
        for name in names {
            let value = random.choice(values).unwrap();
            let quote = if value.contains('"') || (!value.contains('\'') && random.u8(..20) == 0) {
                '\''
            } else {
                '"'
            };
            let (space, equals) = if random.u8(..20) == 0 { ("\r\n\t", " = ") } else { (" ", "=") };
            tag += &format!("{space}{name}{equals}{quote}{value}{quote}");
        }
        tag
    }

    #[test]
    fn the_scan_reads_what_quick_xml_reads() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..20_000 {
            let mut tag = random_tag(&mut random);
            let is_damaged = round % 2 == 1;
            if is_damaged {
                tag.remove(tag.floor_char_boundary(random.usize(..tag.len())));
            }
            let mut node = Node::default();
            if read(&tag, &mut node).is_err() {
                assert!(is_damaged, "refused {tag}");
                continue;
            }
            let pairs = by_quick_xml(&tag).unwrap_or_else(|| panic!("accepted {tag}"));
            let mut expected = Node::default();
            for (name, value) in &pairs {
                set_by_name(&mut expected, name, value);
            }
            assert_eq!(node, expected, "{tag}");
        }
    }
}
