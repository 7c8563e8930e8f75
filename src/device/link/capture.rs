//! Gets a fresh screen, trying again where that may help.

use super::failure::quotable;
use super::{Answered, Link, LinkFailure, Notice, RoundTrip, ServerUse};
use crate::device::shell::{DisplayState, Reading, Section};
use crate::dump::{CaptureNote, Dump, DumpText, Fault, Flaw, Input, uiautomator_error};
use crate::render::{Format, View};
use crate::screen::Screen;
use serde::{Deserialize, Serialize};

/// The pauses before the second and third attempt: about as long as an app takes to open its window.
const PAUSES_MS: &[f64] = &[400.0, 400.0];
/// A dump is killed while another runs. These outlast two ordinary dumps of another process.
const PAUSES_FOR_RIVAL_MS: &[f64] = &[500.0, 1000.0, 2000.0, 2000.0];
/// These outlast the longest dump, 12 s, for when we know that one of our own was left running.
const PAUSES_FOR_OWN_DUMP_MS: &[f64] = &[500.0, 1000.0, 1500.0, 2000.0, 2000.0, 2000.0, 2000.0, 2000.0];

#[derive(Clone, Serialize, Deserialize)]
pub struct Capture {
    /// With a note of where the keyboard is, if one is open.
    pub xml: String,
    pub display: DisplayState,
    pub has_keyboard: bool,
    pub is_from_server: bool,
    /// It was still changing when we stopped waiting.
    pub is_unsettled: bool,
}

impl Capture {
    /// Whether this version of Android writes each node's hint, if only an empty one.
    pub fn has_hints(&self) -> bool {
        self.xml.contains(" hint=\"")
    }

    /// `display` is what the shell printed about the display.
    pub(super) fn new(xml: &str, display: &str) -> Capture {
        let (display, keyboard) = DisplayState::read(display);
        let mut xml = String::from(xml);
        if let Some(cover) = keyboard {
            CaptureNote::Keyboard(cover).append_to(&mut xml);
        }
        Capture { xml, display, has_keyboard: keyboard.is_some(), is_from_server: false, is_unsettled: false }
    }
}

/// Applies the row rules to a capture's XML, which was checked when it came.
pub fn with_screen<T>(xml: &str, format: Format, read: impl FnOnce(&Screen) -> T) -> T {
    let text = DumpText::decode(Input::Bytes(xml.as_bytes())).ok();
    let dump = text.as_ref().and_then(|text| Dump::read(text).ok()?.ok()).unwrap_or_default();
    read(&Screen::new(&dump, format.default_caps()))
}

pub fn is_same_screen(one: &str, other: &str) -> bool {
    let view = |xml| with_screen(xml, Format::Lean, |screen| View::of(screen, Format::Lean));
    one == other || view(one).is_same_screen(&view(other))
}

pub(super) fn check_dump(xml: &str) -> Result<(), LinkFailure> {
    let text = DumpText::decode(Input::Bytes(xml.as_bytes())).map_err(LinkFailure::Limit)?;
    match Dump::read(&text).map_err(LinkFailure::Limit)? {
        // What uiautomator leaves when it dies while writing.
        Ok(Dump { flaw: Some(Flaw::CutOff), .. }) | Err(Fault::CutOff) => {
            Err(LinkFailure::Dump(Fault::Killed))
        }
        Ok(_) => Ok(()),
        Err(fault) => Err(LinkFailure::Dump(fault)),
    }
}

/// The action that a capture follows.
pub struct AfterAction<'a> {
    pub at_ms: f64,
    /// Whether a dump surely shows what the action did.
    pub shows_effect: &'a dyn Fn(&str) -> bool,
}

