//! Finds the text that belongs to a control without being in it: its list row's, or the label beside it.

use super::beside::beside;
use super::clues::{Clues, LONGEST_BORROWED_CHARS};
use crate::dump::ancestors;
use crate::index::{NodeId, PhraseId, each};
use crate::screen::page::fills_most_of;
use crate::screen::phrases::Attribute;
use crate::screen::row::Row;
use crate::text::cut;
use std::ops::Range;

/// If none of this many strings tells a row apart, a reader would not think of the next as its name.
const MAX_FOUND: usize = 4;
/// How far up the tree a list row can be from its button.
const MAX_LEVELS: usize = 8;
/// How far up it a label or a title that is only near the control can be.
const CLOSE_LEVELS: usize = 4;
/// How many strings to either side, in document order, are looked at.
const NEARBY: usize = 6;

/// A group that is no more than this many times as tall as a control is its card, however large.
const CARD_HEIGHTS: i64 = 3;

/// The control that needs a name, and its nearest look-alikes: text shared with one is not this row's.
#[derive(Clone, Copy)]
pub struct Seeker<'s> {
    pub row: &'s Row,
    pub previous_twin: Option<NodeId>,
    pub next_twin: Option<NodeId>,
}

impl Seeker<'_> {
    fn has_twins(&self) -> bool {
        self.previous_twin.is_some() || self.next_twin.is_some()
    }
}

/// What one of a control's ancestors is to it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Its list row or its card.
    Own,
    /// It shares this with other controls, and the title there is not its name.
    Toolbar,
    /// It holds a look-alike too.
    List,
    Page,
}

/// One of a control's ancestors, and the phrases that it adds to those of the one inside it.
struct Group {
    level: usize,
    scope: Scope,
    before: Range<PhraseId>,
    after: Range<PhraseId>,
}

type Strategy = fn(&Clues, &Seeker, &Group, &mut Neighbours);

/// Tried in this order in each group, from the innermost outwards.
const STRATEGIES: [Strategy; 2] = [label_beside, title_of_group];

/// An input, or one of a flat row of look-alikes, is named by the text on its line or just above it.
fn label_beside(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let is_close_to_input = clues.nodes[seeker.row.node].is_input() && group.level < CLOSE_LEVELS;
    if found.len == 0 && (is_close_to_input || (group.scope == Scope::List && group.level == 0)) {
        let nearby =
            each(group.before.clone()).rev().take(NEARBY).chain(each(group.after.clone()).take(NEARBY));
        found.extend(clues, seeker.row, beside(clues, seeker.row, nearby).into_iter().flatten());
    }
}

/// A control in a list row or a card is named by the first words there.
fn title_of_group(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    if group.scope == Scope::Own && (seeker.has_twins() || seeker.row.label.is_empty()) {
        let texts = each(group.before.clone())
            .take(NEARBY)
            .chain(each(group.after.clone()).take(NEARBY))
            .filter(|&phrase| may_borrow(clues, seeker.row, phrase, group.level));
        let is_title = |phrase: &PhraseId| clues.phrases[*phrase].is_wordy();
        found.extend(
            clues,
            seeker.row,
            texts.clone().filter(is_title).chain(texts.filter(|phrase| !is_title(phrase))),
        );
    }
}

fn scope_of(clues: &Clues, seeker: &Seeker, group: NodeId) -> Scope {
    let (nodes, row) = (clues.nodes, seeker.row);
    let controls_under = |node: NodeId| clues.layout.controls.under(nodes, node).len();
    let bounds = nodes[group].bounds;
    if seeker.previous_twin.is_some_and(|twin| twin > group)
        || seeker.next_twin.is_some_and(|twin| twin < nodes[group].end)
    {
        Scope::List
    } else if fills_most_of(bounds, clues.layout.window_around(row.node))
        && bounds.height() > CARD_HEIGHTS * row.bounds.height()
    {
        Scope::Page
    } else if !seeker.has_twins() && controls_under(group) > controls_under(row.node) + 1 {
        Scope::Toolbar
    } else {
        Scope::Own
    }
}

/// Phrases, the likeliest name first.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    phrases: [PhraseId; MAX_FOUND],
    len: usize,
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
            if found.len >= enough || !may_look_further {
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
        let text = |phrase: PhraseId| cut(&clues.phrases[phrase].text, LONGEST_BORROWED_CHARS);
        for candidate in candidates {
            let phrase = &clues.phrases[candidate];
            let is_name = !phrase.is_separator() && phrase.attribute != Attribute::Value;
            if self.len == MAX_FOUND {
                break;
            } else if is_name
                && !row.label.iter().chain(self.iter()).any(|known| text(known) == text(candidate))
            {
                self.phrases[self.len] = candidate;
                self.len += 1;
            }
        }
    }
}

/// Another control's name is fair only when that control is the row around this one, or its title.
/// The next icon's is not: `Photos (Clock)` would be a wrong tap.
fn may_borrow(clues: &Clues, row: &Row, phrase: PhraseId, level: usize) -> bool {
    clues.said_by[phrase].is_none_or(|owner| {
        let other = &clues.nodes[owner];
        let is_close = level < CLOSE_LEVELS / 2 || other.bounds.intersection(row.bounds).height() > 0;
        (owner..other.end).contains(&row.node) || (is_close && other.bounds.width() >= 2 * row.bounds.width())
    })
}
