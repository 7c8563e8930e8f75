//! uiautomator2's server, where the user already runs it. It captures and types; touches and keys still
//! go through the shell, where a failure can be told from a lost reply.

use super::capture::check_dump;
use super::failure::quotable;
use super::{Acted, AfterAction, Answered, Capture, Delivery, Errand, Link, LinkFailure, Pending, Reply};
use super::{ServerUse, is_same_screen};
use crate::device::shell::{Reading, Section};
use crate::dump::{Fault, Limit};
use serde_json::{Value, json};

/// The server cuts a dump at this depth without a word. Its clients' usual 50 is near what real apps reach.
const MAX_DEPTH: usize = Limit::MAX_DEPTH / 2;
/// Two captures closer together than this could agree in the middle of an animation.
const MIN_INTERVAL_MS: f64 = 150.0;
/// A screen that is still the same this long after an action is taken to be its result.
const EFFECT_MS: f64 = 1000.0;
/// A video or a clock never settles, and every step on its screen costs this.
const SETTLE_MS: f64 = 3000.0;

/// Why a call gave no result.
enum CallError {
    /// The server did nothing.
    Rejected(LinkFailure),
    Lost(LinkFailure),
}

impl Link<'_> {
    /// `None` if no server gives dumps, so that `uiautomator dump` has to.
    pub(super) fn capture_through_server(
        &mut self,
        action: Option<&AfterAction>,
    ) -> Result<Option<Result<Capture, LinkFailure>>, Pending> {
        let was_expected = self.state.uses_server;
        let settled = self.settled_dump(action)?;
        let trouble = settled.as_ref().err().filter(|failure| matches!(failure, LinkFailure::Server(_)));
        if settled.is_ok() || trouble.is_some() {
            self.state.uses_server = settled.is_ok();
            if self.options.server == ServerUse::IfFound {
                self.state.memory.has_server = settled.is_ok();
            }
        }
        if let Some(trouble) = trouble {
            if was_expected {
                self.state.server_trouble = Some(trouble.to_string());
            }
            return Ok(None);
        }
        self.state.server_trouble = None;
        // Without a shell the screen is still worth having, and the server's dump has the keyboard's window.
        let display =
            self.send(|line| line.write(None, Reading::DisplayState))?.printout.text(Section::Display);
        let capture = |(xml, is_unsettled): (String, bool)| Capture {
            is_from_server: true,
            is_unsettled,
            ..Capture::new(&xml, display)
        };
        self.state.display = Some(Capture::new("", display).display);
        Ok(Some(settled.map(capture)))
    }

    /// The server does not wait for the screen to be idle, so we do. Also says whether it was still changing.
    fn settled_dump(&mut self, action: Option<&AfterAction>) -> Answered<(String, bool)> {
        let deadline_ms = self.state.now_ms + SETTLE_MS.min(self.remaining_ms() / 2.0);
        let mut previous: Option<String> = None;
        let mut empty_dumps = 0;
        loop {
            let asked_ms = self.state.now_ms;
            let xml = match read_dump(self.call(dump_request)?) {
                Ok(xml) => xml,
                Err(failure) => return Ok(Err(failure)),
            };
            let is_steady = xml
                .as_ref()
                .zip(previous.as_ref())
                .is_some_and(|(xml, previous)| is_same_screen(xml, previous));
            let is_result = |xml: &str| {
                action.is_none_or(|action| asked_ms >= action.at_ms + EFFECT_MS || (action.shows_effect)(xml))
            };
            // One slow dump is no reason to give up before there are two to compare.
            let is_late = self.state.now_ms >= deadline_ms && (previous.is_some() || empty_dumps > 0);
            match xml {
                Some(xml) if is_late || (is_steady && is_result(&xml)) => return Ok(Ok((xml, !is_steady))),
                None if is_late => return Ok(Err(LinkFailure::Dump(Fault::NoNodes))),
                _ => {}
            }
            empty_dumps += usize::from(xml.is_none());
            previous = xml;
            let pause_ms = asked_ms + MIN_INTERVAL_MS - self.state.now_ms;
            if pause_ms > 0.0
                && let Err(stopped) = self.pause(pause_ms)?
            {
                return Ok(Err(stopped));
            }
        }
    }

    /// Replaces the text of the focused field.
    pub fn set_text(&mut self, text: &str) -> Result<Acted, Pending> {
        /// Says which of a selector's fields count.
        const FOCUSED_MASK: u32 = 0x20000;
        let selector = json!({ "mask": FOCUSED_MASK, "focused": true, "childOrSibling": [], "childOrSiblingSelector": [] });
        self.act_through_server("setText", json!([selector, text]))
    }

    pub fn set_clipboard(&mut self, text: &str) -> Answered<()> {
        let called = self.call(|| request("setClipboard", json!([null, text])))?;
        Ok(called.map(drop).map_err(|(CallError::Rejected(failure) | CallError::Lost(failure))| failure))
    }

    /// Pastes the clipboard at the cursor.
    pub fn paste_clipboard(&mut self) -> Result<Acted, Pending> {
        self.act_through_server("pasteClipboard", json!([]))
    }

    fn act_through_server(&mut self, method: &str, params: Value) -> Result<Acted, Pending> {
        if let Err(failure) = self.outlast_unfinished_action()? {
            return Ok(Acted::plain(Delivery::NotDone(failure)));
        }
        Ok(Acted::plain(match self.call(|| request(method, params))? {
            Ok(_) => Delivery::Done,
            Err(CallError::Rejected(failure)) => Delivery::NotDone(failure),
            Err(CallError::Lost(failure)) => Delivery::Unknown(failure),
        }))
    }

    fn call(&mut self, request: impl FnOnce() -> String) -> Result<Result<Value, CallError>, Pending> {
        let reply = self.carry(|| Errand::Server { body: request() })?;
        let unanswered = if reply.is_unsent { CallError::Rejected } else { CallError::Lost };
        Ok(self.unless_stopped(reply).map_err(unanswered).and_then(|()| read_result(reply)))
    }
}

