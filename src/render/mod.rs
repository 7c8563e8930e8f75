//! Writes a screen out, for a model or for a program.

mod cells;
mod diff;
mod find;
mod listing;
mod objects;
mod svg;

pub use cells::Format;
pub use diff::{View, diff};
pub use find::{DEFAULT_LIMIT, Query, find};
pub use listing::{failure, listing};
pub use objects::objects;
pub use svg::{Screenshot, svg};
