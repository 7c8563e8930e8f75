//! The changes that a list does not show: past a cut, past the cap on lines, or in a password.

use super::lines::{self, Lines};
use crate::dump::{Marks, Node};
use crate::geometry::{Point, Rect};
use crate::render::cells::push_point;
use crate::render::listing::Listing;
use crate::screen::{Attribute, Caps, Flags, Layer, Screen};
use crate::text::{Cut, Place, cut, parting, push_escaped, push_guarded};
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use std::hash::{Hash, Hasher};
use std::ops::Range;

/// Enough of a line of text to know it by.
const START_CHARS: usize = 20;

/// Everything visible on a screen, whether or not its list shows it.
#[derive(PartialEq, Eq)]
pub struct Details {
    /// Every string, whole, one after another.
    text: String,
    strings: Vec<Said>,
    /// The lines that the list had no room for.
    left_out: Lines,
    /// Each password's place, length and hash.
    passwords: Vec<(Point, u32, u32)>,
    /// Each visible node that is checked, selected, focused or disabled.
    states: Vec<(Rect, Flags)>,
    /// Of the strings as the dump has them, with the icon glyphs and line breaks that cleaning takes out.
    raw_hash: u64,
}

#[derive(PartialEq, Eq)]
struct Said {
    span: Range<usize>,
    /// How many of its bytes the list shows, if it cuts it.
    shown: Option<usize>,
    row: Option<Point>,
    bounds: Rect,
    attribute: Attribute,
    /// Whether it is static text behind, for which the list had no line.
    is_left_behind: bool,
    /// The state of static text, which no row shows.
    state: Flags,
}

impl Details {
    pub fn of(screen: &Screen, listing: &Listing) -> Details {
        let (mut text, mut strings) = (String::new(), Vec::new());
        let listed: FxHashSet<_> =
            listing.listed.iter().chain(&listing.left_out).filter(|&&id| screen.line(id).has_more).collect();
        let has_line: FxHashSet<_> = listing.listed.iter().collect();
        for id in screen.visible_phrases() {
            let (phrase, row) = (screen.phrase(id), screen.row_saying(id).map(|row| &screen.rows[row]));
            let shown = match row {
                Some(row) => Some(phrase.brief())
                    .filter(|brief| brief.has_more && row.label.iter().any(|said| said == id)),
                None => listed.contains(&id).then(|| screen.line(id)),
            };
            let span = text.len()..text.len() + phrase.text.len();
            text.push_str(&phrase.text);
            let (bounds, attribute) = (screen.nodes[phrase.node].bounds, phrase.attribute);
            strings.push(Said {
                span,
                shown: shown.map(|shown| shown.kept.len()),
                row: row.and_then(|row| row.point()),
                bounds,
                attribute,
                is_left_behind: row.is_none() && phrase.layer == Layer::Behind && !has_line.contains(&id),
                state: if row.is_none() { state_of(&screen.nodes[phrase.node]) } else { Flags::empty() },
            });
        }
        let mut left_out = String::new();
        for &id in &listing.left_out {
            push_guarded(&mut left_out, screen.line(id), Place::Line);
            left_out.push('\n');
        }
        let passwords = screen.shown_nodes().filter(|node| node.is(Marks::PASSWORD));
        let passwords =
            passwords.map(|node| (node.bounds.centre(), node.secret_length, node.secret_hash)).collect();
        let states = screen
            .shown_nodes()
            .map(|node| (node.bounds, state_of(node)))
            .filter(|(_, flags)| !flags.is_empty())
            .collect();
        let mut hasher = FxHasher::default();
        screen
            .shown_nodes()
            .filter(|node| node.has_text())
            .for_each(|node| (node.text, node.description).hash(&mut hasher));
        Details {
            text,
            strings,
            left_out: Lines::new(left_out, &[]),
            passwords,
            states,
            raw_hash: hasher.finish(),
        }
    }

    fn text_of(&self, said: &Said) -> &str {
        &self.text[said.span.clone()]
    }
}

