//! Finds the text that belongs to a control without being in it: its list row's, or the label beside it.

use super::beside::beside;
use super::clues::{Clues, TEXT_IN_BOX};
use super::seeker::{Group, Scope, Seeker, scope_of};
use super::titles::{is_around, is_page_title, may_borrow, title_among, title_over};
use crate::dump::ancestors;
use crate::index::PhraseId;
use crate::screen::caps::Caps;
use crate::screen::phrases::Attribute;
use crate::screen::row::Row;
use crate::text::cut;

/// If none of this many strings tells a row apart, a reader would not think of the next as its name.
const MAX_FOUND: usize = 4;
/// How far up the tree a list row can be from its button.
const MAX_LEVELS: usize = 8;
/// How far up it a label or a title that is only near the control can be.
const CLOSE_LEVELS: usize = 4;

type Strategy = fn(&Clues, &Seeker, &Group, &mut Neighbours);

/// Tried in this order in each group, from the innermost outwards.
const STRATEGIES: [Strategy; 3] = [text_in_box, label_beside, title_of_group];

/// A nameless control is named by what is written on it, even if that is a number.
fn text_in_box(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let row = seeker.row;
    if found.len > 0 || !row.label.is_empty() || group.level >= CLOSE_LEVELS {
        return;
    }
    let is_on_it = |&id: &PhraseId| {
        let phrase = &clues.phrases[id];
        clues.nodes[phrase.node].bounds.lies_in(TEXT_IN_BOX, row.bounds)
            && phrase.attribute == Attribute::Text
            // At the far end of a field stands its unit.
            && (!clues.nodes[row.node].is_editable() || clues.nodes[phrase.node].bounds.left < row.bounds.centre().x)
            && clues.said_by[id].is_none_or(|owner| is_around(clues, owner, row))
    };
    let written: Vec<PhraseId> = group.nearby().filter(is_on_it).collect();
    found.extend(clues, row, written.iter().copied().min_by_key(|&id| (!clues.phrases[id].is_name(), id)));
    found.is_settled = found.len > 0;
}

/// An input, or one of a flat row of look-alikes, is named by the text on its line or just above it.
fn label_beside(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let is_close_to_input = clues.nodes[seeker.row.node].is_input() && group.level < CLOSE_LEVELS;
    if found.len == 0
        && (is_close_to_input
            || (group.scope == Scope::List && group.level == 0 && !seeker.row.label.is_empty()))
    {
        let labels = beside(clues, seeker.row, group.nearby()).into_iter().flatten();
        found.extend(clues, seeker.row, labels.filter(|&phrase| !is_page_title(clues, phrase, seeker.row)));
    }
}

/// A control in a list row or a card is named by the title there.
fn title_of_group(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let row = seeker.row;
    if group.scope != Scope::Own || !(seeker.has_twins() || row.label.is_empty()) || found.is_settled {
        return;
    }
    // The frame around a check box is no more the text's beside it than the box is.
    if row.label.is_empty() && !clues.layout.controls.under(clues.nodes, row.node).is_empty() {
        return;
    }
    let mut names: Vec<PhraseId> = group
        .first()
        .filter(|&phrase| {
            clues.phrases[phrase].is_name()
                && may_borrow(clues, seeker, phrase, group.level)
                && !is_page_title(clues, phrase, row)
        })
        .collect();
    if let Some(title) = title_among(clues, &names) {
        names[..=title].rotate_right(1);
    }
    found.extend(clues, row, names);
}

/// Phrases, the likeliest name first.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    phrases: [PhraseId; MAX_FOUND],
    len: usize,
    /// Whether the first is so surely its name that no other is worth looking for.
    is_settled: bool,
}

impl Neighbours {
    pub fn of(clues: &Clues, seeker: &Seeker) -> Neighbours {
        let Clues { nodes, phrases, layout, .. } = *clues;
        let control = seeker.row.node;
        let mut found = Neighbours::default();
        if layout.controls.at(control).is_some_and(|control| control.is_backdrop) {
            return found;
        }
        // One name does for a control that is alone of its kind. Look-alikes need a choice.
        let enough = if seeker.has_twins() { MAX_FOUND } else { 1 };
        let mut searched = phrases.of_nodes(control..nodes[control].end);
        for (level, ancestor) in ancestors(nodes, control).take(MAX_LEVELS).enumerate() {
            let all = phrases.of_nodes(ancestor..nodes[ancestor].end);
            let scope = scope_of(clues, seeker, ancestor);
            let group =
                Group { level, scope, before: all.start..searched.start, after: searched.end..all.end };
            STRATEGIES.iter().for_each(|strategy| strategy(clues, seeker, &group, &mut found));
            let may_look_further =
                scope == Scope::Own || (scope == Scope::Toolbar && nodes[control].is_input());
            if found.len >= enough || found.is_settled || !may_look_further {
                break;
            }
            searched = all;
        }
        found
    }

    pub fn iter(&self) -> impl Iterator<Item = PhraseId> + use<'_> {
        self.phrases[..self.len].iter().copied()
    }

    fn extend(&mut self, clues: &Clues, row: &Row, candidates: impl IntoIterator<Item = PhraseId>) {
        let text = |phrase: PhraseId| cut(&clues.phrases[phrase].text, Caps::NONE.borrowed);
        let is_toggle = clues.nodes[row.node].is_toggle();
        for candidate in candidates
            .into_iter()
            .filter_map(|phrase| if is_toggle { title_over(clues, phrase) } else { Some(phrase) })
        {
            let phrase = &clues.phrases[candidate];
            let is_known = row.label.iter().chain(self.iter()).any(|known| text(known) == text(candidate));
            if self.len < MAX_FOUND && !is_known && !phrase.is_separator() && phrase.layer == row.layer {
                self.phrases[self.len] = candidate;
                self.len += 1;
            }
        }
    }
}
