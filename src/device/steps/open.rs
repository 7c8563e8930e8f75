//! Launches an app as its icon would. `monkey` is shorter, but turns auto-rotate on.

use super::StepFailure;
use crate::device::driver::{Driver, Halt};
use crate::device::shell::{Action, Command};

pub fn run(driver: &mut Driver, package: &str) -> Result<(), Halt> {
    let as_launcher = |command: Command| command.arg("-c").arg("android.intent.category.LAUNCHER");
    let resolve = as_launcher(Command::new("cmd package resolve-activity --brief")).arg(package);
    let [answer] = driver.link.ask([resolve])??;
    let mut component = own_activity(answer, package);
    // For an app with several icons, the answer is the system's chooser.
    if component.is_none() && answer.contains('/') {
        let list = as_launcher(Command::new("cmd package query-activities --brief")).arg(package);
        let [answer] = driver.link.ask([list])??;
        component = own_activity(answer, package);
    }
    let start = as_launcher(Command::new("am start -W -a android.intent.action.MAIN"));
    let start = start.arg("-n").arg(component.ok_or(StepFailure::NoApp)?).printing_anything();
    driver.perform_step(&Action::of([start]), None)
}

/// The first line like `com.example/.Main`.
fn own_activity<'a>(answer: &'a str, package: &str) -> Option<&'a str> {
    answer
        .lines()
        .map(str::trim)
        .find(|line| line.strip_prefix(package).is_some_and(|rest| rest.starts_with('/')))
}
