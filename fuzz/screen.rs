//! Feeds any bytes to the reader and the row rules. docs/architecture.md says how to run it.

#![no_main]

use compact_ui::api::{Input, call, compact};
use serde_json::Value;

/// The reply, or as much of one as a damaged dump gives.
fn ask(request: &str, first: &[u8], second: &[u8]) -> Option<String> {
    let reply = call(request, Input::Bytes(first), Some(Input::Bytes(second)));
    reply.map_or_else(|refusal| refusal.partial, Some)
}

fn numbers(value: &Value) -> Vec<i64> {
    value.as_array().into_iter().flatten().filter_map(Value::as_i64).collect()
}

fn is_row(line: &str) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    first == "-"
        || first.split_once(',').is_some_and(|(x, y)| x.parse::<i64>().is_ok() && y.parse::<i64>().is_ok())
}

libfuzzer_sys::fuzz_target!(|dump: &[u8]| {
    ask(r#"{"listElements":{}}"#, dump, b"");
    ask(r#"{"find":{}}"#, dump, b"a");
    ask(r#"{"draw":{}}"#, dump, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x04\x38\0\0\x09\x60\x08\x06");
    ask(r#"{"diff":{}}"#, dump, include_bytes!("../fixtures/dialog.xml"));
    ask(r#"{"diff":{"maxLine":8,"maxLabel":8,"maxText":1}}"#, dump, include_bytes!("../fixtures/login.xml"));
    let Some(screen) = ask(r#"{"parseScreen":{}}"#, dump, b"") else { return };
    let screen: Value = serde_json::from_str(&screen).expect("JSON");
    let rows = screen["rows"].as_array().expect("rows");
    for row in rows {
        if let ([x, y], [left, top, right, bottom]) =
            (&numbers(&row["point"])[..], &numbers(&row["bounds"])[..])
        {
            assert!((*left.max(&0)..*right).contains(x) && (*top.max(&0)..*bottom).contains(y), "{row}");
        }
    }
    let flags: usize = rows.iter().filter_map(|row| row["flags"].as_array()).map(Vec::len).sum();
    for options in ["{}", r#"{"format":"lean"}"#] {
        let options = serde_json::from_str(options).expect("options");
        let listing = compact(Input::Bytes(dump), &options).expect("a listing");
        let is_flag = |rest: &&str| {
            rest.split_once(']').is_some_and(|(name, _)| {
                !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase())
            })
        };
        assert_eq!(listing.lines().filter(|line| is_row(line)).count(), rows.len(), "{listing}");
        assert_eq!(listing.split('[').skip(1).filter(is_flag).count(), flags, "{listing}");
        assert!(!listing.contains(|char: char| char.is_control() && char != '\n'), "{listing}");
    }
});