fn request(method: &str, params: Value) -> String {
    json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string()
}

pub fn dump_request() -> String {
    request("dumpWindowHierarchy", json!([false, MAX_DEPTH]))
}

/// Why the reply to a [`dump_request`] shows no working server.
pub fn server_trouble(reply: &Reply) -> Option<String> {
    read_dump(read_result(reply)).err().map(|failure| failure.to_string())
}

/// `None` for an empty dump, as the server gives between two windows.
fn read_dump(called: Result<Value, CallError>) -> Result<Option<String>, LinkFailure> {
    match called {
        Ok(Value::Null) => Ok(None),
        Ok(Value::String(xml)) => match check_dump(&xml) {
            Ok(()) => Ok(Some(xml)),
            Err(LinkFailure::Dump(Fault::NoNodes)) => Ok(None),
            Err(_) => Err(LinkFailure::Server("it sent no whole dump".into())),
        },
        Ok(_) => Err(LinkFailure::Server("it sent no dump".into())),
        Err(CallError::Rejected(failure) | CallError::Lost(failure)) => Err(failure),
    }
}

fn read_result(reply: &Reply) -> Result<Value, CallError> {
    /// JSON-RPC's codes for a request that was never run: unreadable, no such method, wrong parameters.
    const NOT_RUN: [i64; 3] = [-32700, -32601, -32602];
    let failure = |said: &str| LinkFailure::Server(quotable(said));
    let Ok(Value::Object(mut response)) = serde_json::from_str(&reply.stdout) else {
        let said = if reply.stderr.is_empty() { "its answer is not JSON-RPC" } else { &reply.stderr };
        return Err(if reply.is_unsent {
            CallError::Rejected(failure(said))
        } else {
            CallError::Lost(failure(said))
        });
    };
    if let Some(error) = response.get("error").filter(|error| !error.is_null()) {
        let said = error["message"].as_str().unwrap_or("it gave no reason");
        let never_ran = error["code"].as_i64().is_some_and(|code| NOT_RUN.contains(&code))
            || said.contains("UiObjectNotFoundException");
        return Err(if never_ran {
            CallError::Rejected(failure(said))
        } else {
            CallError::Lost(failure(said))
        });
    }
    response.remove("result").ok_or_else(|| CallError::Lost(failure("its answer has no result")))
}
