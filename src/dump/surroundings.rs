//! Reads the text around a dump, or in place of one: status lines, errors, and other kinds of file.

use super::Fault;
use super::tree::Tree;

/// Where the dump's first element is. Stack traces before it hold tags of their own, such as `<init>`.
pub fn find_start(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'<', text.as_bytes()).find(|&at| {
        let (name, attributes) = split_tag(&text[at..]);
        Tree::is_wrapper(name) || is_node(name, attributes)
    })
}

/// Whether `rest`, which follows a closed top-level element, is more of the same dump.
pub fn continues_dump(rest: &str, is_wrapped: bool) -> bool {
    let rest = rest.trim_ascii_start();
    let (name, attributes) = split_tag(rest);
    match name {
        _ if rest.is_empty() => true,
        "window" | "display" => true,
        _ if is_wrapped => false,
        _ => rest.starts_with("<!--") || name == "/node" || is_node(name, attributes),
    }
}

/// The name of the tag at the start of `text`, and what follows it up to the next tag.
fn split_tag(text: &str) -> (&str, &str) {
    let Some(tag) = text.strip_prefix('<') else { return ("", "") };
    let is_name_end = |(at, byte): (usize, u8)| {
        byte.is_ascii_whitespace() || matches!(byte, b'<' | b'>') || (byte == b'/' && at > 0)
    };
    let (name, rest) = tag.split_at(tag.bytes().enumerate().position(is_name_end).unwrap_or(tag.len()));
    (name, &rest[..memchr::memchr(b'<', rest.as_bytes()).unwrap_or(rest.len())])
}

fn is_node(name: &str, attributes: &str) -> bool {
    name == "node" || (name.starts_with(char::is_alphabetic) && attributes.contains(" bounds=\"["))
}

/// Whether another dump starts inside `xml`, as when one is appended to a file that was cut off.
pub fn starts_again(xml: &str) -> bool {
    // Only `--windows` has several hierarchies, each straight inside a window's tag.
    let is_in_window = |at: usize| {
        xml[..at]
            .rfind('<')
            .is_some_and(|tag| xml[tag..].starts_with("<window") && xml[..at].trim_end().ends_with('>'))
    };
    xml.match_indices('<').skip(1).any(|(at, _)| {
        let tag = &xml[at + 1..];
        tag.starts_with("?xml")
            || tag.starts_with("displays")
            || (tag.starts_with("hierarchy") && !is_in_window(at))
    })
}

/// Refuses a dump that the text around it discredits.
pub fn check(before: &str, after: &str) -> Result<(), Fault> {
    if find_start(after).is_some() {
        return Err(Fault::SeveralDumps);
    }
    uiautomator_error(before)
        .or_else(|| uiautomator_error(after))
        .map_or(Ok(()), |cause| Err(Fault::Stale(cause)))
}

/// The first failure that uiautomator, or the shell that ran it, reports in `log`.
pub fn uiautomator_error(log: &str) -> Option<&'static Fault> {
    log.lines()
        .map(|line| line.trim_matches(|char: char| char.is_whitespace() || char == '\u{feff}'))
        .find_map(|line| {
            // PowerShell puts the program's name before each line of its stderr.
            if line.contains("ERROR: could not get idle state") {
                Some(&Fault::NotIdle)
            } else if line.contains("ERROR: null root node") {
                Some(&Fault::NullRoot)
            } else if line.starts_with("ERROR:") {
                Some(&Fault::OtherError)
            } else {
                (line.ends_with("Killed") || line.starts_with("Killed ") || line.contains(" Killed  "))
                    .then_some(&Fault::Killed)
            }
        })
}

/// Says what `text`, which holds no dump, is instead.
pub fn diagnose(text: &str) -> Fault {
    /// Every kind of file below gives itself away in its first lines.
    const HEAD: usize = 8192;
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let head = &text[..text.floor_char_boundary(HEAD)];
    let has = |needle: &str| head.contains(needle);
    if head.is_empty() {
        Fault::Empty
    } else if has("PNG\r") || has("JFIF\0") || has("Exif\0") || has("WEBPVP8") {
        Fault::NotADump("an image")
    } else if has("<\0?\0x\0m\0l") || has("<\0h\0i\0e") {
        Fault::NotADump("UTF-16 read as UTF-8 (pass the file's bytes, with its byte order mark)")
    } else if has("\0") {
        Fault::NotADump("a binary file")
    } else if has("schemas.android.com/apk/res") || has("android:layout_") {
        Fault::NotADump("a layout or other resource file from an app's source")
    } else if ["<html", "<!doctype html"].iter().any(|tag| head.to_ascii_lowercase().contains(tag)) {
        Fault::NotADump("an HTML page")
    } else if head.starts_with(['{', '"']) || has("=\\\"") {
        Fault::NotADump("JSON (take the XML out of it first)")
    } else if head.starts_with("<?xml") && head.matches('>').count() <= 1 {
        Fault::CutOff
    } else if head.starts_with('<') {
        Fault::NotADump("other XML")
    } else if let Some(&fault) = uiautomator_error(head) {
        fault
    } else if has("dumped to:") {
        Fault::StatusLineOnly
    } else if head.lines().any(|line| line.starts_with("adb: ") || line.starts_with("error: ")) {
        Fault::AdbError
    } else if has("java.lang.") || has("Exception") {
        Fault::Killed
    } else {
        Fault::NotADump("plain text")
    }
}
