//! What kind of thing a string says.

use std::borrow::Cow;

/// A title shows what it is within this many characters.
const START_CHARS: usize = 64;
/// What follows a number in a measure or a time: `km`, `min`, `PM`, `mins ago`. A title has more to it.
const UNIT_LETTERS: usize = 7;
/// One Chinese character says as much as this many letters.
const LETTERS_PER_IDEOGRAPH: usize = 2;

/// Whether it is a count, a time, a price, a measure or a switch's state. Those change, so they name nothing.
pub fn is_value(text: &str) -> bool {
    let start = || text.chars().take(START_CHARS);
    let starts_with_number = start().find(|char| char.is_alphanumeric()).is_some_and(char::is_numeric);
    let weights = start()
        .filter(|char| char.is_alphabetic())
        .map(|char| if char >= '\u{2e80}' { LETTERS_PER_IDEOGRAPH } else { 1 });
    let letters: usize = weights.take(UNIT_LETTERS + 1).sum();
    letters < 2
        || (starts_with_number && letters <= UNIT_LETTERS && !has_words_in_a_row(text))
        || (letters <= UNIT_LETTERS && is_clock(text))
        || is_state_word(text)
}

/// As in the address `6100 Main St`, and not in `4 h 28 min` or `5 min ago`.
fn has_words_in_a_row(text: &str) -> bool {
    let is_word = |word: &str| word.starts_with(char::is_alphabetic) && !matches!(word, "ago" | "left");
    let words = || text[..text.floor_char_boundary(START_CHARS)].split(' ');
    words().zip(words().skip(1)).any(|(word, next)| is_word(word) && is_word(next))
}

/// As in `Mon 9:41` and `下午3:05`.
pub fn is_clock(text: &str) -> bool {
    text.as_bytes()
        .windows(4)
        .take(START_CHARS)
        .any(|part| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

pub fn is_state_word(text: &str) -> bool {
    const STATE_WORDS: [&str; 9] = ["on", "off", "开", "关", "开启", "打开", "关闭", "已开启", "已关闭"];
    STATE_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// React Native describes a view by joining its children's text with commas, icons' empty text included.
pub fn without_stray_commas(description: Cow<'_, str>) -> Cow<'_, str> {
    let has_stray = description.len() > 1
        && (description.starts_with(',') || description.ends_with(',') || description.contains(", ,"));
    if !has_stray {
        return description;
    }
    let parts = description.trim_end_matches(',').split(", ").filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(", ").into()
}
