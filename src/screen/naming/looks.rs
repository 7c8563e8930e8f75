//! Groups the rows that a reader could not tell apart.

use super::clues::Clues;
use crate::index::{PhraseId, RowId};
use crate::screen::row::{Row, Rows};
use rustc_hash::FxBuildHasher;
use std::cmp::Ordering;
use std::hash::BuildHasher;

/// Gives `visit` each group of controls that look alike. Most are groups of one. A group's rows are in
/// document order; the groups come in no set order.
pub fn for_each_look(clues: &Clues, rows: &Rows, mut visit: impl FnMut(&[RowId])) {
    // Sorting by a hash first spares most comparisons from reading strings all over a large dump.
    let hash = |row: &Row| {
        let first = row.label.iter().next().map(|phrase| clues.phrases[phrase].brief().kept);
        FxBuildHasher.hash_one(first.unwrap_or(clues.nodes[row.node].id))
    };
    let mut hashed = Vec::with_capacity(rows.len());
    hashed.extend(
        rows.iter_enumerated()
            .filter(|(_, row)| row.point().is_some())
            .map(|(index, row)| (hash(row), index)),
    );
    hashed.sort_unstable();
    let mut similar: Vec<RowId> = Vec::new();
    for bucket in hashed.chunk_by(|a, b| a.0 == b.0) {
        similar.clear();
        similar.extend(bucket.iter().map(|&(_, index)| index));
        similar.sort_by(|&a, &b| compare(clues, &rows[a], &rows[b]));
        similar.chunk_by(|&a, &b| compare(clues, &rows[a], &rows[b]).is_eq()).for_each(&mut visit);
    }
}

/// Rows of one layer look alike when their labels read the same; without labels, when their ids and classes do.
fn compare(clues: &Clues, a: &Row, b: &Row) -> Ordering {
    let unnamed =
        |row: &Row| row.label.is_empty().then(|| (clues.nodes[row.node].id, clues.nodes[row.node].class));
    let brief = |phrase: PhraseId| clues.phrases[phrase].brief();
    a.layer
        .cmp(&b.layer)
        .then_with(|| a.label.iter().map(brief).cmp(b.label.iter().map(brief)))
        .then_with(|| unnamed(a).cmp(&unnamed(b)))
}
