//! The native back end: [`api::call`] through Node-API.

use crate::api::{self, Input};
use napi::bindgen_prelude::{Either, Function};
use napi_derive::napi;

/// A string arrives as its UTF-16 units, which V8 copies out several times faster than it encodes UTF-8.
type JsInput<'a> = Option<Either<&'a [u16], &'a [u8]>>;

fn input<'a>(value: &'a JsInput) -> Option<Input<'a>> {
    value.as_ref().map(|value| match value {
        Either::A(units) => Input::Utf16(units),
        Either::B(bytes) => Input::Bytes(bytes),
    })
}

/// Gives the reply, or a refusal's JSON in an array.
#[napi(catch_unwind)]
#[cfg_attr(test, allow(dead_code))]
pub fn call(
    request: String,
    first: JsInput,
    second: JsInput,
    host: Option<Function<String, String>>,
) -> Either<String, Vec<String>> {
    // An empty answer does not parse, which the patcher reports as a failed file operation.
    let ask =
        |question: &str| host.as_ref().and_then(|host| host.call(question.into()).ok()).unwrap_or_default();
    match api::call(&request, [input(&first), input(&second)], &ask) {
        Ok(reply) => Either::A(reply),
        Err(refusal) => Either::B(vec![refusal.to_json()]),
    }
}
