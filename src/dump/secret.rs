//! Keeps passwords out of the tree, so that no later stage can show one.

use super::{Mark, Node};
use crate::text::{decode_entities, has_words};
use std::borrow::Cow;

/// The password field that is open, and its text. Web views repeat that in a description or a child.
#[derive(Default)]
pub struct Secret<'a>(Option<(usize, Cow<'a, str>)>);

impl<'a> Secret<'a> {
    #[inline]
    pub fn withhold_from(&mut self, node: &mut Node<'a>, index: usize) {
        if node.is(Mark::Password) {
            let text = std::mem::take(&mut node.text);
            if node.has_value {
                self.0.get_or_insert_with(|| (index, Cow::default())).1 = decode_entities(text);
            } else if node.hint.is_empty() {
                node.hint = text;
            }
        }
        if let Some((_, secret)) = &self.0 {
            for string in [&mut node.text, &mut node.description] {
                if has_words(&decode_entities(string), secret) {
                    *string = "";
                }
            }
        }
    }

    /// Called as each node closes.
    pub fn forget(&mut self, closed: usize) {
        self.0.take_if(|(field, _)| *field == closed);
    }
}
