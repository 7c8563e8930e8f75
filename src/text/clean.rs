//! Turns an attribute's value into the text that a person sees.

use std::borrow::Cow;

/// Decodes entities, makes each run of white space one space, and drops what cannot be seen or read.
pub fn clean(raw: &str) -> Cow<'_, str> {
    if is_clean(raw) {
        return Cow::Borrowed(raw);
    }
    let decoded = decode_entities(raw);
    let mut text = String::with_capacity(decoded.len());
    let mut chars = decoded.chars().peekable();
    let mut is_space_due = false;
    while let Some(char) = chars.next() {
        match class_of(char) {
            CharClass::Space => is_space_due = !text.is_empty(),
            CharClass::Unseen => {}
            CharClass::Joiner if is_space_due || !can_join(&text, char, chars.peek()) => {}
            CharClass::Joiner | CharClass::Plain => {
                if std::mem::take(&mut is_space_due) {
                    text.push(' ');
                }
                text.push(char);
            }
        }
    }
    Cow::Owned(text)
}

fn is_clean(raw: &str) -> bool {
    let mut after_space = true;
    let is_plain = |char: char| match char {
        ' ' => !std::mem::replace(&mut after_space, true),
        _ => {
            after_space = false;
            char != '&' && matches!(class_of(char), CharClass::Plain)
        }
    };
    raw.chars().all(is_plain) && !raw.ends_with(' ')
}

enum CharClass {
    Plain,
    Space,
    /// Invisible, but part of some emoji and of the spelling of some scripts.
    Joiner,
    Unseen,
}

#[inline]
fn class_of(char: char) -> CharClass {
    match char {
        '!'..='~' | '\u{3400}'..='\u{d7ff}' => CharClass::Plain,
        // U+2800 is a blank Braille cell.
        _ if char.is_whitespace() || char == '\u{2800}' => CharClass::Space,
        '\u{200c}'
        | '\u{200d}'
        | '\u{180b}'..='\u{180d}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}'
        | '\u{e0100}'..='\u{e01ef}' => CharClass::Joiner,
        // Controls, the soft hyphen, fillers, and zero-width and direction marks.
        '\0'..='\u{9f}'
        | '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{115f}'
        | '\u{1160}'
        | '\u{17b4}'
        | '\u{17b5}'
        | '\u{180e}'
        | '\u{180f}'
        | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}'
        | '\u{3164}'
        | '\u{ffa0}' => CharClass::Unseen,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}' => {
            CharClass::Unseen
        }
        // What was lost in decoding must not look as if it had never been there.
        char::REPLACEMENT_CHARACTER => CharClass::Plain,
        // Icon fonts, and placeholders for images.
        '\u{e000}'..='\u{f8ff}' | '\u{fff0}'..='\u{ffff}' | '\u{e0000}'.. => CharClass::Unseen,
        _ => CharClass::Plain,
    }
}

/// Whether `joiner` does a job after `text`. Anywhere else it could only hide something.
fn can_join(text: &str, joiner: char, next: Option<&char>) -> bool {
    const BLACK_FLAG: char = '\u{1f3f4}';
    const KEYCAP: char = '\u{20e3}';
    /// The longest region code that follows a flag, with its end mark.
    const FLAG_TAGS: usize = 7;
    let is_tag = |char: char| ('\u{e0020}'..='\u{e007f}').contains(&char);
    let mut earlier = text.chars().rev();
    if is_tag(joiner) {
        return earlier.take(FLAG_TAGS).find(|&char| !is_tag(char)) == Some(BLACK_FLAG);
    }
    earlier.next().is_some_and(|last| last != joiner && (!last.is_ascii() || next == Some(&KEYCAP)))
}

/// Decodes each entity once. Unlike quick-xml's `unescape`, which fails the whole value, it takes a
/// bare `&` as itself and joins the surrogate pairs that older Android versions write.
pub fn decode_entities(raw: &str) -> Cow<'_, str> {
    if !raw.contains('&') {
        return Cow::Borrowed(raw);
    }
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(ampersand) = rest.find('&') {
        text.push_str(&rest[..ampersand]);
        let (code, after) =
            take_entity(&rest[ampersand..]).unwrap_or((u32::from('&'), &rest[ampersand + 1..]));
        let pair = || {
            let (low, after) = take_entity(after)?;
            let units = [u16::try_from(code).ok()?, u16::try_from(low).ok()?];
            Some((char::decode_utf16(units).next()?.ok()?, after))
        };
        let (char, after) = char::from_u32(code)
            .map(|char| (char, after))
            .or_else(pair)
            .unwrap_or((char::REPLACEMENT_CHARACTER, after));
        text.push(char);
        rest = after;
    }
    text.push_str(rest);
    Cow::Owned(text)
}

/// The code point of the entity at the start of `text`, and what follows it.
fn take_entity(text: &str) -> Option<(u32, &str)> {
    const LONGEST_NAME: usize = 12;
    let body = text.strip_prefix('&')?;
    let length = body.bytes().take(LONGEST_NAME).position(|byte| byte == b';')?;
    let name = &body[..length];
    let code = match name.strip_prefix('#') {
        Some(number) => number
            .strip_prefix(['x', 'X'])
            .map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16))
            .ok()?,
        None => quick_xml::escape::resolve_xml_entity(name)?.chars().next()?.into(),
    };
    Some((code, &body[length + 1..]))
}
