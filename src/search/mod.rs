//! Looks things up on a screen. The results are values, which `render` can write out.

mod find;
mod hits;
mod query;
mod resolve;

pub use find::{Matches, find, shows};
pub use hits::Target;
pub use query::Query;
pub use resolve::{Resolution, resolve, resolve_among};
