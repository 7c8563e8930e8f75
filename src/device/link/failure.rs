//! Why a phone gave no dump, or took no action. Each message names the cause and the next step.

use super::errand::{Reply, Stop};
use crate::device::shell::LINE_START;
use crate::dump::{Fault, Limit};
use crate::text::{clean, prefix};
use std::fmt::{self, Display, Formatter};

/// Each string is another program's words, made [`quotable`].
#[derive(Clone, Debug, PartialEq)]
pub enum LinkFailure {
    Dump(Fault),
    Limit(Limit),
    Uiautomator(String),
    NotWritten,
    InputRefused,
    Command(String),
    Server(String),
    NoImage(String),
    NoImageWithoutAdb,
    Busy,
    Lost,
    Timeout(f64),
    Cancelled,
    NoAdb,
    NoDevice,
    UnknownSerial(String),
    SeveralDevices(Vec<String>),
    Unauthorized,
    Offline,
    Adb(String),
    ShellRefused(String),
    Shell(String),
}

impl LinkFailure {
    pub(super) fn stopped(stop: Stop, timeout_ms: f64) -> LinkFailure {
        match stop {
            Stop::Timeout => LinkFailure::Timeout(timeout_ms),
            Stop::Cancel => LinkFailure::Cancelled,
        }
    }

    /// Why nothing came back from the phone's shell.
    pub(super) fn of_transport(reply: &Reply, is_adb: bool) -> LinkFailure {
        // adb announces with a `*` that it is starting its server.
        let said = reply.stderr.lines().filter(|line| !line.starts_with('*')).collect::<Vec<_>>().join(" ");
        let has = |words: &str| said.contains(words);
        if reply.is_too_large {
            LinkFailure::Limit(Limit::Size)
        } else if reply.is_program_missing {
            LinkFailure::NoAdb
        } else if said.trim().is_empty() {
            LinkFailure::Lost
        } else if !is_adb {
            // An exception may quote the line, and the line what was to be typed.
            let said = said.split(LINE_START).next().unwrap_or_default();
            let is_refusal = said.contains("Permission denied")
                || said.contains("ECONNREFUSED")
                || said.contains("ENOENT");
            (if is_refusal { LinkFailure::ShellRefused } else { LinkFailure::Shell })(quotable(said))
        } else if has("more than one") {
            let serials = reply.devices.lines().filter_map(|line| line.split_once('\t'));
            LinkFailure::SeveralDevices(
                serials.map(|(serial, state)| quotable(&format!("{serial} ({})", state.trim()))).collect(),
            )
        } else if has("no devices") {
            LinkFailure::NoDevice
        } else if has("unauthorized") || has("still authorizing") {
            LinkFailure::Unauthorized
        } else if has("device offline") || has("still connecting") {
            LinkFailure::Offline
        } else if let Some((serial, _)) =
            said.split_once("device '").and_then(|(_, rest)| rest.split_once("' not found"))
        {
            LinkFailure::UnknownSerial(quotable(serial))
        } else if has("error: closed") {
            LinkFailure::Lost
        } else {
            LinkFailure::Adb(quotable(&said))
        }
    }

    /// Whether the line surely did not reach the phone.
    pub fn is_unreachable(&self) -> bool {
        use LinkFailure::*;
        matches!(
            self,
            NoAdb
                | NoDevice
                | UnknownSerial(_)
                | SeveralDevices(_)
                | Unauthorized
                | Offline
                | ShellRefused(_)
        )
    }

    /// Whether the call itself is over.
    pub fn is_stop(&self) -> bool {
        matches!(self, LinkFailure::Timeout(_) | LinkFailure::Cancelled)
    }

    /// Whether another capture may do better.
    pub fn is_temporary(&self) -> bool {
        matches!(self, LinkFailure::Dump(Fault::NotIdle | Fault::NullRoot | Fault::Killed))
    }

