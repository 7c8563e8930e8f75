//! Finds the text that belongs to a control without being in it: its list row's, or the label beside it.

use super::beside::beside;
use super::context::{LONGEST_CHARS, Scene};
use super::phrases::Source;
use super::rows::Row;
use crate::dump::ancestors;
use crate::text::cut;

/// If none of this many strings tells a row apart, a reader would not think of the next as its name.
const MAX_FOUND: usize = 4;
/// How far up the tree a list row can be from its button.
const MAX_LEVELS: usize = 8;
/// How far up it a label or a title that is only near the control can be.
const CLOSE_LEVELS: usize = 4;
/// How many strings to either side, in document order, are looked at.
const NEARBY: usize = 6;

/// Phrases, the likeliest name first.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    phrases: [usize; MAX_FOUND],
    len: usize,
}

impl Neighbours {
    /// `previous` and `next` are the nodes of the nearest look-alikes: text shared with one is not this row's.
    pub fn of(scene: &Scene, row: &Row, previous: Option<usize>, next: Option<usize>) -> Neighbours {
        let Scene { nodes, phrases, controls, .. } = *scene;
        let node = &nodes[row.node];
        let window = nodes[scene.panes.around(row.node).nodes.start].bounds;
        let has_twins = previous.is_some() || next.is_some();
        let is_input = node.is_input();
        let mut found = Neighbours::default();
        if controls.at(row.node).is_some_and(|control| control.is_backdrop) {
            return found;
        }
        let mut searched = phrases.of_nodes(row.node..node.end);
        for (level, group) in ancestors(nodes, row.node).take(MAX_LEVELS).enumerate() {
            let all = phrases.of_nodes(group..nodes[group].end);
            let (before, after) = (all.start..searched.start, searched.end..all.end);
            let holds_twin =
                previous.is_some_and(|twin| twin > group) || next.is_some_and(|twin| twin < nodes[group].end);
            let is_page = nodes[group].bounds.fills(50, window)
                && nodes[group].bounds.height() > 3 * node.bounds.height();
            // One of a kind shares a toolbar with other controls, and the title is not its name.
            let is_toolbar =
                !has_twins && controls.under(nodes, group).len() > controls.under(nodes, row.node).len() + 1;
            let is_own_group = !(holds_twin || is_page || is_toolbar) && (has_twins || row.label.is_empty());
            if found.len == 0 && ((is_input && level < CLOSE_LEVELS) || (holds_twin && level == 0)) {
                let nearby = before.clone().rev().take(NEARBY).chain(after.clone().take(NEARBY));
                found.extend(scene, row, beside(scene, row, nearby).into_iter().flatten());
            }
            if is_own_group {
                let texts = before
                    .take(NEARBY)
                    .chain(after.take(NEARBY))
                    .filter(|&phrase| may_borrow(scene, row, phrase, level));
                let is_title = |phrase: &usize| phrases[*phrase].is_wordy();
                found.extend(
                    scene,
                    row,
                    texts.clone().filter(is_title).chain(texts.filter(|phrase| !is_title(phrase))),
                );
            }
            let is_done = if has_twins { found.len == MAX_FOUND } else { found.len > 0 };
            if is_done || holds_twin || is_page || (is_toolbar && !is_input) {
                break;
            }
            searched = all;
        }
        found
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + use<'_> {
        self.phrases[..self.len].iter().copied()
    }

    fn extend(&mut self, scene: &Scene, row: &Row, candidates: impl IntoIterator<Item = usize>) {
        let text = |phrase: usize| cut(&scene.phrases[phrase].text, LONGEST_CHARS);
        for candidate in candidates {
            let phrase = &scene.phrases[candidate];
            let is_name = !phrase.is_separator() && phrase.source != Source::Value;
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
fn may_borrow(scene: &Scene, row: &Row, phrase: usize, level: usize) -> bool {
    scene.said_by[phrase].is_none_or(|owner| {
        let other = &scene.nodes[owner as usize];
        let is_close = level < CLOSE_LEVELS / 2 || other.bounds.intersection(row.bounds).height() > 0;
        (owner as usize..other.end).contains(&row.node)
            || (is_close && other.bounds.width() >= 2 * row.bounds.width())
    })
}
