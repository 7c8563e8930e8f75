//! Sends an action once, and works out how far it got.

use super::failure::quotable;
use super::{Answered, Capture, Errand, Link, LinkFailure, Pending, RoundTrip};
use crate::device::shell::{Action, Part, Reading, Section};

/// What became of an action.
pub enum Delivery {
    Done,
    NotDone(LinkFailure),
    /// Its first commands worked.
    Partial(LinkFailure),
    /// Its reply was lost, or says something that we do not know.
    Unknown(LinkFailure),
}

pub struct Acted {
    pub delivery: Delivery,
    /// The action's setup could not be undone.
    pub is_setup_left: bool,
    /// The attempt at a capture that went in the same line.
    pub dump: Option<Result<Capture, LinkFailure>>,
}

impl Acted {
    pub(super) fn plain(delivery: Delivery) -> Acted {
        Acted { delivery, is_setup_left: false, dump: None }
    }
}

impl Link<'_> {
    /// Long typing goes in several lines. The last one also dumps the screen, unless the server does that.
    pub fn act(&mut self, action: &Action) -> Result<Acted, Pending> {
        if let Err(failure) = self.outlast_unfinished_action()? {
            return Ok(Acted::plain(Delivery::NotDone(failure)));
        }
        let parts = action.in_parts();
        let mut acted = Acted::plain(Delivery::Done);
        for (index, part) in parts.iter().enumerate() {
            acted = self.act_in_one_line(part, index + 1 == parts.len() && !self.state.uses_server)?;
            match acted.delivery {
                Delivery::Done => {}
                Delivery::NotDone(failure) if index > 0 => {
                    return Ok(Acted { delivery: Delivery::Partial(failure), ..acted });
                }
                _ => break,
            }
        }
        Ok(acted)
    }

    fn act_in_one_line(&mut self, action: &Action, with_dump: bool) -> Result<Acted, Pending> {
        let reading = if with_dump { self.dump_reading() } else { Reading::Nothing };
        let trip = self.send(|line| line.write(Some(action), reading))?;
        if !trip.may_have_started() {
            let failure = trip.failure.unwrap_or(LinkFailure::Lost);
            return Ok(Acted::plain(Delivery::NotDone(discreet(failure, action))));
        }
        if trip.failure.is_some() {
            self.state.memory.unfinished_action = Some(trip.line_id.clone());
            self.state.memory.has_unfinished_dump |= with_dump;
        }
        let (commands, cleanup) = trip.printout.split_at_cleanup();
        let is_undone = count_worked(cleanup) >= action.cleanup.len();
        let never_set_up = count_worked(commands) == 0 && trip.printout.has(Section::Failed);
        let is_setup_left =
            !(action.setup.is_empty() || is_undone || never_set_up || self.undo_setup_again(action)?);
        let dump = (with_dump && trip.failure.is_none()).then(|| self.read_dump(&trip));
        Ok(Acted { delivery: delivery(action, &trip), is_setup_left, dump })
    }

    /// A line that was killed outright ran no trap. Undoing a setup twice does no harm.
    fn undo_setup_again(&mut self, action: &Action) -> Result<bool, Pending> {
        // If the line still runs, it should finish with the setup that it expects.
        let _ = self.outlast_unfinished_action()?;
        let undo = Action::of(action.cleanup.clone());
        let errand = |line| Errand::Shell { line, is_cleanup: true };
        let trip = self.round_trip(|line| errand(line.write(Some(&undo), Reading::Nothing)))?;
        Ok(count_worked(&trip.printout.parts) == undo.commands.len())
    }

    /// Neither `su` nor the bridge ends a line whose caller has gone.
    pub(super) fn outlast_unfinished_action(&mut self) -> Answered<()> {
        /// Longer than any one line takes on a phone that responds.
        const PATIENCE_MS: f64 = 20_000.0;
        let Some(line_id) = self.state.memory.unfinished_action.clone() else { return Ok(Ok(())) };
        let patience_ms = PATIENCE_MS.min(self.remaining_ms() / 2.0);
        let trip = self.send(|line| line.outlast(&line_id, patience_ms))?;
        let failure = trip.failure.or(trip.printout.has(Section::Busy).then_some(LinkFailure::Busy));
        if failure.is_none() {
            self.state.memory.unfinished_action = None;
        }
        Ok(failure.map_or(Ok(()), Err))
    }
}

/// `am` reports a failure with status 0, among the lines that it always prints.
fn is_failure(part: &Part) -> bool {
    part.section == Section::Failed
        || (part.section == Section::Worked && part.text.lines().any(|line| line.starts_with("Error")))
}

fn count_worked(parts: &[Part]) -> usize {
    parts.iter().filter(|part| part.section == Section::Worked && !is_failure(part)).count()
}

fn discreet(failure: LinkFailure, action: &Action) -> LinkFailure {
    if action.is_secret { failure.without_quotes() } else { failure }
}

fn delivery(action: &Action, trip: &RoundTrip) -> Delivery {
    /// What a command says when it gave up before doing anything.
    const REJECTIONS: [&str; 7] =
        ["INJECT_EVENTS", "Unknown command", "Error", "Usage:", "Exception", "not found", "CANNOT LINK"];
    let (commands, _) = trip.printout.split_at_cleanup();
    let worked = count_worked(commands);
    let Some(failed) = commands.iter().find(|part| is_failure(part)) else {
        return if worked == action.setup.len() + action.commands.len() {
            Delivery::Done
        } else {
            Delivery::Unknown(discreet(trip.failure.clone().unwrap_or(LinkFailure::Lost), action))
        };
    };
    let failure = match failed.text {
        said if said.contains("INJECT_EVENTS") => LinkFailure::InputRefused,
        "" => LinkFailure::Command(format!("status {}", quotable(failed.status))),
        said => discreet(LinkFailure::Command(quotable(said)), action),
    };
    // MIUI starts every Java command with a stack trace about its theme, and then runs it.
    let is_rejection = REJECTIONS.iter().any(|words| failed.text.contains(words))
        && (failure == LinkFailure::InputRefused || !failed.text.contains("theme_compatibility"));
    if worked > action.setup.len() {
        Delivery::Partial(failure)
    } else if worked < action.setup.len() || is_rejection || failed.status == "127" {
        Delivery::NotDone(failure)
    } else {
        Delivery::Unknown(failure)
    }
}
