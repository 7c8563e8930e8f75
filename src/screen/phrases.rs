//! Every visible string of the screen, cleaned once.

use super::panes::Panes;
use crate::class::Widget;
use crate::dump::{Mark, Node};
use crate::text::{Cut, clean, cut};
use std::borrow::Cow;
use std::ops::{Index, Range};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Text,
    /// What a field holds.
    Value,
    Description,
    Hint,
}

#[derive(Debug)]
pub struct Phrase<'a> {
    /// Never empty.
    pub text: Cow<'a, str>,
    pub node: usize,
    pub source: Source,
    brief_bytes: usize,
    brief_has_more: bool,
}

impl Phrase<'_> {
    /// The text as a label shows it.
    pub fn brief(&self) -> Cut<'_> {
        Cut { kept: &self.text[..self.brief_bytes], has_more: self.brief_has_more }
    }

    /// A title has letters near its start; a count, a time, a price or a prefix has not.
    pub fn is_wordy(&self) -> bool {
        const START_CHARS: usize = 64;
        self.text.chars().take(START_CHARS).filter(|char| char.is_alphabetic()).nth(1).is_some()
    }

    /// A mark between other strings, which says nothing alone.
    pub fn is_separator(&self) -> bool {
        self.text.len() <= 3
            && matches!(&*self.text, "·" | "•" | "・" | "|" | "｜" | "丨" | "›" | ">" | "," | "，" | "、")
    }
}

/// In document order.
pub struct Phrases<'a> {
    all: Vec<Phrase<'a>>,
    /// For each node, how many phrases come before its own.
    before: Vec<u32>,
}

impl<'a> Phrases<'a> {
    pub fn collect(nodes: &[Node<'a>], panes: &Panes, max_label: usize) -> Phrases<'a> {
        let mut all: Vec<Phrase> = Vec::with_capacity(nodes.len() / 2);
        let mut before = Vec::with_capacity(nodes.len() + 1);
        for index in panes.shown().flat_map(|pane| pane.nodes.clone()) {
            let node = &nodes[index];
            if (node.text.is_empty() && node.description.is_empty() && node.hint.is_empty())
                || !node.is_visible()
            {
                continue;
            }
            before.resize(index + 1, all.len() as u32);
            for (source, text) in strings_of(node) {
                let brief = cut(&text, max_label);
                let (brief_bytes, brief_has_more) = (brief.kept.len(), brief.has_more);
                all.push(Phrase { text, node: index, source, brief_bytes, brief_has_more });
            }
        }
        before.resize(nodes.len() + 1, all.len() as u32);
        Phrases { all, before }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn of_nodes(&self, nodes: Range<usize>) -> Range<usize> {
        self.before[nodes.start] as usize..self.before[nodes.end] as usize
    }

    pub fn of(&self, node: usize) -> Range<usize> {
        self.of_nodes(node..node + 1)
    }
}

impl<'a> Index<usize> for Phrases<'a> {
    type Output = Phrase<'a>;

    fn index(&self, index: usize) -> &Phrase<'a> {
        &self.all[index]
    }
}

/// A node's text, its description and a field's hint, where they differ and are not blank.
pub fn strings_of<'a>(node: &Node<'a>) -> impl Iterator<Item = (Source, Cow<'a, str>)> {
    let is_field = node.widget == Widget::Field || node.is(Mark::Password);
    let description = if node.description == node.text { "" } else { node.description };
    let hint =
        if !is_field || node.hint == node.text || node.hint == node.description { "" } else { node.hint };
    [
        (if is_field { Source::Value } else { Source::Text }, node.text),
        (Source::Description, description),
        (Source::Hint, hint),
    ]
    .into_iter()
    .filter(|(_, raw)| !raw.is_empty())
    .map(|(source, raw)| (source, clean(raw)))
    .filter(|(_, text)| !text.is_empty())
}
