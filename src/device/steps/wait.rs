//! Waits for text to show, or to go.

use super::{Flow, StepFailure};
use crate::device::driver::{Driver, Halt};
use crate::device::link::LinkFailure;
use crate::device::plan::WAIT_MS;
use crate::search::shows;

/// Leaves the phone a moment for the work that we are waiting for.
const PAUSE_MS: f64 = 250.0;

pub fn run(driver: &mut Driver, text: &str, until_gone: bool) -> Result<Flow, Halt> {
    let is_first_round = driver.account.step.rounds == 0;
    let mut capture = || {
        if is_first_round {
            return driver.current();
        }
        driver.link.pause(PAUSE_MS)??;
        driver.capture_again()
    };
    let captured = capture();
    let waited_ms = driver.link.state.now_ms - driver.account.step.started_ms;
    let has_time = waited_ms < driver.job.wait_ms.unwrap_or(WAIT_MS) && driver.link.remaining_ms() > 0.0;
    let seconds = waited_ms / 1000.0;
    let expired =
        if until_gone { StepFailure::NeverGone { seconds } } else { StepFailure::NeverShown { seconds } };
    match captured {
        Ok(capture) if driver.with_screen(&capture.xml, |screen| shows(screen, text)) != until_gone => {
            Ok(Flow::Done)
        }
        Ok(_) if has_time => Ok(Flow::Again),
        Ok(_) => Err(expired.into()),
        // A page that is loading may not be idle, or have no window yet.
        Err(Halt::Failed(StepFailure::Link(failure))) if failure.is_temporary() && has_time => {
            Ok(Flow::Again)
        }
        Err(Halt::Failed(StepFailure::Link(LinkFailure::Timeout(_)))) if driver.account.capture.is_some() => {
            Err(expired.into())
        }
        Err(halt) => Err(halt),
    }
}
