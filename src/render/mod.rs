//! Writes a screen out, for a model or for a program.

mod cells;
mod listing;
mod objects;

pub use cells::Format;
pub use listing::{failure, listing};
pub use objects::objects;
