//! The native back end: [`api`] through Node-API. `lib/native.js` is the other half.

#![cfg_attr(test, allow(dead_code))]

use crate::api::{self, Input, ListingOptions, Refusal};
use crate::measure::{self, Savings};
use crate::render::Format;
use napi::bindgen_prelude::{Either, Either3, Function, Utf16String};
use napi::{Env, Error, JsString, Status};
use napi_derive::napi;

/// A string is taken as its UTF-16 units, which V8 copies out several times faster than it encodes UTF-8.
/// `lib/native.js` does that copying itself, unless the string is huge.
type JsInput<'a> = Option<Either3<&'a [u16], &'a [u8], Utf16String>>;

fn input<'a>(value: &'a JsInput) -> Input<'a> {
    match value {
        Some(Either3::A(units)) => Input::Utf16(units),
        Some(Either3::B(bytes)) => Input::Bytes(bytes),
        Some(Either3::C(string)) => Input::Utf16(string),
        None => Input::Bytes(&[]),
    }
}

#[napi(object, object_to_js = false)]
#[derive(Default)]
pub struct CompactOptions {
    pub format: Option<String>,
    pub max_text: Option<u32>,
    pub max_label: Option<u32>,
    pub max_line: Option<u32>,
}

impl CompactOptions {
    fn listing(self) -> Result<ListingOptions, Refusal> {
        let format = match self.format.as_deref() {
            None | Some("compact") => Format::Compact,
            Some("lean") => Format::Lean,
            Some(other) => {
                return Err(Refusal::bad_option(format!(
                    "format must be 'compact' or 'lean', not '{other}'"
                )));
            }
        };
        let [max_text, max_label, max_line] =
            [self.max_text, self.max_label, self.max_line].map(|cap| cap.map(|cap| cap as usize));
        Ok(ListingOptions { format, max_text, max_label, max_line })
    }
}

/// The list of a dump. Throws a `RangeError` on a bad option, or past a limit.
#[napi(catch_unwind)]
pub fn compact_ui_xml(env: &Env, xml: JsInput, options: Option<CompactOptions>) -> napi::Result<String> {
    let list = options.unwrap_or_default().listing().and_then(|options| api::compact(input(&xml), &options));
    list.or_else(|refusal| {
        env.throw_range_error(&refusal.message, Some(refusal.code))?;
        Err(Error::from_status(Status::PendingException))
    })
}

#[napi(object, object_from_js = false)]
pub struct Measurement {
    pub raw_chars: f64,
    pub compact_chars: f64,
    pub raw_tokens: f64,
    pub compact_tokens: f64,
    pub saved_percent: f64,
}

type Measured<'a> = Option<Either<JsString<'a>, &'a [u8]>>;

/// What compacting saved. It reads only the two lengths.
#[napi(catch_unwind)]
pub fn measure(xml: Measured, compact: Measured, chars_per_token: Option<f64>) -> napi::Result<Measurement> {
    let length = |value: Measured| match value {
        Some(Either::A(string)) => string.utf16_len(),
        Some(Either::B(bytes)) => Ok(bytes.len()),
        None => Ok(0),
    };
    let Savings { raw_chars, compact_chars, raw_tokens, compact_tokens, saved_percent } =
        measure::measure(length(xml)? as f64, length(compact)? as f64, chars_per_token);
    Ok(Measurement { raw_chars, compact_chars, raw_tokens, compact_tokens, saved_percent })
}

/// Gives the reply, or a refusal's JSON in an array.
#[napi(catch_unwind)]
pub fn call(request: String, subject: JsInput, companion: JsInput) -> Either<String, Vec<String>> {
    match api::call(&request, input(&subject), companion.is_some().then(|| input(&companion))) {
        Ok(reply) => Either::A(reply),
        Err(refusal) => Either::B(vec![refusal.to_json()]),
    }
}

#[napi(catch_unwind)]
pub fn call_patcher(request: String, host: Function<String, String>) -> napi::Result<String> {
    // An empty answer does not parse, which the patcher reports as a failed file operation.
    let ask = |question: &str| host.call(question.into()).unwrap_or_default();
    api::call_patcher(&request, &ask).map_err(|refusal| Error::from_reason(refusal.message))
}
