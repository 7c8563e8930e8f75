//! What each step does.

mod aim;
mod failure;
mod field;
mod focus;
mod keyboard;
mod open;
mod scroll;
mod typing;
mod wait;

pub use aim::RowSketch;
pub use failure::StepFailure;
pub use scroll::Container;

use super::driver::{Driver, Halt};
use super::plan::{Key, Step};
use super::shell::{Action, input};

pub enum Flow {
    Done,
    /// The step repeats, and wants another round.
    Again,
}

pub fn run(driver: &mut Driver, step: &Step) -> Result<Flow, Halt> {
    match step {
        Step::Tap(target) | Step::Hold(target) => {
            let point = aim::locate(driver, target)?;
            let touch = if matches!(step, Step::Tap(_)) { input::tap } else { input::hold };
            driver.perform_step(&Action::of([touch(point)]), Some(point))?;
        }
        Step::Swipe { from, to } => {
            aim::check_point(driver, *from)?;
            driver.perform_step(&Action::of([input::drag(*from, *to)]), Some(*from))?;
        }
        Step::Press(Key::HIDE_KEYBOARD) if driver.current()?.has_keyboard => {
            driver.perform_step(&Action::of([input::press(Key::BACK)]), None)?
        }
        Step::Press(Key::HIDE_KEYBOARD) => {}
        Step::Press(key) => driver.perform_step(&Action::of([input::press(*key)]), None)?,
        Step::Type(request) => typing::run(driver, request)?,
        Step::Open { package } => open::run(driver, package)?,
        Step::Scroll(request) => return scroll::run(driver, request),
        Step::Wait { text, until_gone } => return wait::run(driver, text, *until_gone),
    }
    Ok(Flow::Done)
}
