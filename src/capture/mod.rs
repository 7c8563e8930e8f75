//! One attempt at a fresh dump: the shell line to run on the phone, and what its reply means.
//! JavaScript carries the line there, through adb or through the DSH plugin's `run`.

mod failure;

use crate::dump::{Dump, Fault, Flaw, Input, Limit, Source, uiautomator_error};
use failure::Failure;
use serde::{Deserialize, Serialize};

const STATUS_MARK: &str = "@rc=";
const END_MARK: &str = "@end";

/// One line of ASCII, since the plugin's bridge sends it in an HTTP header. A file name that no earlier
/// attempt used means that a failed dump cannot leave us an old screen. The traps remove the file when
/// the connection drops, too.
pub fn shell_line(nonce: &str, windows: bool) -> String {
    let nonce: String = nonce.chars().filter(char::is_ascii_alphanumeric).collect();
    let flag = if windows { "--windows " } else { "" };
    format!(
        "f=/data/local/tmp/ui-{nonce}.xml; trap 'rm -f $f' EXIT; trap exit HUP INT TERM PIPE; \
         uiautomator dump {flag}$f 2>&1; echo \"{STATUS_MARK}$?\"; cat $f 2>/dev/null; rm -f $f; echo \"{END_MARK}\""
    )
}

/// How running the line went, its output aside.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Outcome {
    stderr: String,
    is_adb: bool,
    is_adb_missing: bool,
    /// The time limit in milliseconds, if it ran out.
    timed_out_after: Option<f64>,
    /// What `adb devices` prints, where the caller has asked it.
    devices: String,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply<'a> {
    Dump { xml: &'a str },
    Failure { code: &'static str, message: String, passes: bool },
}

pub fn read_reply<'a>(outcome: &Outcome, stdout: &'a Source) -> Result<Reply<'a>, Limit> {
    let failure = match find_dump(outcome, stdout.text()) {
        Ok(xml) => match Dump::read(&Source::decode(Input::Bytes(xml.as_bytes()))?)? {
            // What uiautomator leaves when it dies while writing.
            Ok(Dump { flaw: Some(Flaw::CutOff), .. }) | Err(Fault::CutOff) => Failure::Dump(Fault::Killed),
            Ok(_) => return Ok(Reply::Dump { xml }),
            Err(fault) => Failure::Dump(fault),
        },
        Err(failure) => failure,
    };
    Ok(Reply::Failure { code: failure.code(), message: failure.to_string(), passes: failure.passes() })
}

fn find_dump<'a>(outcome: &Outcome, stdout: &'a str) -> Result<&'a str, Failure> {
    if outcome.is_adb_missing {
        return Err(Failure::NoAdb);
    }
    if let Some(milliseconds) = outcome.timed_out_after {
        return Err(Failure::Timeout(milliseconds));
    }
    // The screen's text comes after the first mark and before the last, so it can forge neither.
    let Some((log, rest)) = stdout.split_once(STATUS_MARK) else {
        return Err(Failure::of_transport(outcome));
    };
    let (status, xml) = rest.split_once('\n').unwrap_or((rest, ""));
    let xml = xml.trim_end().strip_suffix(END_MARK).ok_or(Failure::Lost)?.trim();
    match (uiautomator_error(log), status.trim()) {
        (Some(Fault::OtherError), _) => Err(Failure::uiautomator_said(log)),
        (Some(&fault), _) => Err(Failure::Dump(fault)),
        (None, "0") if xml.is_empty() => Err(Failure::NotWritten),
        (None, "0") => Ok(xml),
        (None, "126" | "127") => Err(Failure::uiautomator_said(log)),
        (None, _) => Err(Failure::Dump(Fault::Killed)),
    }
}
