//! One call of `look` or `act`: runs its steps in turn, from the last checkpoint up to the next errand.

use super::driver::{Account, Driver, Halt, StepState};
use super::link::{Errand, Link, LinkOptions, LinkState, Notice, Pending, Replay, Reply};
use super::plan::{BadStep, Step};
use super::report::{Report, report};
use super::steps::{self, Flow, StepFailure};
use crate::geometry::Point;
use crate::render::Format;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// As the caller's JSON. `None` to look only.
    steps: Option<String>,
    pub find: Option<String>,
    pub format: Format,
    pub diff: bool,
    /// How long a `wait` step may take, if not the default.
    pub wait_ms: Option<f64>,
    #[serde(default)]
    pub shown: Shown,
    link: LinkOptions,
}

/// What the caller was last shown.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Shown {
    /// The XML of the last screen that was listed, whole or as a diff.
    pub listed: Option<String>,
    /// The last search since then.
    found: Option<Found>,
    pub age_ms: f64,
}

#[derive(Deserialize)]
struct Found {
    xml: String,
    /// Those of its matches, which are all that the caller saw of that screen.
    points: Vec<[i32; 2]>,
}

impl Shown {
    pub fn latest(&self) -> Option<&str> {
        self.found.as_ref().map(|found| found.xml.as_str()).or(self.listed.as_deref())
    }

    pub fn source_of(&self, point: Point) -> Option<&str> {
        let is_match = self.found.as_ref().is_some_and(|found| found.points.contains(&point.into()));
        self.listed.as_deref().filter(|_| !is_match).or(self.latest())
    }
}

/// Where a job stands between two steps, or two rounds of one. Starting from here keeps a long job linear.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    account: Account,
    link: LinkState,
}

/// A job, and how far it has come.
#[derive(Deserialize)]
pub struct Turn {
    job: Job,
    checkpoint: Option<Checkpoint>,
    /// Those since the checkpoint.
    replies: Vec<Reply>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Next {
    Errand {
        errand: Errand,
        notices: Vec<Notice>,
        /// A later checkpoint, and how many of the replies lie before it.
        checkpoint: Option<Box<(Checkpoint, usize)>>,
    },
    End {
        report: Report,
    },
}

pub fn advance(Turn { job, checkpoint, replies }: Turn) -> Result<Next, BadStep> {
    let steps = job.steps.as_deref().map(Step::read_all).transpose()?.unwrap_or_default();
    let (account, state) = match checkpoint {
        Some(checkpoint) => (checkpoint.account, checkpoint.link),
        None => (Account::default(), LinkState::new(&job.link)),
    };
    let link = Link { options: &job.link, state, replay: Replay::new(&replies) };
    let mut driver = Driver { job: &job, steps: &steps, link, account };
    let mut checkpoint = None;
    Ok(match run_to_end(&mut driver, &mut checkpoint) {
        Ok(failure) => Next::End { report: report(driver, failure) },
        Err(Pending(errand)) => Next::Errand { errand, notices: driver.link.replay.notices, checkpoint },
    })
}

/// Also gets the screen to show, after a failure too if one can be had.
fn run_to_end(
    driver: &mut Driver,
    checkpoint: &mut Option<Box<(Checkpoint, usize)>>,
) -> Result<Option<StepFailure>, Pending> {
    match run_steps(driver, checkpoint).and_then(|()| driver.current()) {
        Ok(_) => Ok(None),
        Err(Halt::Pending(pending)) => Err(pending),
        Err(Halt::Failed(failure @ StepFailure::Link(_))) => Ok(Some(failure)),
        Err(Halt::Failed(failure)) => match driver.current() {
            Err(Halt::Pending(pending)) => Err(pending),
            _ => Ok(Some(failure)),
        },
    }
}

fn run_steps(driver: &mut Driver, checkpoint: &mut Option<Box<(Checkpoint, usize)>>) -> Result<(), Halt> {
    let steps = driver.steps;
    while let Some(step) = steps.get(driver.account.done) {
        if driver.link.replay.used > 0 {
            let here = Checkpoint { account: driver.account.clone(), link: driver.link.state.clone() };
            *checkpoint = Some(Box::new((here, driver.link.replay.used)));
        }
        let round = driver.account.step.rounds + 1;
        driver.tell_progress(if round == 1 { step.to_string() } else { format!("{step} (try {round})") });
        let has_later_points = steps.iter().skip(1).any(Step::has_point);
        if has_later_points && driver.job.shown.latest().is_none() && driver.account.first_xml.is_none() {
            driver.account.first_xml = Some(driver.current()?.xml);
        }
        match steps::run(driver, step)? {
            Flow::Again => driver.account.step.rounds += 1,
            Flow::Done => {
                driver.account.done += 1;
                driver.account.step =
                    StepState { started_ms: driver.link.state.now_ms, ..StepState::default() };
            }
        }
    }
    Ok(())
}
