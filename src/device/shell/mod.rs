//! The phone's shell: what to send to it, and how to read what it prints.

mod command;
mod display;
pub mod input;
mod line;
mod printout;

pub use command::{Action, Command};
pub use display::DisplayState;
pub use line::{LINE_START, Line, Reading};
pub use printout::{Part, Printout, Section};
