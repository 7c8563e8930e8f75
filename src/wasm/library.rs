//! The exports of `compact-ui.wasm`: all but the patcher. An option that was not given arrives as NaN.

use super::{set_reply, take, take_json};
use crate::api::{self, Input, ListingOptions};
use crate::measure::Savings;
use crate::render::Format;

const SUBJECT_SLOT: usize = 1;
const COMPANION_SLOT: usize = 2;

fn given(option: f64) -> Option<f64> {
    (!option.is_nan()).then_some(option)
}

#[unsafe(no_mangle)]
extern "C" fn compact_ui_xml(is_lean: bool, max_text: f64, max_label: f64, max_line: f64) -> i32 {
    let format = if is_lean { Format::Lean } else { Format::Compact };
    let [max_text, max_label, max_line] =
        [max_text, max_label, max_line].map(|cap| given(cap).map(|cap| cap as usize));
    let options = ListingOptions { format, max_text, max_label, max_line };
    set_reply(api::compact(Input::Bytes(&take(SUBJECT_SLOT).unwrap_or_default()), &options))
}

/// The reply is the three figures that JavaScript lacks, as doubles.
#[unsafe(no_mangle)]
extern "C" fn measure(raw_chars: f64, compact_chars: f64, chars_per_token: f64) {
    let Savings { raw_tokens, compact_tokens, saved_percent, .. } =
        crate::measure::measure(raw_chars, compact_chars, given(chars_per_token));
    set_reply(Ok([raw_tokens, compact_tokens, saved_percent].map(f64::to_le_bytes).concat()));
}

#[unsafe(no_mangle)]
extern "C" fn call() -> i32 {
    let (subject, companion) = (take(SUBJECT_SLOT).unwrap_or_default(), take(COMPANION_SLOT));
    set_reply(api::call(&take_json(), Input::Bytes(&subject), companion.as_deref().map(Input::Bytes)))
}
