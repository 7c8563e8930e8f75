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
        // Once a description has left a string out, the values that follow belong to that string.
        let last = self.iter().last();
        let may_be_read_out = |old: PhraseId| {
            phrases[old].text == new.text
                || new.attribute != Attribute::Text
                || Some(old) == last
                || (new.is_name() && !phrases.is_written_twice(new))
        };
        if new.brief().is_empty()
            || self.iter().any(|old| says(nodes, phrases, &phrases[old], new) && may_be_read_out(old))
        {
            return true;
        }
        // A description such as "Inbox, 3 unread" takes the place of the text that it repeats.
        let repeated = self.iter().position(|old| {
            new.attribute == Attribute::Description && says(nodes, phrases, new, &phrases[old])
        });
        let Some(slot) = self.phrases.get_mut(repeated.unwrap_or(self.len.into())) else { return false };
        *slot = index;
        self.len += u8::from(repeated.is_none());
        true
    }
}

/// Whether showing `whole` makes `part` redundant, because they are one thing on the screen. The same words
/// in two places are two facts, as in a score of 2 to 2, unless one is the caption of the other's picture.
fn says(nodes: &Nodes, phrases: &Phrases, whole: &Phrase, part: &Phrase) -> bool {
    let is_same_place = || nodes[whole.node].bounds.overlaps(nodes[part.node].bounds);
    let descriptions =
        [whole, part].iter().filter(|phrase| phrase.attribute == Attribute::Description).count();
    if whole.text == part.text {
        // Text that repeats on a screen is listed each time, so a description never stands in for that.
        let written = if whole.attribute == Attribute::Description { part } else { whole };
        return is_same_place() || (descriptions == 1 && !phrases.is_written_twice(written));
    }
    // Only descriptions are written to repeat other text: the title "Battery" is not redundant beside the
    // summary "Battery saver is on".
    descriptions > 0
        && part.attribute != Attribute::Value
        && repeats(whole.brief().kept, &part.text)
        && (is_same_place() || part.is_name())
}
