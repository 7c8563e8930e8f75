//! Checks what `adb exec-out screencap -p` gave.

use super::failure::quotable;
use super::{LinkFailure, Reply};

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";

/// Gives the offset of the image in `output`: a phone with two displays prints a warning before it.
/// `reply` is `None` for a device that has no adb.
pub fn check_screenshot(output: &[u8], reply: Option<&Reply>, timeout_ms: f64) -> Result<usize, LinkFailure> {
    let reply = reply.ok_or(LinkFailure::NoImageWithoutAdb)?;
    match (memchr::memmem::find(output, PNG_START), reply.stop) {
        (Some(start), _) if output.ends_with(PNG_END) => Ok(start),
        (_, Some(stop)) => Err(LinkFailure::stopped(stop, timeout_ms)),
        (Some(_), None) => Err(LinkFailure::Lost),
        (None, None) => Err(match LinkFailure::of_transport(reply, true) {
            LinkFailure::Lost if output.is_empty() => LinkFailure::NoImage("it printed nothing".into()),
            LinkFailure::Lost => LinkFailure::NoImage(quotable(&String::from_utf8_lossy(output))),
            failure => failure,
        }),
    }
}
