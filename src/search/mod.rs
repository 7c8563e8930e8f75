//! Looks things up on a screen. The results are values, which `render` can write out.

mod find;
mod query;

pub use find::{Matches, find};
pub use query::Query;

use crate::geometry::Point;
use crate::index::{PhraseId, RowId};
use crate::screen::Screen;

/// Something on a screen that a search can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Row(RowId),
    /// Static text.
    Text(PhraseId),
}

impl Target {
    /// Where a tap reaches it.
    pub fn point(self, screen: &Screen) -> Option<Point> {
        match self {
            Target::Row(row) => screen.rows[row].point(),
            Target::Text(phrase) => screen.point_of(screen.phrase(phrase).node),
        }
    }
}
