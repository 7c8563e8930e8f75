//! The one function that both back ends expose.
//!
//! A call is a small JSON request and up to two inputs, which cross as they are. The reply is one string:
//! the text itself, or JSON where the result is data. Keeping the boundary this narrow is what lets the
//! WebAssembly build run without a Node-API emulator.

mod refusal;
mod request;

pub use crate::dump::Input;
pub use refusal::Refusal;

use crate::capture;
use crate::class::short_type;
use crate::dump::{Dump, Source, admit};
use crate::geometry::Rect;
use crate::measure::measure;
use crate::render;
use crate::screen::{Caps, Screen};
use request::{Listing, Request};
use serde::Serialize;

pub fn call(request: &str, [first, _second]: [Input; 2]) -> Result<String, Refusal> {
    match serde_json::from_str(request).map_err(Refusal::bad_option)? {
        Request::Admit { bytes } => Ok(admit(bytes as usize).map(|()| String::new())?),
        Request::Compact(options) => compact(&Source::decode(first)?, &options),
        Request::ParseScreen {} => data(first, |dump| json(&render::objects(&Screen::new(dump, Caps::NONE)))),
        Request::Measure { raw_chars, compact_chars, chars_per_token } => {
            Ok(json(&measure(raw_chars, compact_chars, chars_per_token)))
        }
        Request::CountChars {} => Ok(json(&Source::decode(first)?.text().encode_utf16().count())),
        Request::CaptureLine { nonce, windows } => Ok(capture::shell_line(&nonce, windows)),
        Request::CaptureReply(outcome) => Ok(json(&capture::read_reply(&outcome, &Source::decode(first)?)?)),
        Request::ParseCentre {} => {
            let bounds = Rect::parse(Source::decode(first)?.text()).filter(|bounds| !bounds.is_empty());
            Ok(json(&bounds.map(Rect::centre)))
        }
        Request::ShortType {} => Ok(short_type(Source::decode(first)?.text()).into_owned()),
    }
}

fn compact(source: &Source, options: &Listing) -> Result<String, Refusal> {
    Ok(match Dump::read(source)? {
        Ok(dump) => render::listing(&Screen::new(&dump, options.caps()), options.format),
        Err(fault) => render::failure(Some(fault).filter(|_| !source.text().is_empty())),
    })
}

/// Data has no line on which to say that it is incomplete, so that is a refusal too.
fn data(input: Input, write: impl FnOnce(&Dump) -> String) -> Result<String, Refusal> {
    let source = Source::decode(input)?;
    let dump = Dump::read(&source)??;
    let reply = write(&dump);
    match dump.flaw {
        Some(flaw) => Err(Refusal::incomplete(flaw, reply)),
        None => Ok(reply),
    }
}

/// Nothing that we serialise can fail to: there are no maps and no fallible fields.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
