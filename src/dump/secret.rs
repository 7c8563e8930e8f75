//! Whether a string in or on a password field gives its value away.

use crate::text::has_words;
use rustc_hash::FxHashSet;

/// What fields and their buttons are called. These words give nothing away, even when they are the value.
const LABEL_WORDS: [&str; 17] = [
    "password",
    "passwort",
    "passcode",
    "passphrase",
    "mot de passe",
    "contraseña",
    "senha",
    "пароль",
    "密码",
    "密碼",
    "口令",
    "パスワード",
    "비밀번호",
    "show",
    "hide",
    "显示",
    "隐藏",
];
/// These end a label too, but are as likely to be part of a value.
const SHORT_LABEL_WORDS: [&str; 3] = ["pin", "code", "key"];
/// What a field shows for each character.
const DOTS: [char; 8] = ['•', '●', '*', '·', '∙', '⚫', '○', '＊'];
/// Anything shorter turns up in other words by chance.
const DISTINCTIVE_CHARS: usize = 4;
/// What stands between the things that a description reads out.
const LIST_MARKS: [char; 7] = [',', ';', ':', '\n', '，', '；', '：'];

pub enum Secret {
    Clear(String),
    /// The field shows this many dots, or nothing.
    Masked {
        length: usize,
    },
}

impl Secret {
    pub fn new(text: &str) -> Secret {
        // The character that was typed last shows for a moment.
        let length = text.chars().count();
        let dots = text.chars().filter(|char| DOTS.contains(char)).count();
        if length == 0 || (dots > 0 && dots + 1 >= length) {
            Secret::Masked { length }
        } else {
            Secret::Clear(text.trim().into())
        }
    }

    pub fn clear_text(&self) -> Option<&str> {
        if let Secret::Clear(value) = self { Some(value) } else { None }
    }

    /// `is_a_name` says that `text` is where the field or a button has its name, not a view that shows text.
    pub fn may_be_in(&self, text: &str, is_a_name: bool) -> bool {
        let text = text.trim();
        match self {
            _ if text.is_empty() => false,
            Secret::Clear(value) => (!is_a_name && text == value) || resembles(text, value),
            Secret::Masked { length } => {
                text.contains("••")
                    || text.split_whitespace().any(is_no_word)
                    || text.split(LIST_MARKS).chain([text]).any(|part| ends_in_value_of(part.trim(), *length))
            }
        }
    }

    /// A hint or an error is the app's own sentence, so only a value that could be nothing else counts.
    pub fn is_in_prompt(&self, prompt: &str) -> bool {
        self.clear_text().is_some_and(|value| Secret::is_read_out(value, prompt))
    }

    /// Whether `text`, which says other things too, holds `value` by more than chance.
    pub fn is_read_out(value: &str, text: &str) -> bool {
        if without_label_words(value).trim().is_empty() || !text.contains(value) {
            return false;
        }
        let is_long = value.chars().count() >= DISTINCTIVE_CHARS;
        let is_last = text.trim_end().ends_with(value) && text.trim() != value && has_label_word(text);
        (is_long && (is_last || !value.chars().all(char::is_alphabetic)))
            || (text.contains(LIST_MARKS) && text.split(LIST_MARKS).any(|part| part.trim() == value))
    }
}

fn without_label_words(text: &str) -> String {
    LABEL_WORDS.iter().fold(text.to_lowercase(), |text, word| text.replace(word, " "))
}

fn has_label_word(text: &str) -> bool {
    let text = text.to_lowercase();
    LABEL_WORDS.iter().chain(&SHORT_LABEL_WORDS).any(|word| text.contains(word))
}

/// Whether `text` holds `value`, or nearly: in another case, spaced out, cut short or with a letter changed.
fn resembles(text: &str, value: &str) -> bool {
    let (text, value) = (without_label_words(text), without_label_words(value));
    let letters = |text: &str| text.chars().filter(|char| !char.is_whitespace()).collect::<Vec<_>>();
    let (in_text, in_value) = (letters(&text), letters(&value));
    if in_value.len() < DISTINCTIVE_CHARS {
        return !in_value.is_empty() && (in_text == in_value || has_words(&text, value.trim()));
    }
    let pairs: FxHashSet<&[char]> = in_text.windows(2).collect();
    let shared = in_value.windows(2).filter(|pair| pairs.contains(pair)).count();
    // One changed letter breaks two pairs.
    let is_most_of_value =
        shared * 2 >= in_value.len() - 1 || (in_text.len() == in_value.len() && shared + 3 >= in_value.len());
    is_most_of_value || (in_text.len() >= DISTINCTIVE_CHARS && shared + 1 >= in_text.len())
}

/// Letters mixed with digits or signs, or a long number: what passwords are made of, and labels are not.
fn is_no_word(token: &str) -> bool {
    let is_unusual = |char: char| char.is_ascii_digit() || "@#$%^&_+=~".contains(char);
    // Chinese has no spaces, so a whole sentence with a number in it is one token.
    token
        .split(|char: char| !char.is_ascii() || "-/".contains(char))
        .any(|part| part.len() >= DISTINCTIVE_CHARS && part.contains(is_unusual))
}

/// Whether the last `length` characters of `text` stand apart, or straight after a label, and are no label.
fn ends_in_value_of(text: &str, length: usize) -> bool {
    let Some((start, _)) = length.checked_sub(1).and_then(|skipped| text.char_indices().nth_back(skipped))
    else {
        return false;
    };
    let (label, value) = text.split_at(start);
    let is_label_word = |word: &str| {
        without_label_words(word).trim().is_empty()
            || SHORT_LABEL_WORDS.iter().any(|short| short.eq_ignore_ascii_case(word))
    };
    let is_after_label =
        label.is_empty() || (has_label_word(label) && without_label_words(label).ends_with(' '));
    let is_label =
        value.split_whitespace().any(is_label_word) || (!value.is_ascii() && has_label_word(value));
    is_after_label && !is_label
}
