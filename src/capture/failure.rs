//! Why an attempt gave no dump. Each message names the cause and the next step.

use super::Outcome;
use crate::dump::Fault;
use crate::text::{clean, prefix};
use std::fmt::{self, Display, Formatter};

#[derive(Debug)]
pub enum Failure {
    Dump(Fault),
    /// With its own words.
    Uiautomator(String),
    NotWritten,
    Lost,
    Timeout(f64),
    NoAdb,
    NoDevice,
    UnknownSerial(String),
    SeveralDevices(Vec<String>),
    Unauthorized,
    Offline,
    Adb(String),
    Shell(String),
}

impl Failure {
    pub fn uiautomator_said(log: &str) -> Failure {
        Failure::Uiautomator(quotable(log))
    }

    /// Why the line never got as far as uiautomator's status.
    pub fn of_transport(outcome: &Outcome) -> Failure {
        // adb announces with a `*` that it is starting its server.
        let said = outcome.stderr.lines().filter(|line| !line.starts_with('*')).collect::<Vec<_>>().join(" ");
        let has = |words: &str| said.contains(words);
        if said.trim().is_empty() {
            Failure::Lost
        } else if !outcome.is_adb {
            Failure::Shell(quotable(&said))
        } else if has("more than one") {
            let serials = outcome.devices.lines().filter_map(|line| line.split_once('\t'));
            Failure::SeveralDevices(
                serials.map(|(serial, state)| quotable(&format!("{serial} ({})", state.trim()))).collect(),
            )
        } else if has("no devices") {
            Failure::NoDevice
        } else if has("unauthorized") || has("still authorizing") {
            Failure::Unauthorized
        } else if has("device offline") || has("still connecting") {
            Failure::Offline
        } else if let Some((serial, _)) =
            said.split_once("device '").and_then(|(_, rest)| rest.split_once("' not found"))
        {
            Failure::UnknownSerial(quotable(serial))
        } else if has("error: closed") {
            Failure::Lost
        } else {
            Failure::Adb(quotable(&said))
        }
    }

    /// Whether trying again may help.
    pub fn passes(&self) -> bool {
        matches!(self, Failure::Dump(Fault::NotIdle | Fault::NullRoot | Fault::Killed))
    }

    pub fn code(&self) -> &'static str {
        match self {
            Failure::Dump(fault) => fault.code(),
            Failure::Uiautomator(_) => Fault::OtherError.code(),
            Failure::NotWritten => "NOT_WRITTEN",
            Failure::Lost => "DEVICE_LOST",
            Failure::Timeout(_) => "TIMEOUT",
            Failure::NoAdb => "NO_ADB",
            Failure::NoDevice | Failure::UnknownSerial(_) => "NO_DEVICE",
            Failure::SeveralDevices(_) => "SEVERAL_DEVICES",
            Failure::Unauthorized => "UNAUTHORIZED",
            Failure::Offline => "OFFLINE",
            Failure::Adb(_) => Fault::AdbError.code(),
            Failure::Shell(_) => "SHELL_FAILED",
        }
    }
}

/// Another program's words, as one short line.
fn quotable(words: &str) -> String {
    const MAX_CHARS: usize = 200;
    prefix(&clean(words), MAX_CHARS).to_owned()
}

impl Display for Failure {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Failure::Dump(fault) => fault.fmt(out),
            Failure::Uiautomator(said) => {
                write!(out, "uiautomator failed ({said}); check that it runs in the phone's shell")
            }
            Failure::NotWritten => write!(
                out,
                "uiautomator reported success but wrote no file; unlock the phone, check its free space, or dump without --windows"
            ),
            Failure::Lost => write!(
                out,
                "the connection to the device was lost during the dump; reconnect it and dump again"
            ),
            Failure::Timeout(milliseconds) => write!(
                out,
                "timed out after {milliseconds} ms without an answer from the device; check that it responds, or allow more time"
            ),
            Failure::NoAdb => write!(
                out,
                "adb was not found on PATH; install Android's platform tools (in Termux: `pkg install android-tools`)"
            ),
            Failure::NoDevice => {
                write!(out, "no device is connected; plug one in with USB debugging on, or use `adb connect`")
            }
            Failure::UnknownSerial(serial) => {
                write!(out, "device '{serial}' not found; `adb devices` lists the connected ones")
            }
            Failure::SeveralDevices(devices) => {
                write!(
                    out,
                    "more than one device is connected: {}; choose one with -s or ANDROID_SERIAL",
                    devices.join(", ")
                )
            }
            Failure::Unauthorized => {
                write!(out, "the device is unauthorized; unlock it and accept the USB debugging prompt")
            }
            Failure::Offline => {
                write!(out, "the device is offline; run `adb reconnect offline`, or connect it again")
            }
            Failure::Adb(said) => write!(out, "adb failed ({said}); check the connection with `adb devices`"),
            Failure::Shell(said) => {
                write!(out, "the phone's shell could not be reached ({said}); check root or Shizuku access")
            }
        }
    }
}
