//! What JavaScript can ask for. It checks the types; the defaults are here.

use crate::capture::Outcome;
use crate::render::Format;
use crate::screen::Caps;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Admit { bytes: f64 },
    Compact(Listing),
    ParseScreen {},
    Measure { raw_chars: f64, compact_chars: f64, chars_per_token: Option<f64> },
    CountChars {},
    CaptureLine { nonce: String, windows: bool },
    CaptureReply(Outcome),
    ParseCentre {},
    ShortType {},
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    #[serde(default)]
    pub format: Format,
    max_text: Option<usize>,
    max_label: Option<usize>,
    max_line: Option<usize>,
}

impl Listing {
    pub fn caps(&self) -> Caps {
        Caps {
            text: self.max_text.unwrap_or(Caps::DEFAULT.text),
            label: self.max_label.unwrap_or(Caps::DEFAULT.label),
            line: self.max_line.unwrap_or(Caps::DEFAULT.line),
        }
    }
}
