//! The visible text that no row shows.

use crate::index::{NodeId, PhraseId};
use crate::screen::naming::SaidBy;
use crate::screen::phrases::Phrases;
use crate::screen::reach::Layout;
use crate::screen::row::Rows;
use crate::text::{Cut, cut, repeats};
use rustc_hash::FxHashSet;

/// The visible phrases that are in no row's label, in document order.
pub fn passive_phrases(
    layout: &Layout,
    phrases: &Phrases,
    said_by: &SaidBy,
) -> impl Iterator<Item = PhraseId> {
    phrases.ids().filter(|&id| {
        said_by[id].is_none() && !phrases[id].is_separator() && !layout.is_under_keyboard(phrases[id].node)
    })
}

/// Visible text that no row shows, once each: its node, and the text cut to length.
pub fn static_text<'p>(
    layout: &Layout,
    phrases: &'p Phrases,
    rows: &Rows,
    said_by: &SaidBy,
    max_line: usize,
) -> Vec<(NodeId, Cut<'p>)> {
    let mut passive = passive_phrases(layout, phrases, said_by).map(|index| &phrases[index]).peekable();
    if passive.peek().is_none() {
        return Vec::new();
    }
    let mut shown = FxHashSet::with_capacity_and_hasher(phrases.len(), Default::default());
    for row in rows {
        shown.extend(row.label.iter().map(|index| cut(&phrases[index].text, usize::MAX)));
        shown.extend(row.borrowed.map(|borrowed| borrowed.text(phrases)).filter(|context| !context.has_more));
    }
    let mut lines: Vec<(NodeId, Cut)> = Vec::with_capacity(phrases.len());
    for phrase in passive {
        let (node, line) = (phrase.node, cut(&phrase.text, max_line));
        // A group's description often reads out its children, and a node's description its text.
        let around = lines.last().filter(|&&(last, _)| node < layout.nodes[last].end).copied();
        let is_repeat = around.is_some_and(|(_, last)| repeats(last.kept, &phrase.text))
            || (line.has_more && shown.contains(&cut(&phrase.text, usize::MAX)));
        if !line.is_empty() && !is_repeat && shown.insert(line) {
            lines.pop_if(|&mut (last, text)| last == node && !text.has_more && repeats(line.kept, text.kept));
            lines.push((node, line));
        }
    }
    lines
}
