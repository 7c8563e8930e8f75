//! The result of a call: `#` lines that say what happened, and then the screen.

use super::driver::{Driver, Effect};
use super::link::{Capture, Memory};
use super::steps::StepFailure;
use crate::geometry::Point;
use crate::render::{self, Diff, View};
use crate::search::{self, Query};
use crate::text::{clean, prefix};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    done: usize,
    failure: Option<Cause>,
    /// Each starts with `#`.
    notes: Vec<String>,
    screen: Option<ScreenText>,
    uses_server: bool,
    memory: Memory,
}

#[derive(Serialize)]
struct Cause {
    code: &'static str,
    message: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ScreenText {
    form: Form,
    text: String,
    xml: String,
    /// For a search, how many matches it has and the points of those that are shown.
    match_count: usize,
    points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Form {
    Whole,
    Diff,
    Unchanged,
    Matches,
}

pub fn report(mut driver: Driver, failure: Option<StepFailure>) -> Report {
    let has_keyboard = driver.account.capture.as_ref().is_some_and(|capture| capture.has_keyboard);
    let described = driver.account.capture.take().map(|capture| describe(&driver, capture));
    let (screen, screen_notes) =
        described.map_or((None, Vec::new()), |(screen, notes)| (Some(screen), notes));
    let cause = failure.as_ref().map(|failure| cause(&driver, failure));
    let Driver { account, link, .. } = driver;

    let mut notes = account.notes;
    notes.extend(cause.iter().map(|cause| format!("error: {}", cause.message)));
    notes.extend(failure.iter().flat_map(StepFailure::candidates).map(|line| format!("  {line}")));
    if has_keyboard && failure.as_ref().is_some_and(StepFailure::may_be_keyboard) {
        notes.push("the keyboard is open, and may cover it; press hide_keyboard".into());
    }
    notes.extend(link.state.server_trouble);
    let display = link.state.display.unwrap_or_default();
    notes.extend(display.is_off.then(|| "the screen is off; press wakeup".into()));
    notes.extend(display.is_locked.then(|| "the phone is locked".into()));
    notes.extend(screen_notes);
    Report {
        done: account.done + usize::from(account.step.effect == Effect::Complete),
        failure: cause,
        notes: notes.iter().map(|note| format!("# {note}")).collect(),
        screen,
        uses_server: link.state.uses_server,
        memory: link.state.memory,
    }
}

/// Says truly how much of the failed step was done.
fn cause(driver: &Driver, failure: &StepFailure) -> Cause {
    let (index, count) = (driver.account.done, driver.steps.len());
    let Some(step) = driver.steps.get(index) else {
        return Cause { code: failure.code(), message: failure.to_string() };
    };
    let subject =
        if count > 1 { format!("step {} of {count} ({step})", index + 1) } else { step.to_string() };
    let effect = &driver.account.step.effect;
    let message = match effect {
        Effect::Nothing => format!("{subject} was not done: {failure}"),
        Effect::Partial(clause) => format!("{subject} was only partly done ({clause}): {failure}"),
        Effect::Unknown => format!("{subject} may have been done, so check before repeating it: {failure}"),
        Effect::Complete => {
            format!("{subject} was done, but the screen after it could not be read: {failure}")
        }
    };
    let rest = if index + 1 < count { ". No later step was tried" } else { "" };
    let code = if *effect == Effect::Unknown { StepFailure::MAYBE_DONE } else { failure.code() };
    Cause { code, message: message + rest }
}

fn describe(driver: &Driver, capture: Capture) -> (ScreenText, Vec<String>) {
    /// The longest name that Android allows a package.
    const MAX_PACKAGE_CHARS: usize = 255;
    let (job, format) = (driver.job, driver.job.format);
    let mut points = Vec::new();
    let mut match_count = 0;
    let (form, text, package) = driver.with_screen(&capture.xml, |screen| {
        let base = job.shown.listed.as_deref().filter(|_| job.diff);
        let (form, text) = if let Some(query) = job.find.as_deref().and_then(Query::new) {
            let matches = search::find(screen, &query);
            match_count = matches.targets.len();
            points.extend(
                matches.targets.iter().take(render::DEFAULT_LIMIT).filter_map(|target| target.point(screen)),
            );
            (Form::Matches, render::matches(screen, &matches, render::DEFAULT_LIMIT, format))
        } else if let Some(base) = base {
            let before = driver.with_screen(base, |screen| View::of(screen, format));
            let diff = render::diff(Some(&before), &View::of(screen, format));
            let form = match diff {
                Diff::Unchanged => Form::Unchanged,
                Diff::Changed(_) => Form::Diff,
                Diff::Whole(_) => Form::Whole,
            };
            (form, diff.into_text())
        } else {
            (Form::Whole, render::listing(screen, format))
        };
        (form, text, prefix(&clean(screen.package()), MAX_PACKAGE_CHARS).to_owned())
    });
    let mut notes = Vec::new();
    notes.extend(capture.is_unsettled.then(|| "the screen never settled, so it is still changing".into()));
    // A diff is only ever between two screens of one app.
    if matches!(form, Form::Whole | Form::Matches) && !package.is_empty() {
        notes.push(format!("app: {package}"));
    }
    (ScreenText { form, text, xml: capture.xml, match_count, points }, notes)
}
