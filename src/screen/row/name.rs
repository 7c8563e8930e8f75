//! A row's name as the list prints it. A search compares with the same text, so it is written once, here.

use super::Row;
use crate::screen::caps::Caps;
use crate::screen::phrases::Phrases;
use crate::text::{Cut, Place, cut, push_bracketed, push_escaped, push_guarded};

/// A row's label, then the text that it borrows.
#[derive(Clone, Copy)]
pub struct Name<'s> {
    pub row: &'s Row,
    pub phrases: &'s Phrases<'s>,
    /// Whether the label's strings are cut to the screen's caps.
    pub is_cut: bool,
}

impl<'s> Name<'s> {
    pub fn is_empty(self) -> bool {
        self.row.label.is_empty() && self.row.borrowed.is_none()
    }

    pub fn push_to(self, out: &mut String, place: Place) {
        for (position, phrase) in self.row.label.iter().enumerate() {
            let phrase = &self.phrases[phrase];
            let text = if self.is_cut { phrase.brief() } else { cut(&phrase.text, usize::MAX) };
            if position == 0 {
                push_guarded(out, text, place);
            } else {
                out.push_str("; ");
                push_escaped(out, text);
            }
        }
        if let Some(text) = self.borrowed() {
            out.push_str(if self.row.label.is_empty() { "" } else { " " });
            push_bracketed(out, text, self.row.borrowed.is_some_and(|borrowed| borrowed.start > 0));
        }
    }

    /// An uncut label needs no end of itself added.
    pub fn borrowed(self) -> Option<Cut<'s>> {
        let borrowed = self.row.borrowed?;
        if self.is_cut {
            return Some(borrowed.text(self.phrases));
        }
        (borrowed.start == 0).then(|| cut(&self.phrases[borrowed.phrase].text, Caps::NONE.borrowed))
    }

    pub fn whole(self) -> Name<'s> {
        Name { is_cut: false, ..self }
    }

    /// With no string cut and nothing escaped.
    pub fn uncut(self) -> String {
        let mut name =
            self.row.label.iter().map(|phrase| &*self.phrases[phrase].text).collect::<Vec<_>>().join("; ");
        if let Some(text) = self.whole().borrowed() {
            name += &format!("{}({text})", if name.is_empty() { "" } else { " " });
        }
        name
    }

    pub fn printed(self, place: Place) -> String {
        let mut out = String::new();
        self.push_to(&mut out, place);
        out
    }
}
