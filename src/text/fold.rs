//! Puts text in the form in which searches compare it.

use unicode_normalization::UnicodeNormalization;

/// Replaces `out` with `text`, less its case, spacing and character width.
pub fn fold_into(out: &mut String, text: &str) {
    out.clear();
    // Normalising is slow, and changes nothing in ASCII or in common Chinese characters.
    if text.chars().all(|char| char.is_ascii() || is_han(char)) {
        text.chars().for_each(|char| push_folded(out, char));
    } else {
        text.nfkc().for_each(|char| push_folded(out, char));
    }
}

fn is_han(char: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&char)
}

#[inline]
fn push_folded(out: &mut String, char: char) {
    match char {
        // What a row shows in place of these must find them too.
        '¦' => out.push('|'),
        '[' | '{' => out.push('('),
        ']' | '}' => out.push(')'),
        '!'..='~' => out.push(char.to_ascii_lowercase()),
        _ if is_han(char) => out.push(char),
        // Android writes "Wi‑Fi" and "Don’t" with characters that nobody types.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => out.push('-'),
        '‘' | '’' => out.push('\''),
        '“' | '”' => out.push('"'),
        '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}' => {}
        _ if char.is_whitespace() => {}
        // By way of upper case, so that ß finds SS and ς finds Σ. Turkish İ leaves a dot over.
        _ => out.extend(char.to_uppercase().flat_map(char::to_lowercase).filter(|&part| part != '\u{307}')),
    }
}
