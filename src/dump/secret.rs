//! Keeps passwords out of the tree, so that no later stage can show one. Web views and cross-platform
//! toolkits repeat a field's text in its description, in a child, or in the description of a group around it.

use super::{Marks, Node};
use crate::index::NodeId;
use crate::text::{decode_entities, has_words};
use std::borrow::Cow;

/// An old, a new and a repeated password, and one to spare. A bound keeps a dump full of them linear.
const FIELDS_PER_GROUP: usize = 4;

#[derive(Default)]
pub struct Secrets<'a> {
    /// Each password field so far, and its text.
    found: Vec<(NodeId, Cow<'a, str>)>,
    /// The outermost one that is still open.
    open: Option<NodeId>,
}

impl<'a> Secrets<'a> {
    #[inline]
    pub fn on_open(&mut self, node: &mut Node<'a>, index: NodeId) {
        if node.is(Marks::PASSWORD) {
            let text = std::mem::take(&mut node.text);
            if node.has_value {
                self.found.push((index, decode_entities(text)));
                self.open.get_or_insert(index);
            } else if node.hint.is_empty() {
                node.hint = text;
            }
        }
    }

    /// By now the fields inside `node` are known too.
    #[inline]
    pub fn on_close(&mut self, node: &mut Node<'a>, index: NodeId) {
        let first = self.open.map_or(index, |field| field.min(index));
        for (_, secret) in
            self.found.iter().rev().take(FIELDS_PER_GROUP).take_while(|(field, _)| *field >= first)
        {
            for string in [&mut node.text, &mut node.description, &mut node.hint] {
                if has_words(&decode_entities(string), secret) {
                    *string = "";
                }
            }
        }
        self.open.take_if(|field| *field == index);
    }
}
