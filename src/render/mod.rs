//! Writes a screen out, for a model or for a program.

mod cells;
mod diff;
mod listing;
mod matches;
mod objects;
mod svg;

pub use cells::Format;
pub use diff::{Diff, View, diff};
pub use listing::{failure, listing};
pub use matches::{DEFAULT_LIMIT, matches, target_line};
pub use objects::{hit_object, objects};
pub use svg::{Screenshot, svg};
