//! Whether a string in or on a password field gives its value away.

use crate::text::{has_words, prefix};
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
/// The other words of labels. These are as likely to be part of a value, so they count only as whole words.
const PLAIN_WORDS: [&str; 26] = [
    "pin",
    "code",
    "key",
    "enter",
    "re",
    "your",
    "a",
    "the",
    "new",
    "old",
    "current",
    "confirm",
    "repeat",
    "account",
    "login",
    "is",
    "incorrect",
    "wrong",
    "required",
    "edit",
    "editing",
    "box",
    "请输入",
    "确认",
    "新",
    "登录",
];
/// What a field shows for each character.
const DOTS: [char; 8] = ['•', '●', '*', '·', '∙', '⚫', '○', '＊'];
/// Anything shorter turns up in other words by chance.
const DISTINCTIVE_CHARS: usize = 4;
/// What stands between the things that a description reads out.
const LIST_MARKS: [char; 7] = [',', ';', ':', '\n', '，', '；', '：'];

/// Longer than any password. Comparing no more than this keeps the time linear.
const MAX_COMPARED_CHARS: usize = 128;
/// Few passwords are shorter, and labels such as `WPA2` are.
const USUAL_PASSWORD_CHARS: usize = 6;

pub enum Secret {
    Clear {
        value: String,
        likeness: Likeness,
    },
    /// The field shows this many dots, or nothing.
    Masked {
        length: usize,
    },
}

/// What a string is to the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// The field's own description, or the label that floats at its top.
    Name,
    /// The name of a small button on it.
    Button,
    /// A view that shows text where the value belongs.
    View,
}

impl Secret {
    pub fn new(text: &str) -> Secret {
        // The character that was typed last shows for a moment.
        let length = text.chars().count();
        let dots = text.chars().filter(|char| DOTS.contains(char)).count();
        if length == 0 || (dots > 0 && dots + 1 >= length) {
            return Secret::Masked { length };
        }
        let value = prefix(text.trim(), MAX_COMPARED_CHARS);
        Secret::Clear { value: value.into(), likeness: Likeness::of(value) }
    }

    pub fn clear_text(&self) -> Option<&str> {
        if let Secret::Clear { value, .. } = self { Some(value) } else { None }
    }

    pub fn may_be_in(&self, text: &str, relation: Relation) -> bool {
        let text = text.trim();
        // A PIN is often drawn as one cell for each digit.
        let is_cell =
            relation == Relation::View && text.len() == 1 && text.starts_with(char::is_alphanumeric);
        match (self, relation) {
            _ if text.is_empty() => false,
            (Secret::Clear { value, .. }, Relation::Button) => is_read_out(value, text),
            (Secret::Clear { value, likeness }, _) => {
                is_cell || (relation == Relation::View && text == value) || likeness.is_in(text)
            }
            (Secret::Masked { length }, Relation::Button) => is_only_a_token(text, *length),
            (Secret::Masked { length: 0 }, _) => is_only_a_token(text, 0),
            (Secret::Masked { length }, _) => {
                is_cell
                    || text.contains("••")
                    || text
                        .split(LIST_MARKS)
                        .chain([text])
                        .any(|part| is_only_a_token(part, *length) || is_as_long(part, *length))
            }
        }
    }

    /// A hint is the app's own sentence, so only a value that could be nothing else counts.
    pub fn is_in_hint(&self, hint: &str) -> bool {
        match self {
            Secret::Clear { value, .. } => is_read_out(value, hint),
            Secret::Masked { length } => {
                *length > 0 && hint.chars().count() == *length && is_only_a_token(hint, *length)
            }
        }
    }

    /// An error may quote the value.
    pub fn is_in_error(&self, error: &str) -> bool {
        let is_quoted = |value: &str| {
            value.chars().count() >= DISTINCTIVE_CHARS && is_telling(value) && has_words(error, value)
        };
        self.is_in_hint(error) || self.clear_text().is_some_and(is_quoted)
    }

    /// Whether a group around the field reads the value out, among other things.
    pub fn is_in_group(&self, text: &str) -> bool {
        match self {
            Secret::Clear { value, .. } => is_read_out(value, text),
            Secret::Masked { length } => {
                let parts = || text.split(LIST_MARKS).map(str::trim);
                let mut later_parts = parts().zip(parts().skip(1));
                later_parts.any(|(before, part)| {
                    *length > 0
                        && part.chars().count() == *length
                        && is_telling(part)
                        && (is_label(before) || is_only_a_token(part, *length))
                })
            }
        }
    }
}

