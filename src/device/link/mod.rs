//! The way to one phone. A capture is tried again when that may help; an action is sent at most once.

mod action;
mod capture;
mod errand;
mod failure;
mod screenshot;
mod server;

pub use action::{Acted, Delivery};
pub use capture::{AfterAction, Capture, is_same_screen, with_screen};
pub use errand::{Errand, Notice, Pending, Replay, Reply};
pub use failure::LinkFailure;
pub use screenshot::check_screenshot;
pub use server::{dump_request, server_trouble};

use super::shell::{Command, DisplayState, Line, Printout, Section};
use serde::{Deserialize, Serialize};

/// How an errand went, once its reply is there.
pub type Answered<T> = Result<Result<T, LinkFailure>, Pending>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LinkOptions {
    /// Random, and so different for each call.
    nonce: String,
    pub timeout_ms: f64,
    is_adb: bool,
    /// Whether this program is known to run on the phone that it drives.
    pub is_on_phone: bool,
    all_windows: bool,
    server: ServerUse,
    /// What the last call on this phone left.
    memory: Option<Memory>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum ServerUse {
    Never,
    /// Once a dump has been killed, which a running server does to every one.
    IfFound,
    /// The caller gave its address.
    First,
}

/// What one call hands on to the next on the same phone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// The id of a line that was given up on while it may have been acting.
    unfinished_action: Option<String>,
    has_unfinished_dump: bool,
    has_server: bool,
}

/// The part of a link that a checkpoint keeps.
#[derive(Clone, Serialize, Deserialize)]
pub struct LinkState {
    pub memory: Memory,
    pub now_ms: f64,
    pub uses_server: bool,
    /// Why a server that was expected is not in use.
    pub server_trouble: Option<String>,
    /// As last seen, even by a dump that failed.
    pub display: Option<DisplayState>,
    lines_sent: u32,
}

impl LinkState {
    pub fn new(options: &LinkOptions) -> LinkState {
        let memory = options.memory.clone().unwrap_or_default();
        let uses_server = match options.server {
            ServerUse::Never => false,
            ServerUse::IfFound => memory.has_server,
            ServerUse::First => true,
        };
        LinkState { memory, now_ms: 0.0, uses_server, server_trouble: None, display: None, lines_sent: 0 }
    }
}

pub struct Link<'a> {
    pub options: &'a LinkOptions,
    pub state: LinkState,
    pub replay: Replay<'a>,
}

/// A line that was sent, and what came back.
struct RoundTrip<'a> {
    line_id: String,
    reply: &'a Reply,
    printout: Printout<'a>,
    /// Why the printout is not whole.
    failure: Option<LinkFailure>,
}

impl RoundTrip<'_> {
    fn may_have_started(&self) -> bool {
        self.printout.has(Section::Start)
            || !(self.reply.is_unsent || self.failure.as_ref().is_some_and(LinkFailure::is_unreachable))
    }
}

impl<'a> Link<'a> {
    pub fn carry(&mut self, errand: impl FnOnce() -> Errand) -> Result<&'a Reply, Pending> {
        let reply = self.replay.carry(errand)?;
        self.state.now_ms = reply.at_ms;
        Ok(reply)
    }

    pub fn remaining_ms(&self) -> f64 {
        self.options.timeout_ms - self.state.now_ms
    }

    /// Fails if the call was stopped before the reply came.
    pub fn unless_stopped(&self, reply: &Reply) -> Result<(), LinkFailure> {
        reply.stop.map_or(Ok(()), |stop| Err(LinkFailure::stopped(stop, self.options.timeout_ms)))
    }

    pub fn pause(&mut self, pause_ms: f64) -> Answered<()> {
        let reply = self.carry(|| Errand::Clock { pause_ms })?;
        Ok(self.unless_stopped(reply))
    }

    /// What each of some commands prints. They must change nothing.
    pub fn ask<const N: usize>(&mut self, questions: [Command; N]) -> Answered<[&'a str; N]> {
        let trip = self.send(|line| line.ask(&questions))?;
        let mut answers = trip.printout.parts.iter().filter(|part| part.section == Section::Answer);
        let answers = std::array::from_fn(|_| answers.next().map_or("", |part| part.text));
        Ok(trip.failure.map_or(Ok(answers), Err))
    }

    fn send(&mut self, write: impl FnOnce(Line) -> String) -> Result<RoundTrip<'a>, Pending> {
        self.round_trip(|line| Errand::Shell { line: write(line), is_cleanup: false })
    }

    fn round_trip(&mut self, errand: impl FnOnce(Line) -> Errand) -> Result<RoundTrip<'a>, Pending> {
        self.state.lines_sent += 1;
        let nonce: String = self.options.nonce.chars().filter(char::is_ascii_alphanumeric).collect();
        let line_id = format!("{nonce}n{}", self.state.lines_sent);
        let reply = self.carry(|| errand(Line { id: &line_id }))?;
        let printout = Printout::read(&reply.stdout, &line_id);
        let failure = (!printout.has(Section::End)).then(|| match self.unless_stopped(reply) {
            Err(stopped) => stopped,
            Ok(()) if printout.has(Section::Start) => LinkFailure::Lost,
            Ok(()) => LinkFailure::of_transport(reply, self.options.is_adb),
        });
        Ok(RoundTrip { line_id, reply, printout, failure })
    }
}
