//! A position in each of the three lists that a screen is made of. One cannot be used for another.

use oxc_index::{Idx, define_index_type};
use std::ops::Range;

define_index_type! {
    /// A node's place in the dump, in document order.
    pub struct NodeId = u32;
    DEFAULT = NodeId::new(0);
    // The size limit keeps all three lists far shorter than 2^32.
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A string's place among the screen's visible strings, in document order.
    pub struct PhraseId = u32;
    DEFAULT = PhraseId::new(0);
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A row's place among the screen's rows, in document order.
    pub struct RowId = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

/// Each position in `range`. Stable Rust iterates only over ranges of plain numbers.
pub fn each<I: Idx>(range: Range<I>) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone {
    (range.start.index()..range.end.index()).map(I::from_usize)
}
