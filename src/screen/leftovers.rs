//! The text that no row shows: on screen, and off it.

use super::Screen;
use super::controls::is_marked;
use super::phrases::strings_of;
use crate::text::{Cut, cut, repeats};
use rustc_hash::FxHashSet;
use std::borrow::Cow;

impl<'a> Screen<'a> {
    /// The visible phrases that are in no row's label, in document order.
    pub fn passive_phrases(&self) -> impl Iterator<Item = usize> {
        (0..self.phrases.len()).filter(|&index| {
            let phrase = &self.phrases[index];
            self.said_by[index].is_none()
                && !phrase.is_separator()
                && !self.panes.is_under_keyboard(self.nodes, phrase.node)
        })
    }

    /// Visible text that no row shows, once each: its node, and the text cut to length.
    pub fn static_text(&self) -> Vec<(usize, Cut<'_>)> {
        let mut passive = self.passive_phrases().map(|index| &self.phrases[index]).peekable();
        if passive.peek().is_none() {
            return Vec::new();
        }
        let mut shown = FxHashSet::with_capacity_and_hasher(self.phrases.len(), Default::default());
        for row in &self.rows {
            shown.extend(row.label.iter().map(|index| cut(&self.phrases[index].text, usize::MAX)));
            shown.extend(self.context(row).filter(|context| !context.has_more));
        }
        let mut lines: Vec<(usize, Cut)> = Vec::with_capacity(self.phrases.len());
        for phrase in passive {
            let (node, line) = (phrase.node, cut(&phrase.text, self.caps.line));
            // A group's description often reads out its children, and a node's description its text.
            let around = lines.last().filter(|&&(last, _)| node < self.nodes[last].end).copied();
            let is_repeat = around.is_some_and(|(_, last)| repeats(last.kept, &phrase.text))
                || (line.has_more && shown.contains(&cut(&phrase.text, usize::MAX)));
            if !line.is_empty() && !is_repeat && shown.insert(line) {
                lines.pop_if(|&mut (last, text)| {
                    last == node && !text.has_more && repeats(line.kept, text.kept)
                });
                lines.push((node, line));
            }
        }
        lines
    }

    /// The names of controls that have no position, once each.
    pub fn offscreen(&self) -> Vec<Cow<'a, str>> {
        let mut names = Vec::new();
        let mut seen = FxHashSet::default();
        // The end of the latest such control, while it still needs a name from a node in it.
        let mut unnamed_until = 0;
        for index in self.unplaced_nodes() {
            let node = &self.nodes[index];
            if is_marked(node) {
                unnamed_until = unnamed_until.max(node.end);
            }
            if let Some((_, name)) = strings_of(node).next().filter(|_| index < unnamed_until) {
                unnamed_until = 0;
                if seen.insert(name.clone()) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// Every string that has no position, with its node.
    pub fn offscreen_strings(&self) -> impl Iterator<Item = (usize, Cow<'a, str>)> {
        self.unplaced_nodes()
            .flat_map(|index| strings_of(&self.nodes[index]).map(move |(_, text)| (index, text)))
    }

    fn unplaced_nodes(&self) -> impl Iterator<Item = usize> {
        self.panes.shown().flat_map(|pane| pane.nodes.clone()).filter(|&index| !self.nodes[index].is_placed())
    }
}
