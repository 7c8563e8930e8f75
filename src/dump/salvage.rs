//! Gets what it can from a tag that is not well-formed.

use super::{Node, attributes};

/// Finds attributes by their names rather than by their quotes, so that a lost quote costs nothing.
pub fn read<'a>(tag: &'a str) -> Node<'a> {
    let mut node = Node { is_salvaged: true, ..Node::default() };
    let mut starts = tag.match_indices('=').filter_map(|(equals, _)| attribute_at(tag, equals)).peekable();
    while let Some((_, name, value_start)) = starts.next() {
        let value_end = starts.peek().map_or(tag.len(), |&(next, ..)| next);
        attributes::set_by_name(
            &mut node,
            name,
            unquote(tag.get(value_start..value_end).unwrap_or_default()),
        );
    }
    node
}

/// Where the attribute with this `=` starts, its name, and where its value starts.
fn attribute_at(tag: &str, equals: usize) -> Option<(usize, &str, usize)> {
    let start = tag[..equals].trim_end_matches(|char: char| char.is_ascii_alphabetic() || char == '-').len();
    let name = &tag[start..equals];
    let is_quoted = tag[equals + 1..].starts_with(['"', '\'']);
    (attributes::is_known(name) || (is_quoted && !name.is_empty())).then_some((start, name, equals + 1))
}

fn unquote(value: &str) -> &str {
    let quote = if value.starts_with('\'') { '\'' } else { '"' };
    let inner = value.strip_prefix(quote).unwrap_or(value);
    inner.split(quote).next().unwrap_or(inner).trim_end()
}
