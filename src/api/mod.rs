//! What both back ends expose.
//!
//! [`compact`] is the hot path, and has typed exports of its own. The rest goes through [`call`]: a small JSON
//! request and up to two inputs, which cross as they are. The reply is one string: the text itself, or JSON
//! where the result is data. Keeping the boundary this narrow is what lets the WebAssembly build run without
//! a Node-API emulator.

mod device;
mod host;
mod patcher;
mod refusal;
mod request;
mod screens;

pub use crate::dump::Input;
pub use patcher::call_patcher;
pub use refusal::Refusal;
pub use request::ListingOptions;
pub use screens::compact;

use crate::class::short_type;
use crate::dump::DumpText;
use crate::geometry::Rect;
use request::Request;
use serde::Serialize;

/// `subject` is the dump, or other text, that the request is about. Some requests need a `companion` beside it:
/// a query, an earlier dump or a screenshot.
pub fn call(request: &str, subject: Input, companion: Option<Input>) -> Result<String, Refusal> {
    let screenshot = companion.and_then(Input::bytes);
    let companion = companion.unwrap_or(Input::Bytes(&[]));
    match serde_json::from_str(request).map_err(Refusal::bad_option)? {
        Request::Find(options) => Ok(screens::find(subject, companion, &options)?.text),
        Request::FindRows(options) => screens::find_rows(subject, companion, &options),
        Request::Report(request) => screens::report(&request, subject, companion),
        Request::Diff(options) => Ok(screens::diff(companion, subject, &options)?.text),
        Request::ParseScreen {} => screens::parse(subject),
        Request::ListElements(options) => screens::list_elements(subject, &options),
        Request::Draw(options) => screens::draw(subject, screenshot, &options),
        Request::ParseCentre {} => {
            let bounds = Rect::parse(DumpText::decode(subject)?.text()).filter(|bounds| !bounds.is_empty());
            Ok(json(&bounds.map(Rect::centre)))
        }
        Request::ShortType {} => Ok(short_type(DumpText::decode(subject)?.text()).into_owned()),
        Request::Device(request) => device::answer(request, [subject, companion]),
    }
}

/// Nothing that we serialise can fail to: there are no maps and no fallible fields.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
