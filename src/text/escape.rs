//! Keeps screen text from passing for a row, a cell, a flag or a `#` line.

use super::Cut;

/// Where in the output a string starts, which decides what it could pass for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of its own, or an entry of the `# offscreen` line.
    Line,
    /// A cell of a compact row.
    Cell,
    /// Straight after the point of a lean row.
    AfterPoint,
}

/// Writes `text` with `|` as `¦` and `[FLAG]` as `(FLAG)`.
pub fn push_escaped(out: &mut String, text: Cut) {
    let mut rest = text.kept;
    while let Some(at) = memchr::memchr2(b'|', b'[', rest.as_bytes()) {
        out.push_str(&rest[..at]);
        let (found, after) = rest[at..].split_at(1);
        let (capitals, tail) = after.split_at(after.bytes().take_while(u8::is_ascii_uppercase).count());
        rest = match (found, tail.strip_prefix(']')) {
            ("[", Some(tail)) if !capitals.is_empty() => {
                out.extend(["(", capitals, ")"]);
                tail
            }
            _ => {
                out.push(if found == "|" { '¦' } else { '[' });
                after
            }
        };
    }
    out.push_str(rest);
    if text.has_more {
        out.push('…');
    }
}

/// Like [`push_escaped`], and in double quotes if its start would read as syntax at `place`.
pub fn push_guarded(out: &mut String, text: Cut, place: Place) {
    let needs_quotes = text.kept.starts_with('#')
        || match place {
            Place::Line => starts_like_a_line(text.kept),
            Place::Cell => false,
            Place::AfterPoint => {
                ["edit", "slider", "text"].iter().any(|word| starts_with_word(text.kept, word))
            }
        };
    let quote = if needs_quotes { "\"" } else { "" };
    out.push_str(quote);
    push_escaped(out, text);
    out.push_str(quote);
}

/// Like [`push_escaped`], in round brackets. Any inside become braces, so that none can end it early.
pub fn push_bracketed(out: &mut String, text: Cut, is_an_end: bool) {
    out.push_str(if is_an_end { "(…" } else { "(" });
    let start = out.len();
    push_escaped(out, text);
    if memchr::memchr2(b'(', b')', &out.as_bytes()[start..]).is_some() {
        let inside = out.split_off(start);
        out.push_str(&inside.replace('(', "{").replace(')', "}"));
    }
    out.push(')');
}

fn starts_with_word(text: &str, word: &str) -> bool {
    text.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// A point, a row without one, a line of a diff, or a count of lines left out.
fn starts_like_a_line(text: &str) -> bool {
    let after_digits = text.trim_start_matches(|char: char| char.is_ascii_digit());
    let is_point = after_digits.len() < text.len()
        && after_digits
            .strip_prefix(',')
            .is_some_and(|y| y.starts_with(|char: char| char.is_ascii_digit() || char == '-'));
    is_point || text.starts_with(['-', '+']) || text.starts_with("...")
}
