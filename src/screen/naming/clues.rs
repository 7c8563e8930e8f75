//! What the rules for borrowed names may consult.

use crate::dump::Nodes;
use crate::index::{NodeId, PhraseId};
use crate::screen::phrases::Phrases;
use crate::screen::reach::Layout;
use oxc_index::IndexVec;

/// For each phrase, the node of the row whose label says it.
pub type SaidBy = IndexVec<PhraseId, Option<NodeId>>;

/// In percent: how much of a text's box must lie in a control's for it to be written on that control.
pub const TEXT_IN_BOX: i128 = 80;

#[derive(Clone, Copy)]
pub struct Clues<'s> {
    pub layout: &'s Layout<'s>,
    pub nodes: &'s Nodes<'s>,
    pub phrases: &'s Phrases<'s>,
    pub said_by: &'s SaidBy,
}
