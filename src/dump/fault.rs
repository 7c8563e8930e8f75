//! What can be wrong with a dump. Each message names the cause and the next step.

use std::fmt::{self, Display, Formatter};

/// Why the input holds no screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    NotIdle,
    NullRoot,
    Killed,
    /// An `ERROR:` line that is not one of the known ones.
    OtherError,
    /// adb's complaint, piped in where the dump should be.
    AdbError,
    StatusLineOnly,
    /// XML beside an error line.
    Stale(&'static Fault),
    NoNodes,
    CutOff,
    SeveralDumps,
    /// With what it seems to be instead.
    NotADump(&'static str),
}

impl Fault {
    pub fn code(self) -> &'static str {
        match self {
            Fault::Empty => "EMPTY_INPUT",
            Fault::NotIdle => "NOT_IDLE",
            Fault::NullRoot => "NULL_ROOT",
            Fault::Killed => "KILLED",
            Fault::OtherError => "DUMP_FAILED",
            Fault::AdbError => "ADB_FAILED",
            Fault::StatusLineOnly => "STATUS_LINE_ONLY",
            Fault::Stale(_) => "STALE_DUMP",
            Fault::NoNodes => "NO_NODES",
            Fault::CutOff => Flaw::CutOff.code(),
            Fault::SeveralDumps => "SEVERAL_DUMPS",
            Fault::NotADump(_) => "NOT_A_DUMP",
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Fault::Empty => "the input is empty, so the capture failed; dump the screen again",
            Fault::NotIdle => {
                "the screen never settled (uiautomator could not get idle state); \
                 pause the video, turn animations off, or take a screenshot instead; \
                 or capture through uiautomator2's server, at a risk (see docs/server.md)"
            }
            Fault::NullRoot => {
                "uiautomator found no active window (null root node); \
                 wake and unlock the phone, wait for the app to open, and dump again"
            }
            Fault::Killed => {
                "uiautomator was killed or crashed; \
                 stop any other client (Appium, uiautomator2, a second dump) and dump again; \
                 or capture through uiautomator2's server, at a risk (see docs/server.md)"
            }
            Fault::OtherError => {
                "uiautomator printed an error instead of a dump; read its output and dump again"
            }
            Fault::AdbError => {
                "this is an error from adb, not a dump; check the connection with `adb devices`"
            }
            Fault::StatusLineOnly => {
                "this is uiautomator's status line, not the dump; \
                 read the file that it names, or use `adb exec-out uiautomator dump /dev/tty`"
            }
            Fault::Stale(cause) => {
                return write!(out, "the XML is an old screen, left by an earlier dump: {cause}");
            }
            Fault::NoNodes => "the dump holds no nodes; wake and unlock the phone and dump again",
            Fault::CutOff => "the dump is cut off before its first node ends; dump the screen again",
            Fault::SeveralDumps => {
                "the input holds more than one dump; pass one screen (save with `>`, not `>>`)"
            }
            Fault::NotADump(what) => {
                return write!(
                    out,
                    "this is not a uiautomator dump but {what}; pass what `uiautomator dump` writes"
                );
            }
        })
    }
}

/// Why a screen that was read may not be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    Damaged,
    Garbled,
}

impl Flaw {
    pub fn code(self) -> &'static str {
        match self {
            Flaw::CutOff => "CUT_OFF",
            Flaw::Damaged => "DAMAGED",
            Flaw::Garbled => "GARBLED",
        }
    }
}

impl Display for Flaw {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Flaw::CutOff => "the dump is cut off, so the rest of the screen is missing; dump it again and pass all of it",
            Flaw::Damaged => "the XML is damaged, so a row may be missing or misnamed; dump again and keep the bytes as they are",
            Flaw::Garbled => "the text is not UTF-8, so labels have wrong characters; save the dump as UTF-8 or use `adb pull`",
        })
    }
}

/// A stated limit that the input is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Size,
    Nodes,
    Depth,
    /// Each element's id repeats its parent's, so they can be far larger than the dump.
    Ids,
}

impl Limit {
    /// Over a hundred times the largest real dump seen.
    pub const MAX_BYTES: usize = 32 << 20;
    /// Real dumps reach about 700. A node takes about 400 bytes of memory, however short its tag.
    pub const MAX_NODES: usize = 250_000;
    /// Real dumps reach about 40 levels.
    pub const MAX_DEPTH: usize = 1000;

    pub fn code(self) -> &'static str {
        match self {
            Limit::Size | Limit::Nodes | Limit::Ids => "TOO_LARGE",
            Limit::Depth => "TOO_DEEP",
        }
    }
}

impl Display for Limit {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Limit::Size => write!(out, "the input is over the limit of {} MiB", Limit::MAX_BYTES >> 20),
            Limit::Nodes => write!(out, "the input is over the limit of {} elements", Limit::MAX_NODES),
            Limit::Ids => {
                write!(out, "the elements' ids are over the limit of {} MiB", Limit::MAX_BYTES >> 20)
            }
            Limit::Depth => {
                write!(out, "the input nests deeper than the limit of {} levels", Limit::MAX_DEPTH)
            }
        }?;
        out.write_str("; check that it is the dump of one screen")
    }
}
