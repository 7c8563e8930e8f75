//! Version 1.0's estimate of what compacting saves.

use serde::Serialize;

const CHARS_PER_TOKEN: f64 = 3.5;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Savings {
    raw_chars: f64,
    compact_chars: f64,
    raw_tokens: f64,
    compact_tokens: f64,
    saved_percent: f64,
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

/// JavaScript's `Number(value.toFixed(1))`. Rust's formatter agrees with it except on exact ties,
/// which it rounds to even, and only quarters can tie.
fn to_tenths(value: f64) -> f64 {
    if (value * 4.0).fract() == 0.0 {
        return (value * 10.0).round() / 10.0;
    }
    format!("{value:.1}").parse().unwrap_or(value)
}
