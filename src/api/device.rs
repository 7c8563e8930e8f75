//! The requests that talk to a phone.

use super::{Refusal, json};
use crate::capture::{self, Outcome};
use crate::dump::{Input, Source};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    CaptureLine {
        nonce: String,
        windows: bool,
    },
    /// The input is what the line printed.
    CaptureReply(Outcome),
}

pub fn answer(request: Request, [first, _]: [Input; 2]) -> Result<String, Refusal> {
    match request {
        Request::CaptureLine { nonce, windows } => Ok(capture::shell_line(&nonce, windows)),
        Request::CaptureReply(outcome) => Ok(json(&capture::read_reply(&outcome, &Source::decode(first)?)?)),
    }
}
