//! Chooses the strings that name a control, saying nothing twice.

use super::phrases::{Phrase, Phrases, Source};
use crate::dump::Node;
use crate::text::repeats;

/// A title, a summary, a price and a few badges. More than that is a page, and goes to `# text`.
const MAX_STRINGS: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    phrases: [u32; MAX_STRINGS],
    len: u8,
}

impl Label {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + use<'_> {
        self.phrases[..usize::from(self.len)].iter().map(|&index| index as usize)
    }

    /// Returns whether the label now says it.
    pub(super) fn add(&mut self, nodes: &[Node], phrases: &Phrases, index: usize) -> bool {
        let new = &phrases[index];
        // The same number in two places is two facts, as in a score of 2 to 2.
        let is_apart = |old: &Phrase| {
            (old.source, new.source) == (Source::Text, Source::Text)
                && !new.is_wordy()
                && !nodes[old.node].bounds.overlaps(nodes[new.node].bounds)
        };
        if new.brief().is_empty()
            || self.iter().any(|old| says(&phrases[old], new) && !is_apart(&phrases[old]))
        {
            return true;
        }
        // A description such as "Inbox, 3 unread" takes the place of the text that it repeats.
        let repeated =
            self.iter().position(|old| new.source == Source::Description && says(new, &phrases[old]));
        let Some(slot) = self.phrases.get_mut(repeated.unwrap_or(self.len.into())) else { return false };
        *slot = index as u32;
        self.len += u8::from(repeated.is_none());
        true
    }
}

/// Whether showing `whole` makes `part` redundant. Only descriptions are written to repeat other text:
/// the title "Battery" is not redundant beside the summary "Battery saver is on".
fn says(whole: &Phrase, part: &Phrase) -> bool {
    let is_description = whole.source == Source::Description || part.source == Source::Description;
    whole.text == part.text
        || (is_description && part.source != Source::Value && repeats(whole.brief().kept, &part.text))
}