/// The `# beyond the list` part of a diff, after a line break, or nothing. On another page, the lines that
/// the list leaves out are not changes but that page's text.
pub fn changes(old: &Details, new: &Details, is_same_page: bool, is_list_same: bool) -> String {
    let mut out = String::new();
    push_cut_ends(&mut out, old, new);
    if is_same_page {
        let all_new = || new.left_out.text().lines().flat_map(|line| ["\n+", line]).collect();
        out += &lines::changes(&old.left_out, &new.left_out).unwrap_or_else(all_new);
    }
    push_passwords(&mut out, old, new);
    if is_same_page {
        push_changes_in_place(&mut out, old, new);
    }
    // What is left is no news beside any other change, but must never pass for none.
    if out.is_empty() && is_list_same {
        push_unlisted_text(&mut out, old, new);
        push_states(&mut out, old, new);
        if out.is_empty() {
            out.push_str(if old.raw_hash == new.raw_hash {
                "\n~the text moved"
            } else {
                "\n~an icon, or the spacing in a text, changed"
            });
        }
    }
    if out.is_empty() { out } else { format!("\n# beyond the list{out}") }
}

/// Strings whose shown start is as it was, and whose end is not.
fn push_cut_ends(out: &mut String, old: &Details, new: &Details) {
    if new.strings.iter().all(|said| said.shown.is_none()) {
        return;
    }
    let place = |said: &Said| (said.bounds.left, said.bounds.top, said.attribute);
    let by_place: FxHashMap<_, &str> =
        old.strings.iter().map(|said| (place(said), old.text_of(said))).collect();
    let by_start: FxHashMap<&str, &str> = old
        .strings
        .iter()
        .filter_map(|said| Some((&old.text_of(said)[..said.shown?], old.text_of(said))))
        .collect();
    let known: FxHashSet<&str> = old.strings.iter().map(|said| old.text_of(said)).collect();
    for (said, shown) in new.strings.iter().filter_map(|said| Some((said, said.shown?))) {
        let text = new.text_of(said);
        let start = &text[..shown];
        let in_place = by_place
            .get(&place(said))
            .filter(|earlier| earlier.starts_with(start) || text.starts_with(**earlier));
        let moved = || by_start.get(start).filter(|_| !known.contains(text));
        if let Some(earlier) = in_place.or_else(moved).filter(|earlier| **earlier != text) {
            push_changed_part(out, said, earlier, text);
        }
    }
}

/// `~`, the string's row or its start, and the part of `text` that differs from `earlier`.
fn push_changed_part(out: &mut String, said: &Said, earlier: &str, text: &str) {
    let start = parting(text, earlier);
    let same_end = text[start..]
        .bytes()
        .rev()
        .zip(earlier.bytes().skip(start).rev())
        .take_while(|(a, b)| a == b)
        .count();
    let end = text.ceil_char_boundary(text.len() - same_end);
    // To the end of the word, where there are words.
    let end = text[end..]
        .char_indices()
        .take(START_CHARS)
        .find(|&(at, char)| char == ' ' && end + at > start)
        .map_or(text.ceil_char_boundary(end + START_CHARS), |(at, _)| end + at);
    out.push_str("\n~");
    match said.row {
        Some(point) => push_point(out, Some(point)),
        None => push_guarded(out, cut(text, START_CHARS), Place::Line),
    }
    out.push_str(if start > 0 { " …" } else { " " });
    let mut part = cut(&text[start..end], Caps::LEAN.line);
    if part.has_more {
        // Changes that lie far apart are at its two ends.
        push_escaped(out, part);
        let last =
            text.ceil_char_boundary(end.saturating_sub(Caps::LEAN.line / 2).max(start + part.kept.len()));
        part = Cut { kept: &text[last..end], has_more: false };
    }
    push_escaped(out, Cut { has_more: end < text.len(), ..part });
}

