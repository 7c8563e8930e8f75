//! Reads a dump tag by tag: the usual ones directly, and any other through quick-xml. It picks up again
//! after a tag that neither can read.

use super::tree::Tree;
use super::{Limit, attributes, salvage, surroundings};
use quick_xml::Reader;
use quick_xml::events::Event;

/// Why a run of well-formed XML ended, with the offset.
enum Stop {
    Exhausted,
    DumpEnds(usize),
    Malformed(usize),
}

/// Reads the dump at the start of `xml`. Also gives the text after it.
pub fn read(xml: &str) -> Result<(Tree<'_>, &str), Limit> {
    let mut tree = Tree::sized_for(xml);
    let mut rest = xml;
    while !rest.is_empty() {
        // A lost quote makes quick-xml look to the end of the input for the tag's end. Once that has
        // happened it gets one tag at a time, which keeps a dump full of such tags linear.
        let run = if tree.is_damaged() { up_to_next_tag(rest) } else { rest };
        rest = match read_run(run, &mut tree)? {
            Stop::Exhausted => &rest[run.len()..],
            Stop::DumpEnds(offset) => return Ok((tree, &rest[offset..])),
            Stop::Malformed(offset) => {
                let tag = up_to_next_tag(&rest[offset..]);
                let after = &rest[offset + tag.len()..];
                if after.is_empty() && !tag.contains('>') {
                    tree.cut_off();
                } else {
                    read_malformed(tag, &mut tree)?;
                }
                after
            }
        };
    }
    Ok((tree, ""))
}

fn read_run<'a>(xml: &'a str, tree: &mut Tree<'a>) -> Result<Stop, Limit> {
    let mut rest = xml;
    loop {
        let start = xml.len() - rest.len();
        if tree.is_at_top() && !surroundings::continues_dump(rest, tree.is_wrapped()) {
            return Ok(Stop::DumpEnds(start));
        }
        rest = if rest.is_empty() {
            return Ok(Stop::Exhausted);
        } else if !rest.starts_with('<') {
            skip_text(rest, tree)
        } else if let Some(after) = read_usual_tag(rest, tree)? {
            after
        } else if let Some(after) = read_any_markup(rest, tree)? {
            after
        } else {
            return Ok(Stop::Malformed(start));
        };
    }
}

/// A dump has only white space between its tags, so a `>` there is the end of one that lost its start.
fn skip_text<'a>(rest: &'a str, tree: &mut Tree) -> &'a str {
    let rest = rest.trim_ascii_start();
    let (text, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
    if text.contains('>') {
        tree.damage();
    }
    after
}

/// Takes a `<node>` or `</node>` that is spelt as Android spells it. quick-xml looks at every quote to find a
/// tag's end, and then checks its UTF-8 again, which was a third of a whole call.
#[inline]
fn read_usual_tag<'a>(rest: &'a str, tree: &mut Tree<'a>) -> Result<Option<&'a str>, Limit> {
    if let Some(after) = rest.strip_prefix("</node>") {
        tree.close("node");
        return Ok(Some(after));
    }
    let Some(attributes) = rest.strip_prefix("<node") else { return Ok(None) };
    let end = attributes::read_usual(attributes, tree.draft()).trim_ascii_start();
    let (after, has_children) = match (end.strip_prefix('>'), end.strip_prefix("/>")) {
        (Some(after), _) => (after, true),
        (_, Some(after)) => (after, false),
        _ => {
            tree.discard();
            return Ok(None);
        }
    };
    tree.keep("node", has_children).map(|()| Some(after))
}

/// Takes one tag, comment or declaration through quick-xml. `None` if it is not well-formed.
fn read_any_markup<'a>(rest: &'a str, tree: &mut Tree<'a>) -> Result<Option<&'a str>, Limit> {
    let mut reader = Reader::from_str(rest);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    let event = reader.read_event();
    let after = rest.get(reader.buffer_position() as usize..);
    let (tag, has_children) = match event {
        Ok(Event::Start(tag)) => (tag, true),
        Ok(Event::Empty(tag)) => (tag, false),
        Ok(Event::End(tag)) => {
            tree.close(tag.name().as_ref());
            return Ok(after);
        }
        Ok(Event::Eof) | Err(_) => return Ok(None),
        Ok(_) => return Ok(after),
    };
    // quick-xml's tag is this same slice, but it does not lend it for as long as the input lives.
    let content = rest.get(1..1 + tag.len()).unwrap_or_default();
    let (name, attributes) = content.split_at_checked(tag.name().0.len()).unwrap_or_default();
    if Tree::is_wrapper(name) {
        if attributes.contains("><") {
            return Ok(None);
        }
        tree.open_wrapper(name, &tag, has_children)?;
        return Ok(after);
    }
    let node = tree.draft();
    if name.contains('<') || attributes::read(attributes, node).is_err() {
        tree.discard();
        return Ok(None);
    }
    tree.keep(name, has_children).map(|()| after)
}

fn read_malformed<'a>(tag: &'a str, tree: &mut Tree<'a>) -> Result<(), Limit> {
    tree.damage();
    let inner = tag.trim().trim_start_matches('<').trim_end_matches('>');
    let name = inner.split_ascii_whitespace().next().unwrap_or_default();
    if let Some(closed) = name.strip_prefix('/') {
        tree.close(closed);
    } else if Tree::is_wrapper(name) {
        tree.open_wrapper(name, &quick_xml::events::BytesStart::from_content(inner, name.len()), true)?;
    } else if name.starts_with(char::is_alphabetic) && inner.contains('=') {
        *tree.draft() = salvage::read(inner.trim_end_matches('/'));
        tree.keep("node", !inner.ends_with('/'))?;
    }
    Ok(())
}

/// The start of `xml`, up to the next `<` that opens or closes an element.
fn up_to_next_tag(xml: &str) -> &str {
    let opens_tag =
        |&at: &usize| at > 0 && xml[at + 1..].starts_with(|next: char| next == '/' || next.is_alphabetic());
    &xml[..memchr::memchr_iter(b'<', xml.as_bytes()).find(opens_tag).unwrap_or(xml.len())]
}
