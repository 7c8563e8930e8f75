//! An error on its way to becoming a JavaScript exception.

use crate::dump::{Fault, Flaw, Limit};
use serde::Serialize;
use std::fmt::Display;

#[derive(Debug, Serialize)]
pub struct Refusal {
    /// Whether it is a `RangeError` rather than a plain `Error`.
    pub range: bool,
    pub code: &'static str,
    pub message: String,
    /// The reply for as much of the dump as could be read.
    pub partial: Option<String>,
}

impl Refusal {
    pub(super) fn new(code: &'static str, message: impl Display) -> Refusal {
        Refusal { range: false, code, message: message.to_string(), partial: None }
    }

    pub(crate) fn bad_option(message: impl Display) -> Refusal {
        Refusal { range: true, ..Refusal::new("BAD_OPTION", message) }
    }

    pub(super) fn incomplete(flaw: Flaw, partial: String) -> Refusal {
        Refusal { partial: Some(partial), ..Refusal::new(flaw.code(), flaw) }
    }

    pub fn to_json(&self) -> String {
        super::json(self)
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Refusal {
        Refusal { range: true, ..Refusal::new(limit.code(), limit) }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::new(fault.code(), fault)
    }
}