/// Whether `text`, which says other things too, holds `value` by more than chance.
pub fn is_read_out(value: &str, text: &str) -> bool {
    if !text.contains(value) || !is_telling(value) {
        return false;
    }
    let is_long = value.chars().count() >= DISTINCTIVE_CHARS;
    let is_last = text.trim_end().strip_suffix(value).is_some_and(is_label);
    (is_long && (is_last || !value.chars().all(char::is_alphabetic)))
        || (text.contains(LIST_MARKS) && text.split(LIST_MARKS).any(|part| part.trim() == value))
}

/// Whether `text` has a word that fields are named by.
pub fn is_label(text: &str) -> bool {
    let text = text.to_lowercase();
    LABEL_WORDS.iter().any(|word| text.contains(word))
        || ["pin", "code", "key"].iter().any(|word| has_words(&text, word))
}

fn without_label_words(text: &str) -> String {
    LABEL_WORDS.iter().fold(text.to_lowercase(), |text, word| text.replace(word, " "))
}

/// Whether showing `value` would say more than "password" does.
fn is_telling(value: &str) -> bool {
    !without_label_words(value).trim().is_empty()
}

/// The words of `text` that no label would have.
fn other_words(text: &str) -> Vec<String> {
    let rest = without_label_words(text);
    let words = rest.split(|char: char| char.is_whitespace() || LIST_MARKS.contains(&char));
    let is_plain = |word: &str| {
        word.split(|char: char| !char.is_alphanumeric())
            .all(|part| part.is_empty() || PLAIN_WORDS.contains(&part))
    };
    words.filter(|word| !is_plain(word)).map(String::from).collect()
}

/// Whether all that `text` has besides a label is one run of letters with digits or signs, or one number.
fn is_only_a_token(text: &str, length: usize) -> bool {
    let is_unusual = |char: char| char.is_ascii_digit() || "@#$%^&_+=~".contains(char);
    let is_token = |token: &str| {
        token.is_ascii()
            && token.contains(is_unusual)
            && (token.len() >= USUAL_PASSWORD_CHARS || (token.len() == length && length >= DISTINCTIVE_CHARS))
    };
    // A value may itself hold a label's word.
    (!text.trim().contains(' ') && is_token(text.trim()))
        || matches!(&other_words(text)[..], [token] if is_token(token))
}

/// Whether `text`, or what it has besides a label, is about as long as the value.
fn is_as_long(text: &str, length: usize) -> bool {
    let words = other_words(text);
    // A Chinese label has no spaces to tell its words by, and a Chinese password is rare.
    if words.is_empty() || (is_label(text) && !words.iter().all(|word| word.is_ascii())) {
        return false;
    }
    let letters: usize = words.iter().map(|word| word.chars().count()).sum();
    let slack = usize::from(length >= USUAL_PASSWORD_CHARS);
    let is_whole_value =
        text.trim().chars().count() == length && without_label_words(text) == text.to_lowercase();
    letters.abs_diff(length) <= slack || letters + words.len() - 1 == length || is_whole_value
}

/// A value in the form in which near copies are found: in another case, spaced out, cut short or with a
/// letter changed.
pub struct Likeness {
    words: String,
    letters: Vec<char>,
}

impl Likeness {
    fn of(text: &str) -> Likeness {
        let words = without_label_words(text);
        Likeness { letters: words.chars().filter(|char| !char.is_whitespace()).collect(), words }
    }

    fn is_in(&self, text: &str) -> bool {
        let (value, text) = (&self.letters, Likeness::of(text));
        if value.len() < DISTINCTIVE_CHARS {
            return !value.is_empty()
                && (text.letters == *value || has_words(&text.words, self.words.trim()));
        }
        let pairs: FxHashSet<&[char]> = text.letters.windows(2).collect();
        let shared = value.windows(2).filter(|pair| pairs.contains(pair)).count();
        // One changed letter breaks two pairs.
        let is_most_of_value =
            shared * 2 >= value.len() - 1 || (text.letters.len() == value.len() && shared + 3 >= value.len());
        is_most_of_value || (text.letters.len() >= DISTINCTIVE_CHARS && shared + 1 >= text.letters.len())
    }
}
