//! Version 1.0's estimate of what compacting saves.

use serde::Serialize;

const CHARS_PER_TOKEN: f64 = 3.5;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Savings {
    pub raw_chars: f64,
    pub compact_chars: f64,
    pub raw_tokens: f64,
    pub compact_tokens: f64,
    pub saved_percent: f64,
}

pub fn measure(raw_chars: f64, compact_chars: f64, chars_per_token: Option<f64>) -> Savings {
    let tokens = |chars: f64| (chars / chars_per_token.unwrap_or(CHARS_PER_TOKEN)).round();
    Savings {
        raw_chars,
        compact_chars,
        raw_tokens: tokens(raw_chars),
        compact_tokens: tokens(compact_chars),
        saved_percent: if raw_chars == 0.0 {
            0.0
        } else {
            to_tenths(100.0 * (1.0 - compact_chars / raw_chars))
        },
    }
}

/// JavaScript's `Number(value.toFixed(1))`. A product that looks like a tie may have been rounded up to one,
/// which `mul_add` shows, since it rounds only once.
fn to_tenths(value: f64) -> f64 {
    let tenths = value.abs() * 10.0;
    let is_false_tie = tenths.fract() == 0.5 && value.abs().mul_add(10.0, -tenths) < 0.0;
    (if is_false_tie { tenths.floor() } else { tenths.round() } / 10.0).copysign(value)
}
