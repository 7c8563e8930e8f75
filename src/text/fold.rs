//! Puts text in the form in which searches compare it.

use unicode_normalization::UnicodeNormalization;

/// `text` less its case, spacing, character width and punctuation. Punctuation in a number stays, and so does
/// that of a text which has nothing else.
pub fn fold(text: &str) -> String {
    without_punctuation(plain(text))
}

/// Like [`fold`], with a space between each two words.
pub fn fold_words(text: &str) -> String {
    text.split_whitespace().map(fold).collect::<Vec<_>>().join(" ")
}

fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // Normalising is slow, and changes nothing in ASCII or in common Chinese characters.
    if text.chars().all(|char| char.is_ascii() || is_han(char)) {
        text.chars().for_each(|char| push_folded(&mut plain, char));
    } else {
        // It would also make 10² into 102.
        let marked = text
            .chars()
            .flat_map(|char| "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(char).then_some('^').into_iter().chain([char]));
        marked.nfkc().for_each(|char| push_folded(&mut plain, char));
    }
    plain
}

fn without_punctuation(plain: String) -> String {
    if plain.chars().all(is_punctuation) || !plain.contains(is_punctuation) {
        return plain;
    }
    let counts = |&(at, char): &(usize, char)| {
        let (before, after) = (plain[..at].chars().next_back(), &plain[at + char.len_utf8()..]);
        !is_punctuation(char) || is_in_number(before, char, after)
    };
    plain.char_indices().filter(counts).map(|(_, char)| char).collect()
}

/// Signs that change what a name means, as in `C++`, `C#` and `5%`, are not among these.
fn is_punctuation(char: char) -> bool {
    "!\"'(),-./:;?\\_`|·".contains(char)
        || matches!(char, '\u{2016}'..='\u{2027}' | '\u{3001}'..='\u{3002}' | '\u{3008}'..='\u{3011}' | '・')
}

/// Between digits, or a sign or a decimal mark, as in `1.5`, `-5`, `-$5`, `.5`, `50-` and the grade `A-`.
fn is_in_number(before: Option<char>, mark: char, after: &str) -> bool {
    let is_symbol = |char: char| !char.is_alphanumeric() && (char == '.' || !is_punctuation(char));
    let leads_to_digit = after.strip_prefix(is_symbol).unwrap_or(after).starts_with(char::is_numeric);
    match (before, mark) {
        (Some(before), '-') if after.is_empty() => before.is_alphanumeric(),
        (Some(before), _) if before.is_numeric() => leads_to_digit,
        (None, ',') | (_, '-' | '.') => leads_to_digit && before != Some('.'),
        _ => false,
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
