//! What the rules for borrowed names may consult.

use crate::dump::Nodes;
use crate::index::{NodeId, PhraseId};
use crate::screen::phrases::Phrases;
use crate::screen::reach::Layout;
use oxc_index::IndexVec;

/// For each phrase, the node of the row whose label says it.
pub type SaidBy = IndexVec<PhraseId, Option<NodeId>>;

/// Whatever the caps, since many rows can borrow the same text.
pub const LONGEST_BORROWED_CHARS: usize = 200;

#[derive(Clone, Copy)]
pub struct Clues<'s> {
    pub layout: &'s Layout<'s>,
    pub nodes: &'s Nodes<'s>,
    pub phrases: &'s Phrases<'s>,
    pub said_by: &'s SaidBy,
}
