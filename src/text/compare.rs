//! Asks whether one string says what another says.

/// Whether showing `whole` makes `part` redundant.
pub fn repeats(whole: &str, part: &str) -> bool {
    /// Keeps uncut text linear; something longer is no mere repeat.
    const MAX_BYTES: usize = 512;
    whole.len() <= MAX_BYTES && (whole.eq_ignore_ascii_case(part) || has_words(whole, part))
}

/// Whether `part` stands in `whole` without splitting a word or a number: "On" is not in "Only",
/// nor "5" in "1.5".
pub fn has_words(whole: &str, part: &str) -> bool {
    if part.is_empty() || part.len() > whole.len() || !whole.contains(part) {
        return false;
    }
    whole.match_indices(part).any(|(at, _)| {
        !runs_on(part.chars().next(), whole[..at].chars().rev())
            && !runs_on(part.chars().next_back(), whole[at + part.len()..].chars())
    })
}

/// Where, in bytes, the word starts in which two strings first differ; in a long word, shortly before that.
pub fn parting(a: &str, b: &str) -> usize {
    const LEAD: usize = 8;
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    // One byte less than the shorter, so that it has something left to show.
    let same = a.floor_char_boundary(same.min(a.len().min(b.len()).saturating_sub(1)));
    let lead = a.floor_char_boundary(same.saturating_sub(LEAD));
    a[lead..same].rfind(' ').map_or(lead, |space| lead + space + 1)
}

/// Whether the word that has `edge` at its end goes on into `outside`.
fn runs_on(edge: Option<char>, mut outside: impl Iterator<Item = char>) -> bool {
    /// Scripts from here on (Chinese, Japanese) put no spaces between words.
    const FIRST_UNSPACED: char = '\u{2e80}';
    let is_letter = |char: char| char < FIRST_UNSPACED && char.is_alphanumeric();
    match (edge, outside.next()) {
        (Some('0'..='9'), Some('.' | ',' | ':')) => outside.next().is_some_and(|char| char.is_ascii_digit()),
        (Some(edge), Some(next)) => is_letter(edge) && is_letter(next),
        _ => false,
    }
}