impl Link<'_> {
    /// `first` is an attempt that was already made, in an action's line.
    pub fn capture(
        &mut self,
        mut first: Option<Result<Capture, LinkFailure>>,
        action: Option<&AfterAction>,
    ) -> Answered<Capture> {
        match self.outlast_unfinished_action()? {
            // Looking does no harm meanwhile.
            Ok(()) | Err(LinkFailure::Busy) => {}
            Err(failure) if !self.state.uses_server => return Ok(Err(failure)),
            Err(_) => {}
        }
        if self.state.uses_server
            && let Some(captured) = self.capture_through_server(action)?
        {
            return Ok(captured);
        }
        let (mut kills, mut other_failures) = (0, 0);
        loop {
            let failure = match first.take().map_or_else(|| self.dump(), Ok)? {
                Err(failure) if failure.is_temporary() => failure,
                captured => return Ok(captured),
            };
            let is_killed = failure == LinkFailure::Dump(Fault::Killed);
            if is_killed
                && kills == 0
                && self.options.server != ServerUse::Never
                && let Some(captured) = self.capture_through_server(action)?
            {
                return Ok(captured);
            }
            let (pauses, count) = match is_killed {
                true if self.state.memory.has_unfinished_dump => (PAUSES_FOR_OWN_DUMP_MS, &mut kills),
                true => (PAUSES_FOR_RIVAL_MS, &mut kills),
                false => (PAUSES_MS, &mut other_failures),
            };
            let Some(&pause_ms) = pauses.get(*count) else {
                self.state.memory.has_unfinished_dump = false;
                return Ok(Err(failure));
            };
            *count += 1;
            // Our own dump is no other client, and is not blamed on one.
            let cause =
                if is_killed && self.state.memory.has_unfinished_dump { LinkFailure::Busy } else { failure };
            self.replay.notices.push(Notice::Retry { code: cause.code(), message: cause.to_string() });
            match self.pause(pause_ms)? {
                Ok(()) => {}
                // When time runs out between attempts, the reason for waiting is the real cause.
                Err(LinkFailure::Timeout(_)) => return Ok(Err(cause)),
                Err(cancelled) => return Ok(Err(cancelled)),
            }
        }
    }

    pub(super) fn dump_reading(&self) -> Reading {
        Reading::Dump { all_windows: self.options.all_windows }
    }

    fn dump(&mut self) -> Answered<Capture> {
        let reading = self.dump_reading();
        let trip = self.send(|line| line.write(None, reading))?;
        self.state.memory.has_unfinished_dump |= trip.failure.is_some() && trip.may_have_started();
        Ok(trip.failure.clone().map_or_else(|| self.read_dump(&trip), Err))
    }

    pub(super) fn read_dump(&mut self, trip: &RoundTrip) -> Result<Capture, LinkFailure> {
        /// 128 and the number of SIGKILL, which is how Android ends a Java command that throws.
        const KILLED: &str = "137";
        let (status, log) = trip.printout.get(Section::Log).map_or(("", ""), |log| (log.status, log.text));
        let xml = trip.printout.text(Section::Xml);
        let mut capture = Capture::new(xml, trip.printout.text(Section::Display));
        if trip.reply.had_invalid_bytes && xml.contains(char::REPLACEMENT_CHARACTER) {
            CaptureNote::Garbled.append_to(&mut capture.xml);
        }
        let checked = match (uiautomator_error(log), status) {
            (Some(Fault::OtherError), _) => Err(LinkFailure::Uiautomator(quotable(log))),
            (Some(&fault), _) => Err(LinkFailure::Dump(fault)),
            (None, "0") if xml.is_empty() => Err(LinkFailure::NotWritten),
            (None, "0") => check_dump(xml),
            (None, _) if status == KILLED || log.contains("already registered") => {
                Err(LinkFailure::Dump(Fault::Killed))
            }
            (None, _) => Err(LinkFailure::Uiautomator(quotable(
                format!("status {status}: {log}").trim_end_matches([':', ' ']),
            ))),
        };
        self.state.display = Some(capture.display);
        self.state.memory.has_unfinished_dump &= checked.is_err();
        checked.map(|()| capture)
    }
}