/// Static text that is where it was, and has another state or, behind, other words.
fn push_changes_in_place(out: &mut String, old: &Details, new: &Details) {
    let has_news = |said: &Said| said.is_left_behind || !said.state.is_empty();
    if !old.strings.iter().chain(&new.strings).any(has_news) {
        return;
    }
    let by_place: FxHashMap<_, &Said> = old
        .strings
        .iter()
        .filter(|said| said.row.is_none())
        .map(|said| ((said.bounds, said.attribute), said))
        .collect();
    // Stacked pages have several texts in one place, and there is no telling which became which.
    let mut counts: FxHashMap<_, usize> = FxHashMap::default();
    new.strings.iter().for_each(|said| *counts.entry((said.bounds, said.attribute)).or_default() += 1);
    for said in
        new.strings.iter().filter(|said| said.row.is_none() && counts[&(said.bounds, said.attribute)] == 1)
    {
        let Some(was) = by_place.get(&(said.bounds, said.attribute)) else { continue };
        let (earlier, text) = (old.text_of(was), new.text_of(said));
        if earlier == text && was.state != said.state {
            out.push_str("\n~");
            push_guarded(out, cut(text, START_CHARS), Place::Line);
            for (verb, flags) in
                [(" is now [", said.state - was.state), (" is no longer [", was.state - said.state)]
            {
                flags.names().for_each(|flag| out.extend([verb, flag, "]"]));
            }
        } else if was.is_left_behind && said.is_left_behind && earlier != text {
            push_changed_part(out, said, earlier, text);
        }
    }
}

fn state_of(node: &Node) -> Flags {
    let mut flags = Flags::empty();
    flags.set(Flags::ON, node.is_toggle() && node.is(Marks::CHECKED));
    flags.set(Flags::SELECTED, node.is(Marks::SELECTED));
    flags.set(Flags::DISABLED, node.is_not(Marks::ENABLED));
    flags.set(Flags::FOCUSED, node.is(Marks::FOCUSED));
    flags
}

fn push_passwords(out: &mut String, old: &Details, new: &Details) {
    for (&(point, length, hash), &(_, old_length, old_hash)) in new.passwords.iter().zip(&old.passwords) {
        // Going from or to empty shows as a flag, and another page's field is not this one.
        if hash != old_hash && length > 0 && old_length > 0 && old.passwords.len() == new.passwords.len() {
            out.push_str("\n~");
            push_point(out, Some(point));
            out.push_str(match length.cmp(&old_length) {
                std::cmp::Ordering::Greater => " the password is longer",
                std::cmp::Ordering::Less => " the password is shorter",
                std::cmp::Ordering::Equal => " the password is different",
            });
        }
    }
}

/// Text that is behind, or that another string in its row stands for.
fn push_unlisted_text(out: &mut String, old: &Details, new: &Details) {
    if old.strings.len() == new.strings.len() {
        for (was, said) in
            old.strings.iter().zip(&new.strings).filter(|(was, said)| old.text_of(was) != new.text_of(said))
        {
            push_changed_part(out, said, old.text_of(was), new.text_of(said));
        }
        return;
    }
    for (sign, these, others) in [("\n-", old, new), ("\n+", new, old)] {
        let known: FxHashSet<_> =
            others.strings.iter().map(|said| (said.bounds, others.text_of(said))).collect();
        for said in these.strings.iter().filter(|said| !known.contains(&(said.bounds, these.text_of(said)))) {
            out.push_str(sign);
            push_guarded(out, cut(these.text_of(said), Caps::LEAN.line), Place::Line);
        }
    }
}

/// The state of views that no row speaks for.
fn push_states(out: &mut String, old: &Details, new: &Details) {
    for (verb, these, others) in [(" is no longer", old, new), (" is now", new, old)] {
        let known: FxHashSet<_> = others.states.iter().collect();
        for (bounds, flags) in these.states.iter().filter(|state| !known.contains(state)) {
            out.push_str("\n~the view at ");
            push_point(out, Some(bounds.centre()));
            out.push_str(verb);
            flags.names().for_each(|flag| out.extend([" [", flag, "]"]));
        }
    }
}
