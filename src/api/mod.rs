//! The one function that both back ends expose.
//!
//! A call is a small JSON request and up to two inputs, which cross as they are. The reply is one string:
//! the text itself, or JSON where the result is data. Keeping the boundary this narrow is what lets the
//! WebAssembly build run without a Node-API emulator.

mod device;
mod host;
mod patcher;
mod refusal;
mod request;
mod screens;

pub use crate::dump::Input;
pub use refusal::Refusal;

use crate::class::short_type;
use crate::dump::{DumpText, check_size};
use crate::geometry::Rect;
use crate::measure::measure;
use host::Ask;
use request::Request;
use serde::Serialize;

pub fn call(request: &str, inputs: [Option<Input>; 2], ask: Ask) -> Result<String, Refusal> {
    let [first, second] = inputs.map(|input| input.unwrap_or(Input::Bytes(&[])));
    match serde_json::from_str(request).map_err(Refusal::bad_option)? {
        Request::Compact(options) => screens::compact(first, &options),
        Request::Find(options) => Ok(screens::find(first, second, &options)?.text),
        Request::FindRows(options) => screens::find_rows(first, second, &options),
        Request::Report(request) => Ok(json(&screens::report(&request, first, second)?)),
        Request::Diff(options) => Ok(screens::diff(first, second, &options)?.text),
        Request::ParseScreen {} => screens::parse(first),
        Request::ListElements(options) => screens::list_elements(first, &options),
        Request::Draw(options) => screens::draw(first, inputs[1].and_then(Input::bytes), &options),
        Request::Measure { raw_chars, compact_chars, chars_per_token } => {
            Ok(json(&measure(raw_chars, compact_chars, chars_per_token)))
        }
        Request::ParseCentre {} => {
            let bounds = Rect::parse(DumpText::decode(first)?.text()).filter(|bounds| !bounds.is_empty());
            Ok(json(&bounds.map(Rect::centre)))
        }
        Request::ShortType {} => Ok(short_type(DumpText::decode(first)?.text()).into_owned()),
        Request::Device(request) => device::answer(request, [first, second]),
        Request::Patcher(request) => Ok(patcher::answer(request, ask)),
        Request::Admit { bytes } => Ok(check_size(bytes as usize).map(|()| String::new())?),
        Request::CountChars {} => Ok(json(&DumpText::decode(first)?.utf16_length())),
    }
}

/// Nothing that we serialise can fail to: there are no maps and no fallible fields.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
