//! The requests that talk to a phone.

use super::{Refusal, json};
use crate::device::{self, BadStep, Reply, Step, Turn, VERBS};
use crate::dump::Input;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// The table of steps.
    Verbs {},
    /// Checks the JSON of some steps, if there are any, and gives the default time limit for them.
    Plan {
        steps: Option<String>,
    },
    Advance(Box<Turn>),
    /// The input is what `screencap` printed. Gives the offset of the image in it.
    CheckScreenshot {
        reply: Option<Reply>,
        timeout_ms: f64,
    },
    /// The body of a request that shows whether uiautomator2's server works.
    ServerProbe {},
    CheckServerProbe(Reply),
}

// Kept out of `call`, which V8 compiles whole at each start of the command.
#[inline(never)]
pub fn answer(request: Request, [first, _]: [Input; 2]) -> Result<String, Refusal> {
    match request {
        Request::Verbs {} => Ok(json(&VERBS)),
        Request::Plan { steps } => {
            let steps = steps.as_deref().map(Step::read_all).transpose()?;
            Ok(json(&device::default_timeout_ms(&steps.unwrap_or_default())))
        }
        Request::Advance(turn) => Ok(json(&device::advance(*turn)?)),
        Request::ServerProbe {} => Ok(device::dump_request()),
        Request::CheckServerProbe(reply) => Ok(json(&device::server_trouble(&reply))),
        Request::CheckScreenshot { reply, timeout_ms } => {
            device::check_screenshot(first.bytes().unwrap_or_default(), reply.as_ref(), timeout_ms)
                .map(|offset| json(&offset))
                .map_err(|failure| Refusal::new(failure.code(), failure))
        }
    }
}

impl From<BadStep> for Refusal {
    fn from(bad: BadStep) -> Refusal {
        Refusal { code: BadStep::CODE, ..Refusal::bad_option(bad) }
    }
}
