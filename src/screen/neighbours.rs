//! Finds the text that belongs to a control without being in it: its list row's, or the label beside it.

use super::context::Scene;
use super::phrases::Source;
use super::rows::Row;
use crate::class::Widget;
use crate::dump::ancestors;
use crate::geometry::Rect;
use std::ops::Range;

/// If none of this many strings tells a row apart, a reader would not think of the next as its name.
const MAX_FOUND: usize = 4;
/// How far up the tree a list row can be from its button.
const MAX_LEVELS: usize = 8;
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
        let is_input = node.is_toggle() || matches!(node.widget, Widget::Field | Widget::Slider);
        let mut found = Neighbours::default();
        if controls.at(row.node).is_some_and(|control| control.is_backdrop) {
            return found;
        }
        let mut searched = phrases.of_nodes(row.node..node.end);
        for group in ancestors(nodes, row.node).take(MAX_LEVELS) {
            let all = phrases.of_nodes(group..nodes[group].end);
            let (before, after) = (all.start..searched.start, searched.end..all.end);
            let holds_twin = previous.is_some_and(|twin| twin > group) || next.is_some_and(|twin| twin < nodes[group].end);
            let is_page = nodes[group].bounds.fills(50, window) && nodes[group].bounds.height() > 3 * node.bounds.height();
            // One of a kind shares a toolbar with other controls, and the title is not its name.
            let is_shared = !has_twins && controls.under(nodes, group).len() > controls.under(nodes, row.node).len() + 1;
            if holds_twin || is_page || is_shared {
                if found.len == 0 && (is_input || has_twins) {
                    found.extend(scene, row, beside(scene, row, before, after, is_input));
                }
                break;
            }
            if is_input {
                found.extend(scene, row, beside(scene, row, before.clone(), after.clone(), is_input));
            }
            let own = before.take(NEARBY).chain(after.take(NEARBY));
            let is_title = |phrase: &usize| is_wordy(&phrases[*phrase].text) && controls.at(phrases[*phrase].node).is_none_or(|control| control.node == group);
            found.extend(scene, row, own.clone().filter(is_title).chain(own.filter(|phrase| !is_title(phrase))));
            if found.len == MAX_FOUND || (found.len > 0 && !has_twins) {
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
        for candidate in candidates {
            let phrase = &scene.phrases[candidate];
            let is_known = row.label.iter().chain(self.iter()).any(|known| scene.phrases[known].text == phrase.text);
            if self.len < MAX_FOUND && !is_known && !phrase.is_separator() && phrase.source != Source::Value {
                self.phrases[self.len] = candidate;
                self.len += 1;
            }
        }
    }
}

/// A title has letters; a count, a time or a price comes second.
fn is_wordy(text: &str) -> bool {
    text.chars().filter(|char| char.is_alphabetic()).nth(1).is_some()
}

/// In a flat layout only position says which text is whose: the passive text on the control's line,
/// or for a field or slider the text just above it.
fn beside(scene: &Scene, row: &Row, before: Range<usize>, after: Range<usize>, is_input: bool) -> Option<usize> {
    let control = row.bounds;
    let bounds = |phrase: &usize| scene.nodes[scene.phrases[*phrase].node].bounds;
    let is_passive = |phrase: &usize| !scene.is_said[*phrase];
    let is_on_line = |text: Rect| {
        let shared = text.intersection(control).height();
        shared * 3 >= text.height().min(control.height()) && text.height() <= 2 * control.height() && !text.overlaps(control)
    };
    let gap = |text: Rect| -text.intersection(control).width();
    let nearby = before.clone().rev().take(NEARBY).chain(after.take(NEARBY)).filter(is_passive);
    // A title and its summary start at the same edge; the title is the upper one.
    let on_line = nearby.filter(|phrase| is_on_line(bounds(phrase))).min_by_key(|phrase| {
        let text = bounds(phrase);
        let is_adjacent = gap(text) <= control.height();
        (!is_adjacent, text.left > control.left, (i64::from(text.left) - i64::from(control.left)).abs(), text.top)
    });
    let is_above = |text: Rect| {
        let distance = i64::from(control.top) - i64::from(text.bottom);
        (0..=control.height()).contains(&distance) && text.intersection(control).width() > 0
    };
    let takes_heading = is_input && !scene.nodes[row.node].is_toggle();
    on_line.or_else(|| before.last().filter(|phrase| takes_heading && is_passive(phrase) && is_above(bounds(phrase))))
}