    /// The same failure without other programs' words, which may repeat a password.
    pub(super) fn without_quotes(self) -> LinkFailure {
        let withheld = || String::from("its words are withheld, since they may hold the password");
        match self {
            LinkFailure::Command(_) => LinkFailure::Command(withheld()),
            LinkFailure::Adb(_) => LinkFailure::Adb(withheld()),
            LinkFailure::Shell(_) => LinkFailure::Shell(withheld()),
            LinkFailure::ShellRefused(_) => LinkFailure::ShellRefused(withheld()),
            other => other,
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            LinkFailure::Dump(fault) => fault.code(),
            LinkFailure::Limit(limit) => limit.code(),
            LinkFailure::Uiautomator(_) => Fault::OtherError.code(),
            LinkFailure::NotWritten => "NOT_WRITTEN",
            LinkFailure::InputRefused => "INPUT_REFUSED",
            LinkFailure::Command(_) => "COMMAND_FAILED",
            LinkFailure::Server(_) => "SERVER_FAILED",
            LinkFailure::NoImage(_) | LinkFailure::NoImageWithoutAdb => "NO_SCREENSHOT",
            LinkFailure::Busy => "BUSY",
            LinkFailure::Lost => "DEVICE_LOST",
            LinkFailure::Timeout(_) => "TIMEOUT",
            LinkFailure::Cancelled => "CANCELLED",
            LinkFailure::NoAdb => "NO_ADB",
            LinkFailure::NoDevice | LinkFailure::UnknownSerial(_) => "NO_DEVICE",
            LinkFailure::SeveralDevices(_) => "SEVERAL_DEVICES",
            LinkFailure::Unauthorized => "UNAUTHORIZED",
            LinkFailure::Offline => "OFFLINE",
            LinkFailure::Adb(_) => Fault::AdbError.code(),
            LinkFailure::ShellRefused(_) | LinkFailure::Shell(_) => "SHELL_FAILED",
        }
    }
}

/// Another program's words, as one short line.
pub(super) fn quotable(words: &str) -> String {
    const MAX_CHARS: usize = 200;
    prefix(&clean(words), MAX_CHARS).to_owned()
}

impl Display for LinkFailure {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            LinkFailure::Dump(fault) => fault.fmt(out),
            LinkFailure::Uiautomator(said) => {
                write!(out, "uiautomator failed ({said}); check that it runs in the phone's shell")
            }
            LinkFailure::NotWritten => write!(
                out,
                "uiautomator reported success but wrote no file; unlock the phone, check its free space, or dump without --windows"
            ),
            LinkFailure::Limit(limit) => limit.fmt(out),
            LinkFailure::InputRefused => write!(
                out,
                "the phone refuses taps and keys from its shell (INJECT_EVENTS); on MIUI and HyperOS, turn on \
                 \"USB debugging (Security settings)\" in Developer options and reboot"
            ),
            LinkFailure::Command(said) => {
                write!(out, "a command failed on the phone ({said}); check that it runs in the phone's shell")
            }
            LinkFailure::Server(said) => {
                write!(
                    out,
                    "uiautomator2's server failed ({said}); restart it, or stop it (see docs/server.md)"
                )
            }
            LinkFailure::NoImage(said) => {
                write!(
                    out,
                    "screencap gave no image ({said}); unlock the phone, and leave any page that forbids screenshots"
                )
            }
            LinkFailure::NoImageWithoutAdb => {
                write!(
                    out,
                    "a screenshot needs adb, since `run` carries only text; open the device with a serial instead"
                )
            }
            LinkFailure::Busy => write!(
                out,
                "the phone is still busy with an earlier call, which was cancelled or lost; wait, and look again"
            ),
            LinkFailure::Cancelled => write!(out, "the call was cancelled"),
            LinkFailure::Lost => {
                write!(out, "the connection to the device was lost; reconnect it and look again")
            }
            LinkFailure::Timeout(milliseconds) => write!(
                out,
                "timed out after {milliseconds} ms without an answer from the device; check that it responds, or allow more time"
            ),
            LinkFailure::NoAdb => write!(
                out,
                "adb was not found on PATH; install Android's platform tools (in Termux: `pkg install android-tools`)"
            ),
            LinkFailure::NoDevice => {
                write!(out, "no device is connected; plug one in with USB debugging on, or use `adb connect`")
            }
            LinkFailure::UnknownSerial(serial) => {
                write!(out, "device '{serial}' not found; `adb devices` lists the connected ones")
            }
            LinkFailure::SeveralDevices(devices) => {
                write!(
                    out,
                    "more than one device is connected: {}; choose one with -s or ANDROID_SERIAL",
                    devices.join(", ")
                )
            }
            LinkFailure::Unauthorized => {
                write!(out, "the device is unauthorized; unlock it and accept the USB debugging prompt")
            }
            LinkFailure::Offline => {
                write!(out, "the device is offline; run `adb reconnect offline`, or connect it again")
            }
            LinkFailure::Adb(said) => {
                write!(out, "adb failed ({said}); check the connection with `adb devices`")
            }
            LinkFailure::ShellRefused(said) | LinkFailure::Shell(said) => {
                write!(out, "the phone's shell could not be reached ({said}); check root or Shizuku access")
            }
        }
    }
}
