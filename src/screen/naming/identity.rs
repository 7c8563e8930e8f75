//! How to know a row again on a later screen.

use super::clues::Clues;
use crate::dump::ancestors;
use crate::index::{PhraseId, each};
use crate::screen::phrases::Phrase;
use crate::screen::row::{Name, Row, Rows};
use crate::text::{clean, is_state_word};

/// A row's id and name, without its value or its state.
pub fn lasting_name(clues: &Clues, row: &Row) -> String {
    let node = &clues.nodes[row.node];
    let is_lasting = |phrase: &&Phrase| {
        !node.is_input() || phrase.is_name() || (node.is_toggle() && !is_state_word(&phrase.text))
    };
    let label = row.label.iter().map(|id| &clues.phrases[id]).filter(is_lasting).map(|phrase| &*phrase.text);
    // An empty field shows its hint as its text, and a filled one only has it as its hint.
    let hint = clean(node.hint);
    let label = label.filter(|text| *text != hint).chain([&*hint]);
    let borrowed = Name { row, phrases: clues.phrases, is_cut: false }.borrowed().map(|text| text.kept);
    label.chain(borrowed).chain([node.id]).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}

/// The text that tells a row from others with its name: its dialog's title, since every dialog has an OK;
/// and its list row's text, since a list can shift and put the next Remove in the same place.
pub fn surroundings(clues: &Clues, rows: &Rows, row: &Row) -> Vec<PhraseId> {
    let Clues { nodes, phrases, layout, .. } = *clues;
    let of_branch = |node| each(phrases.of_nodes(node..nodes[node].end));
    let root = layout.panes.around(row.node).nodes.start;
    // A page starts at the screen's edge.
    let is_dialog = nodes[root].bounds.left > 0 && nodes[root].bounds.top > 0;
    let title = of_branch(root).find(|&id| is_dialog && clues.said_by[id].is_none() && phrases[id].is_name());

    let name = lasting_name(clues, row);
    let is_twin = |other: &&Row| {
        other.node != row.node
            && other.point().is_some()
            && other.layer == row.layer
            && lasting_name(clues, other) == name
    };
    let twins: Vec<_> = rows.iter().filter(is_twin).map(|twin| twin.node).collect();
    // A field's neighbours have values that typing changes, and it is told by its place among the fields.
    if twins.is_empty() || nodes[row.node].is_editable() {
        return title.into_iter().collect();
    }
    let own_group = ancestors(nodes, row.node)
        .take_while(|&group| !twins.iter().any(|twin| (group..nodes[group].end).contains(twin)))
        .last();
    let is_on_its_line = |id: PhraseId| nodes[phrases[id].node].bounds.intersection(row.bounds).height() > 0;
    let texts = of_branch(own_group.unwrap_or(root))
        .filter(|&id| own_group.is_some() || (clues.said_by[id].is_none() && is_on_its_line(id)));
    title.into_iter().chain(texts.filter(|&id| !is_state_word(&phrases[id].text))).collect()
}
