//! Runs quick-xml over a dump, and picks up again after a tag that it cannot read.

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
    let mut reader = Reader::from_str(xml);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    loop {
        let start = reader.buffer_position() as usize;
        if tree.is_at_top()
            && !surroundings::continues_dump(xml.get(start..).unwrap_or_default(), tree.is_wrapped())
        {
            return Ok(Stop::DumpEnds(start));
        }
        let (tag, has_children) = match reader.read_event() {
            Ok(Event::Start(tag)) => (tag, true),
            Ok(Event::Empty(tag)) => (tag, false),
            Ok(Event::End(tag)) => {
                tree.close(tag.name().as_ref());
                continue;
            }
            Ok(Event::Text(text)) if text.bytes().any(|byte| byte == b'>') => {
                tree.damage();
                continue;
            }
            Ok(Event::Eof) => return Ok(Stop::Exhausted),
            Ok(_) => continue,
            Err(_) => return Ok(Stop::Malformed(start)),
        };
        // quick-xml's tag is this same slice, but it does not lend it for as long as the input lives.
        let content = xml.get(start + 1..start + 1 + tag.len()).unwrap_or_default();
        let (name, attributes) = content.split_at_checked(tag.name().0.len()).unwrap_or_default();
        if Tree::is_wrapper(name) {
            if attributes.contains("><") {
                return Ok(Stop::Malformed(start));
            }
            tree.open_wrapper(name, &tag, has_children)?;
            continue;
        }
        let node = tree.draft();
        if (name != "node" && name.contains('<')) || attributes::read(attributes, node).is_err() {
            tree.discard();
            return Ok(Stop::Malformed(start));
        }
        tree.keep(name, has_children)?;
    }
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
