//! Chooses the strings that name a control, saying nothing twice.

use crate::dump::Nodes;
use crate::index::PhraseId;
use crate::screen::phrases::{Attribute, Phrase, Phrases};
use crate::text::repeats;

/// A title, a summary, a price and a few badges. More than that is a page, and goes to `# text`.
const MAX_STRINGS: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    phrases: [PhraseId; MAX_STRINGS],
    len: u8,
}

impl Label {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = PhraseId> + use<'_> {
        self.phrases[..usize::from(self.len)].iter().copied()
    }

    /// Returns whether the label now says it.
    pub fn add(&mut self, nodes: &Nodes, phrases: &Phrases, index: PhraseId) -> bool {
        let new = &phrases[index];
        // The same number in two places is two facts, as in a score of 2 to 2.
        let is_apart = |old: &Phrase| {
            (old.attribute, new.attribute) == (Attribute::Text, Attribute::Text)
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
            self.iter().position(|old| new.attribute == Attribute::Description && says(new, &phrases[old]));
        let Some(slot) = self.phrases.get_mut(repeated.unwrap_or(self.len.into())) else { return false };
        *slot = index;
        self.len += u8::from(repeated.is_none());
        true
    }
}

/// Whether showing `whole` makes `part` redundant. Only descriptions are written to repeat other text:
/// the title "Battery" is not redundant beside the summary "Battery saver is on".
fn says(whole: &Phrase, part: &Phrase) -> bool {
    let is_description =
        whole.attribute == Attribute::Description || part.attribute == Attribute::Description;
    whole.text == part.text
        || (is_description && part.attribute != Attribute::Value && repeats(whole.brief().kept, &part.text))
}
