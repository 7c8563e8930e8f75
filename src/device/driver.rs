//! What a step has to work with: the phone, its current screen, and an account of what has been done.

use super::job::Job;
use super::link::{Acted, AfterAction, Answered, Capture, Delivery, Link, LinkFailure, Notice, Pending};
use super::link::{is_same_screen, with_screen};
use super::plan::Step;
use super::shell::Action;
use super::steps::{Container, RowSketch, StepFailure};
use crate::dump::without_password;
use crate::geometry::Point;
use crate::screen::Screen;
use serde::{Deserialize, Serialize};

/// Why a step cannot go on.
pub enum Halt {
    /// Not yet: an errand has to be carried first.
    Pending(Pending),
    Failed(StepFailure),
}

impl From<Pending> for Halt {
    fn from(pending: Pending) -> Halt {
        Halt::Pending(pending)
    }
}

impl<F: Into<StepFailure>> From<F> for Halt {
    fn from(failure: F) -> Halt {
        Halt::Failed(failure.into())
    }
}

/// What the current step has done to the phone so far.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    #[default]
    Nothing,
    /// With what was done, as a clause.
    Partial(String),
    Unknown,
    Complete,
}

impl Effect {
    pub fn partial(clause: &str) -> Effect {
        Effect::Partial(clause.into())
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StepState {
    pub effect: Effect,
    pub started_ms: f64,
    /// How many times a step that repeats has gone round.
    pub rounds: u32,
    /// What a repeated scroll moves.
    pub container: Option<Container>,
}

/// The part of a driver that a checkpoint keeps.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Account {
    /// How many steps are finished.
    pub done: usize,
    pub step: StepState,
    /// For the result, without their `#`.
    pub notes: Vec<String>,
    /// Made in this call, and after its last action.
    pub capture: Option<Capture>,
    /// Stands in for the screen that the caller was shown, if it was shown none.
    pub first_xml: Option<String>,
    /// What this call has typed into password fields.
    pub passwords: Vec<String>,
}

pub struct Driver<'a> {
    pub job: &'a Job,
    pub steps: &'a [Step],
    pub link: Link<'a>,
    pub account: Account,
}

impl<'a> Driver<'a> {
    pub fn with_screen<T>(&self, xml: &str, read: impl FnOnce(&Screen) -> T) -> T {
        with_screen(xml, self.job.format, read)
    }

    /// The screen as it is now, captured unless this call already has it.
    pub fn current(&mut self) -> Result<Capture, Halt> {
        self.account.capture.clone().map_or_else(|| self.capture_again(), Ok)
    }

    pub fn capture_again(&mut self) -> Result<Capture, Halt> {
        let captured = self.capture(None, None)?;
        // Running out of time says nothing against the screen that we have.
        if !captured.as_ref().is_err_and(LinkFailure::is_stop) {
            self.account.capture = captured.clone().ok();
        }
        Ok(captured?)
    }

    /// The link's capture, less the passwords that this call has typed. An app may drop a field's mark, or
    /// repeat its value where the dump alone cannot tell that it is one.
    fn capture(
        &mut self,
        first: Option<Result<Capture, LinkFailure>>,
        action: Option<&AfterAction>,
    ) -> Answered<Capture> {
        Ok(self.link.capture(first, action)?.map(|capture| {
            let xml = self
                .account
                .passwords
                .iter()
                .fold(capture.xml, |xml, password| without_password(xml, password));
            Capture { xml, ..capture }
        }))
    }

    /// The screen that the caller took `point` from.
    pub fn source_of(&self, point: Point) -> Option<&str> {
        self.job.shown.source_of(point).or(self.account.first_xml.as_deref())
    }

    /// Adds a line about the current step to the result.
    pub fn note(&mut self, note: impl AsRef<str>) {
        let number =
            if self.steps.len() > 1 { format!("step {}: ", self.account.done + 1) } else { String::new() };
        self.account.notes.push(number + note.as_ref());
    }

    pub fn tell_progress(&mut self, message: String) {
        let (step, steps) = (self.account.done + 1, self.steps.len());
        self.link.replay.notices.push(Notice::Progress { step, steps, message });
    }

    /// Carries out a step that is one action, and says so if it changed nothing.
    pub fn perform_step(&mut self, action: &Action, touched: Option<Point>) -> Result<(), Halt> {
        let before = self.account.capture.as_ref().map(|capture| capture.xml.clone());
        let after = self.perform(action, touched, Effect::Complete)?;
        if before
            .as_deref()
            .or(self.job.shown.latest())
            .is_some_and(|before| is_same_screen(before, &after.xml))
        {
            self.note("it was sent and may have worked, but the screen did not change");
        }
        Ok(())
    }

    /// Sends an action, records `effect` if it was done, and gives the screen after it.
    pub fn perform(
        &mut self,
        action: &Action,
        touched: Option<Point>,
        effect: Effect,
    ) -> Result<Capture, Halt> {
        let acted = self.link.act(action)?;
        if acted.is_setup_left {
            let commands = action.cleanup.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
            self.note(format!("the user's keyboard may not be back; in the phone's shell, run: {commands}"));
        }
        self.follow(acted, touched, effect)
    }

    /// The second half of [`Driver::perform`].
    pub fn follow(&mut self, acted: Acted, touched: Option<Point>, effect: Effect) -> Result<Capture, Halt> {
        let failure = match acted.delivery {
            Delivery::Done => {
                self.account.step.effect = effect;
                None
            }
            // Nothing has changed, and another errand would fare no better.
            Delivery::NotDone(failure) if failure.is_unreachable() || failure.is_stop() => {
                return Err(failure.into());
            }
            Delivery::NotDone(failure) => Some(failure),
            Delivery::Partial(failure) => {
                self.account.step.effect = Effect::partial("some of its input was sent");
                Some(failure)
            }
            Delivery::Unknown(failure) => {
                self.account.step.effect = Effect::Unknown;
                Some(failure)
            }
        };
        let before = self.account.capture.take();
        let job = self.job;
        let shows_effect = |xml: &str| match &before {
            Some(before) => !is_same_screen(&before.xml, xml),
            None => differs_from_shown(job, xml, touched),
        };
        let action = AfterAction { at_ms: self.link.state.now_ms, shows_effect: &shows_effect };
        let captured = self.capture(acted.dump, Some(&action))?;
        self.account.capture = captured.clone().ok();
        Ok(failure.map_or(captured, Err)?)
    }
}

/// Whether `xml` shows the effect of a first action, which has only the caller's last screen before it.
/// That may have changed by itself since, so once it is old only a change under the finger counts.
fn differs_from_shown(job: &Job, xml: &str, touched: Option<Point>) -> bool {
    /// No older than a capture made in this call could be.
    const FRESH_MS: f64 = 2000.0;
    let Some(shown) = job.shown.latest() else { return false };
    if job.shown.age_ms < FRESH_MS {
        return !is_same_screen(shown, xml);
    }
    let row_at = |xml, point| with_screen(xml, job.format, |screen| RowSketch::at(screen, point));
    touched.is_some_and(|point| row_at(shown, point) != row_at(xml, point))
}
