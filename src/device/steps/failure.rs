//! Why a step failed. Each message names the cause and the next step, for a model to act on.

use crate::device::link::LinkFailure;
use crate::device::plan::quoted;
use std::fmt::{self, Display, Formatter};

/// Each `Vec` holds the lines of the rows that the message speaks of.
pub enum StepFailure {
    Link(LinkFailure),
    NoMatch {
        similar: Vec<String>,
    },
    Ambiguous(Vec<String>),
    Unusable(Vec<String>),
    Offscreen,
    /// Another row is at the point now.
    Moved(Vec<String>),
    NotAField(Vec<String>),
    NoFocus(Vec<String>),
    WrongFocus(Vec<String>),
    FocusLost,
    CannotType,
    CannotTypePassword,
    KeyboardNotSwitched(LinkFailure),
    /// With what the field holds.
    TextDiffers(String),
    NothingScrolls(Vec<String>),
    ListGone,
    EndOfList,
    ScrollLimit(u32),
    NeverShown {
        seconds: f64,
    },
    NeverGone {
        seconds: f64,
    },
    NoApp,
}

impl From<LinkFailure> for StepFailure {
    fn from(failure: LinkFailure) -> StepFailure {
        StepFailure::Link(failure)
    }
}

impl StepFailure {
    /// Stands in for any failure's own code, when the action may or may not have reached the app.
    pub const MAYBE_DONE: &str = "MAYBE_DONE";

    pub fn code(&self) -> &'static str {
        use StepFailure::*;
        match self {
            Link(failure) => failure.code(),
            NoMatch { .. } => "NO_MATCH",
            Ambiguous(_) => "AMBIGUOUS",
            Unusable(_) | Offscreen => "UNREACHABLE",
            Moved(_) | ListGone => "SCREEN_CHANGED",
            NotAField(_) | NoFocus(_) | WrongFocus(_) | FocusLost => "NO_FOCUS",
            CannotType | CannotTypePassword | KeyboardNotSwitched(_) => "CANNOT_TYPE",
            TextDiffers(_) => "TEXT_DIFFERS",
            NothingScrolls(_) => "NOTHING_SCROLLS",
            EndOfList | ScrollLimit(_) => "NOT_FOUND",
            NeverShown { .. } | NeverGone { .. } => "TIMEOUT",
            NoApp => "NO_APP",
        }
    }

    /// Whether a row under the keyboard would fail this way.
    pub fn may_be_keyboard(&self) -> bool {
        matches!(self, StepFailure::NoMatch { .. } | StepFailure::Unusable(_) | StepFailure::Moved(_))
    }

    pub fn candidates(&self) -> &[String] {
        use StepFailure::*;
        match self {
            NoMatch { similar: lines }
            | Ambiguous(lines)
            | Unusable(lines)
            | Moved(lines)
            | NotAField(lines)
            | NoFocus(lines)
            | WrongFocus(lines)
            | NothingScrolls(lines) => lines,
            _ => &[],
        }
    }
}

impl Display for StepFailure {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        use StepFailure::*;
        const INSTALL: &str = "install ADB Keyboard (com.android.adbkeyboard) on the phone";
        const ONLY_ASCII: &str = "Android types only plain ASCII by itself, with no line break or tab";
        let has_candidates = !self.candidates().is_empty();
        out.write_str(match self {
            Link(failure) => return failure.fmt(out),
            NoMatch { .. } if has_candidates => "nothing has that whole name; if you meant one of these, give its point",
            NoMatch { .. } => "nothing on the screen has that name; see what is in front now, below, and close it, choose a row or scroll",
            Ambiguous(_) => "several rows have that name; give the point of one of these",
            Unusable(_) => "it is disabled, covered or behind something; enable it, or close what is in front",
            Offscreen => "it is off screen; scroll to it first",
            Moved(_) => "what you were shown at that point is no longer there; choose from the screen below",
            NotAField(_) => "that is not a text field; name a field, or tap this first and then type without into",
            NoFocus(_) if has_candidates => "no text field has the focus, so nothing was typed; give one of these as into",
            NoFocus(_) => "no text field has the focus, so nothing was typed; open one first",
            WrongFocus(_) => "the focus is in another field, so nothing was typed; to type there, leave out into",
            FocusLost => "the field no longer has the focus, so enter was not pressed; press it if it is still needed",
            CannotType => {
                return write!(
                    out,
                    "{ONLY_ASCII}, so nothing was typed; {INSTALL}, or in Termux the Termux:API app and `pkg install termux-api`"
                );
            }
            CannotTypePassword => {
                return write!(
                    out,
                    "{ONLY_ASCII}, and a password never goes through a clipboard or the server, so nothing was typed; {INSTALL}"
                );
            }
            KeyboardNotSwitched(failure) => {
                return write!(
                    out,
                    "ADB Keyboard could not be chosen, so nothing was typed; on ColorOS, turn on \
                     \"Disable permission monitoring\" in Developer options: {failure}"
                );
            }
            TextDiffers(found) => {
                let found = if found.is_empty() { "is empty".into() } else { format!("holds {}", quoted(found)) };
                return write!(out, "the field {found}, which differs; go on from there if that will do, or type again");
            }
            NothingScrolls(_) if has_candidates => "nothing there scrolls that way; give one of these as in, or use swipe",
            NothingScrolls(_) => "nothing on the screen says that it scrolls; if it should, use swipe",
            ListGone => "the list is no longer in front; choose from the screen below",
            EndOfList => "the list ended without that text; try the other direction, or other words",
            ScrollLimit(count) => {
                return write!(out, "that text did not show in {count} pages; scroll again to go on");
            }
            NeverShown { seconds } => {
                return write!(out, "that text did not show in {seconds:.0} s; wait again, or go by the screen");
            }
            NeverGone { seconds } => {
                return write!(out, "that text is still there after {seconds:.0} s; wait again, or go by the screen");
            }
            NoApp => "no such app is installed, or it has no launcher icon; check the package, or press home and tap the app",
        })
    }
}
