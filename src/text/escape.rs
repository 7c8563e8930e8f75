//! Keeps screen text from passing for a row, a cell, a flag or a `#` line.

use super::Cut;
use unicode_normalization::UnicodeNormalization;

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

/// The names of the flags, which a model takes for one in any case.
const FLAG_WORDS: [&str; 13] = [
    "on",
    "off",
    "selected",
    "disabled",
    "hold",
    "empty",
    "focused",
    "password",
    "error",
    "behind",
    "elsewhere",
    "x",
    "y",
];
/// The longest flag is a slider's, with two coordinates.
const MAX_FLAG_CHARS: usize = 24;
/// The first byte of each full-width character in UTF-8.
const FULL_WIDTH_LEAD: u8 = 0xef;

/// Writes `text` with `|` as `¦` and `[FLAG]` as `(FLAG)`, in either width.
pub fn push_escaped(out: &mut String, text: Cut) {
    let mut rest = text.kept;
    while let Some(at) = memchr::memchr3(b'|', b'[', FULL_WIDTH_LEAD, rest.as_bytes()) {
        out.push_str(&rest[..at]);
        let mut chars = rest[at..].chars();
        let found = chars.next().unwrap_or_default();
        rest = chars.as_str();
        match found {
            '|' | '｜' => out.push('¦'),
            '[' | '［' => match split_flag(rest) {
                Some((flag, after)) => {
                    out.extend(["(", flag, ")"]);
                    rest = after;
                }
                None => out.push(found),
            },
            _ => out.push(found),
        }
    }
    out.push_str(rest);
    if text.has_more {
        out.push('…');
    }
}

/// If `text`, which follows a `[`, would read as a flag: what is in the brackets, and what follows them.
fn split_flag(text: &str) -> Option<(&str, &str)> {
    let (end, bracket) =
        text.char_indices().take(MAX_FLAG_CHARS).find(|(_, char)| matches!(char, ']' | '］'))?;
    let narrow: String = text[..end].nfkc().collect();
    let word =
        narrow.trim_start().trim_end_matches(|char: char| char.is_ascii_digit() || " -".contains(char));
    let is_capitals = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_flag = is_capitals || FLAG_WORDS.iter().any(|flag| flag.eq_ignore_ascii_case(word));
    is_flag.then(|| (&text[..end], &text[end + bracket.len_utf8()..]))
}

/// Like [`push_escaped`], and in double quotes if its start would read as syntax at `place`.
pub fn push_guarded(out: &mut String, text: Cut, place: Place) {
    let needs_quotes = text.kept.starts_with(['#', '＃'])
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

/// A point, a row without one, a line of a diff, or a count of lines left out, however spaced and in either width.
fn starts_like_a_line(text: &str) -> bool {
    if text.starts_with(|first: char| first.is_alphabetic()) {
        return false;
    }
    let mut chars = text.nfkc().filter(|char| *char != ' ').peekable();
    let digits = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)).count();
    match (digits, chars.next(), chars.next()) {
        (0, Some('-' | '+' | '\u{2212}'), _) => true,
        (0, ..) => text.starts_with("..."),
        (_, Some(','), Some(next)) => next.is_ascii_digit() || next == '-',
        _ => false,
    }
}
