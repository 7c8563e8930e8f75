//! Every visible string of the screen, cleaned once.

use super::caps::Caps;
use super::reach::{Control, Layer, Layout, Origin};
use crate::class::Widget;
use crate::dump::{Marks, Node, ancestors};
use crate::index::{NodeId, PhraseId, each};
use crate::text::{Cut, clean, cut, is_value, without_stray_commas};
use oxc_index::IndexVec;
use std::borrow::Cow;
use std::ops::{Index, Range};

/// Which of its node's strings a phrase is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    Text,
    /// What a field holds.
    Value,
    Description,
    Hint,
    Error,
}

#[derive(Debug)]
pub struct Phrase<'a> {
    /// Never empty.
    pub text: Cow<'a, str>,
    pub node: NodeId,
    pub attribute: Attribute,
    pub layer: Layer,
    brief_bytes: usize,
    brief_has_more: bool,
}

impl Phrase<'_> {
    /// The text as a label shows it.
    pub fn brief(&self) -> Cut<'_> {
        Cut { kept: &self.text[..self.brief_bytes], has_more: self.brief_has_more }
    }

    /// Whether it could be what something is called, as opposed to a count, a time, a price or a state.
    pub fn is_name(&self) -> bool {
        !matches!(self.attribute, Attribute::Value | Attribute::Error) && !is_value(&self.text)
    }

    /// A mark between other strings, which says nothing alone.
    pub fn is_separator(&self) -> bool {
        matches!(&*self.text, "·" | "•" | "・" | "|" | "｜" | "丨" | "›" | ">" | "," | "，" | "、")
    }
}

/// In document order.
pub struct Phrases<'a> {
    all: IndexVec<PhraseId, Phrase<'a>>,
    /// For each node, how many phrases come before its own.
    before: IndexVec<NodeId, PhraseId>,
}

impl<'a> Phrases<'a> {
    pub fn collect(layout: &Layout<'a>, caps: Caps) -> Phrases<'a> {
        let Layout { nodes, panes, .. } = layout;
        let mut all = IndexVec::with_capacity(nodes.len() / 2);
        let mut before = IndexVec::with_capacity(nodes.len() + 1);
        for index in panes.shown().flat_map(|pane| each(pane.nodes.clone())) {
            let node = &nodes[index];
            let has_strings = node.has_text() || !node.hint.is_empty() || !node.error.is_empty();
            // A toast is on the screen, though the dump gives it no place.
            if !has_strings
                || !(node.is_visible() || node.widget == Widget::Toast || is_clipped_name(layout, index))
            {
                continue;
            }
            before.resize(index.index() + 1, all.next_idx());
            let layer = layout.layer_at(index, node.bounds.centre());
            for (attribute, text) in strings_of(node) {
                // An item that Android does not mark is as likely a chat message as something to tap.
                let is_message = matches!(attribute, Attribute::Value | Attribute::Error)
                    || (text.len() > caps.label
                        && attribute == Attribute::Text
                        && owner_of(layout, index).is_some_and(|owner| {
                            matches!(owner.origin, Origin::ListItem | Origin::Tile | Origin::Button)
                        }));
                let brief = cut(&text, if is_message { caps.value } else { caps.label });
                let (brief_bytes, brief_has_more) = (brief.kept.len(), brief.has_more);
                all.push(Phrase { text, node: index, attribute, layer, brief_bytes, brief_has_more });
            }
        }
        before.resize(nodes.len() + 1, all.next_idx());
        Phrases { all, before }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PhraseId> + use<> {
        each(PhraseId::new(0)..self.all.next_idx())
    }

    /// Whether the text of a phrase is written in another place too.
    pub fn is_written_twice(&self, phrase: &Phrase) -> bool {
        /// More than real screens have. A bound keeps a huge one linear.
        const MAX_COMPARED: usize = 256;
        self.all.iter().take(MAX_COMPARED).any(|other| {
            other.attribute == Attribute::Text && other.node != phrase.node && other.text == phrase.text
        })
    }

    pub fn of_nodes(&self, nodes: Range<NodeId>) -> Range<PhraseId> {
        self.before[nodes.start]..self.before[nodes.end]
    }

    pub fn of(&self, node: NodeId) -> Range<PhraseId> {
        self.of_nodes(node..node + 1)
    }
}

impl<'a> Index<PhraseId> for Phrases<'a> {
    type Output = Phrase<'a>;

    fn index(&self, index: PhraseId) -> &Phrase<'a> {
        &self.all[index]
    }
}

/// Whether a node is a sliver only because the control that it names has nearly scrolled out of view.
fn is_clipped_name(layout: &Layout, id: NodeId) -> bool {
    let node = &layout.nodes[id];
    let is_named_by_it =
        |owner: &Control| !owner.is_backdrop && layout.nodes[owner.node].bounds.overlaps(node.bounds);
    !node.bounds.is_empty()
        && !node.is_hidden()
        && !node.takes_taps()
        && owner_of(layout, id).is_some_and(is_named_by_it)
}

/// The control that a node is, or is a part of.
fn owner_of<'l>(layout: &'l Layout, id: NodeId) -> Option<&'l Control> {
    /// Real list rows are not deeper.
    const MAX_LEVELS: usize = 12;
    [id].into_iter()
        .chain(ancestors(layout.nodes, id))
        .take(MAX_LEVELS)
        .find_map(|node| layout.controls.at(node))
}

/// A node's text and description, and a field's hint and error, where they differ and are not blank.
pub fn strings_of<'a>(node: &Node<'a>) -> impl Iterator<Item = (Attribute, Cow<'a, str>)> {
    let is_field = node.widget == Widget::Field || node.is(Marks::PASSWORD);
    let description = if node.description == node.text { "" } else { node.description };
    let hint =
        if !is_field || node.hint == node.text || node.hint == node.description { "" } else { node.hint };
    [
        (if is_field { Attribute::Value } else { Attribute::Text }, node.text),
        (Attribute::Description, description),
        (Attribute::Hint, hint),
        (Attribute::Error, node.error),
    ]
    .into_iter()
    .filter(|(_, raw)| !raw.is_empty())
    .map(|(attribute, raw)| {
        (
            attribute,
            if attribute == Attribute::Description { without_stray_commas(clean(raw)) } else { clean(raw) },
        )
    })
    .filter(|(_, text)| !text.is_empty())
}
