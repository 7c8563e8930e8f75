//! The visible text that no row shows.

use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::{PhraseId, each};
use crate::screen::naming::SaidBy;
use crate::screen::phrases::{Attribute, Phrase, Phrases};
use crate::screen::reach::Layout;
use crate::screen::row::Rows;
use crate::text::{cut, repeats};
use oxc_index::{IndexVec, index_vec};

/// The visible phrases that are in no row's label, in document order.
fn passive_phrases(layout: &Layout, phrases: &Phrases, said_by: &SaidBy) -> impl Iterator<Item = PhraseId> {
    phrases.ids().filter(|&id| {
        said_by[id].is_none() && !phrases[id].is_separator() && !layout.is_under_keyboard(phrases[id].node)
    })
}

/// How many phrases to either side, in document order, can be a second copy of one.
const NEARBY: usize = 4;
/// In percent of either box. Less is two cells that touch.
const SAME_PLACE: i128 = 50;

/// The lines of static text, in document order but for a toast, which comes first so that no cap hides it.
/// Equal strings are each listed, unless they are one thing on the screen.
pub fn static_text(
    layout: &Layout,
    phrases: &Phrases,
    rows: &Rows,
    said_by: &SaidBy,
    max_line: usize,
) -> Vec<PhraseId> {
    let nodes = layout.nodes;
    let passive: Vec<PhraseId> = passive_phrases(layout, phrases, said_by).collect();
    if passive.is_empty() || max_line == 0 {
        return Vec::new();
    }
    // For each phrase, if a row borrows all of it, how far the things that it names reach.
    let mut borrowers: IndexVec<PhraseId, Option<Rect>> = index_vec![None; phrases.len()];
    for row in rows {
        if let Some(borrowed) =
            row.borrowed.filter(|borrowed| borrowed.start == 0 && !borrowed.text(phrases).has_more)
        {
            // What follows a field or a switch belongs to it, and its row has the name.
            let is_input = nodes[row.node].is_input();
            borrowers[borrowed.phrase] =
                Some(if is_input { nodes[phrases[borrowed.phrase].node].bounds } else { row.bounds });
        }
    }
    let bounds = |id: PhraseId| nodes[phrases[id].node].bounds;
    let mut lines: Vec<PhraseId> = Vec::with_capacity(passive.len());
    // The latest line that has others' nodes under its own.
    let mut group: Option<PhraseId> = None;
    for (place, &id) in passive.iter().enumerate() {
        let phrase = &phrases[id];
        // A title that a button borrows stays, if the details that follow would be left without it.
        let heads_next = |borrower: Rect| {
            let next = passive.get(place + 1).filter(|&&next| borrowers[next].is_none());
            next.is_some_and(|&next| {
                -bounds(next).intersection(bounds(id).union(borrower)).height() < bounds(id).height()
            })
        };
        let is_in_a_row = borrowers[id].is_some_and(|borrower| !heads_next(borrower));
        let is_read_out = [group, lines.last().copied()]
            .into_iter()
            .flatten()
            .any(|outer| reads_out(layout, phrases, &phrases[outer], phrase, max_line));
        if is_in_a_row || is_read_out || has_copy(layout, phrases, said_by, id) {
            continue;
        }
        // A description such as "Inbox, 3 unread" takes the place of its own node's text.
        lines.pop_if(|&mut last| {
            phrases[last].node == phrase.node
                && repeats(cut(&phrase.text, max_line).kept, &phrases[last].text)
        });
        lines.push(id);
        if nodes[phrase.node].end > phrase.node + 1 {
            group = Some(id);
        }
    }
    lines.sort_by_key(|&id| nodes[phrases[id].node].widget != Widget::Toast);
    lines
}

/// A group's description often reads out its children, and a node's description its text. One that leaves a
/// child out only shares a word with the others, as a page's title or a table's caption may.
fn reads_out(layout: &Layout, phrases: &Phrases, outer: &Phrase, inner: &Phrase, max_line: usize) -> bool {
    /// A description that is short enough to show reads out no more than this.
    const MAX_READ_OUT: usize = 12;
    let end = layout.nodes[outer.node].end;
    let says = |phrase: &Phrase| repeats(cut(&outer.text, max_line).kept, &phrase.text);
    let mut texts = each(phrases.of_nodes(outer.node + 1..end))
        .map(|id| &phrases[id])
        .take(MAX_READ_OUT)
        .filter(|part| part.attribute == Attribute::Text && !part.is_separator());
    inner.node < end
        && says(inner)
        && (outer.text == inner.text || inner.node == outer.node || texts.all(says))
}

/// Whether a row, or an earlier line, has the same string in the same place, or as its picture's description.
fn has_copy(layout: &Layout, phrases: &Phrases, said_by: &SaidBy, id: PhraseId) -> bool {
    let phrase = &phrases[id];
    let nearby = each(
        PhraseId::new(id.index().saturating_sub(NEARBY))
            ..PhraseId::new(phrases.len().min(id.index() + 1 + NEARBY)),
    );
    nearby
        .filter(|&other| {
            other != id && phrases[other].text == phrase.text && phrases[other].layer == phrase.layer
        })
        .any(|other| {
            let is_shown =
                if said_by[other].is_some() { !phrases[other].brief().has_more } else { other < id };
            let (a, b) = (layout.nodes[phrase.node].bounds, layout.nodes[phrases[other].node].bounds);
            let line_height = a.height().min(b.height());
            let is_caption = (phrase.attribute == Attribute::Description)
                != (phrases[other].attribute == Attribute::Description)
                && a.vertical_gap(b) <= line_height
                && a.horizontal_gap(b) <= line_height;
            is_shown && (a.lies_in(SAME_PLACE, b) || b.lies_in(SAME_PLACE, a) || is_caption)
        })
}
