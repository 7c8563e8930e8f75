//! The exchange with JavaScript: errands out, replies in.
//!
//! The code that drives a phone reads as if it waited for each reply. In fact it runs again from its last
//! checkpoint each time, takes the replies so far from a list, and stops with [`Pending`] at the first
//! errand that has none yet. So it must depend on nothing but the job and those replies.

use serde::{Deserialize, Serialize};

#[derive(Serialize)]
#[serde(tag = "to", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Errand {
    /// A line for the phone's shell. A cleanup is carried even when the call has been stopped.
    Shell {
        line: String,
        is_cleanup: bool,
    },
    /// A JSON-RPC request for uiautomator2's server.
    Server {
        body: String,
    },
    /// A program on the machine that we run on.
    Host {
        program: &'static str,
        args: &'static [&'static str],
        input: String,
    },
    Clock {
        pause_ms: f64,
    },
}

/// The errand that must be carried before anything more can be decided.
pub struct Pending(pub Errand);

/// Why a call had to end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stop {
    Timeout,
    Cancel,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Reply {
    pub stdout: String,
    /// `stdout` came as bytes, and some were not UTF-8.
    pub had_invalid_bytes: bool,
    /// Or the words of an exception.
    pub stderr: String,
    /// Of a program on the host.
    pub status: Option<i32>,
    /// When it came, from the start of the call.
    pub at_ms: f64,
    pub stop: Option<Stop>,
    /// The errand surely never left.
    pub is_unsent: bool,
    pub is_program_missing: bool,
    pub is_too_large: bool,
    /// What `adb devices` prints, where adb could not choose one.
    pub devices: String,
}

/// Something to tell the caller while it waits.
#[derive(Serialize)]
#[serde(tag = "about", rename_all = "camelCase")]
pub enum Notice {
    Progress { step: usize, steps: usize, message: String },
    Retry { code: &'static str, message: String },
}

pub struct Replay<'a> {
    replies: &'a [Reply],
    pub used: usize,
    /// Those since the last reply. The caller has had the earlier ones.
    pub notices: Vec<Notice>,
}

impl<'a> Replay<'a> {
    pub fn new(replies: &'a [Reply]) -> Replay<'a> {
        Replay { replies, used: 0, notices: Vec::new() }
    }

    pub fn carry(&mut self, errand: impl FnOnce() -> Errand) -> Result<&'a Reply, Pending> {
        let reply = self.replies.get(self.used).ok_or_else(|| Pending(errand()))?;
        self.used += 1;
        self.notices.clear();
        Ok(reply)
    }
}
