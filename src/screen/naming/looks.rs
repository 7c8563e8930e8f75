//! Groups the rows that a reader could not tell apart.

use super::clues::Clues;
use crate::index::RowId;
use crate::screen::phrases::{Attribute, Phrase};
use crate::screen::row::{Row, Rows};
use crate::text::Cut;
use rustc_hash::FxBuildHasher;
use std::cmp::Ordering;
use std::hash::BuildHasher;

/// Gives `visit` each group of controls that look alike. Most are groups of one. A group's rows are in
/// document order; the groups come in no set order.
pub fn for_each_look(clues: &Clues, rows: &Rows, mut visit: impl FnMut(&[RowId])) {
    // Sorting by a hash first spares most comparisons from reading strings all over a large dump.
    let hash = |row: &Row| {
        let first = lasting_strings(clues, row).next().map(|text| text.kept);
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

/// Rows of one layer look alike when their names read the same; without names, when their ids and classes do.
fn compare(clues: &Clues, a: &Row, b: &Row) -> Ordering {
    let unnamed =
        |row: &Row| row.label.is_empty().then(|| (clues.nodes[row.node].id, clues.nodes[row.node].class));
    // A native field shows its hint as a placeholder. Where the text stays empty, the hint is the field's label.
    let is_labelled_field =
        |row: &Row| clues.nodes[row.node].text.is_empty() && !clues.nodes[row.node].hint.is_empty();
    (a.layer, is_labelled_field(a))
        .cmp(&(b.layer, is_labelled_field(b)))
        .then_with(|| lasting_strings(clues, a).cmp(lasting_strings(clues, b)))
        .then_with(|| unnamed(a).cmp(&unnamed(b)))
}

/// A label without what was typed, where it has a hint to go by: typing must not change what a field borrows.
fn lasting_strings<'c>(clues: &'c Clues, row: &'c Row) -> impl Iterator<Item = Cut<'c>> {
    let node = &clues.nodes[row.node];
    let skips_value = node.has_value && !node.hint.is_empty();
    let phrases = row.label.iter().map(|phrase| &clues.phrases[phrase]);
    phrases.filter(move |phrase| !(skips_value && phrase.attribute == Attribute::Value)).map(Phrase::brief)
}
