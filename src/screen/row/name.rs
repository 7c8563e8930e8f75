//! A row's name as the list prints it. A search compares with the same text, so it is written once, here.

use super::Row;
use crate::screen::phrases::Phrases;
use crate::text::{Place, push_bracketed, push_escaped, push_guarded};

/// A row's label, then the text that it borrows.
#[derive(Clone, Copy)]
pub struct Name<'s> {
    pub row: &'s Row,
    pub phrases: &'s Phrases<'s>,
}

impl Name<'_> {
    pub fn is_empty(self) -> bool {
        self.row.label.is_empty() && self.row.borrowed.is_none()
    }

    pub fn push_to(self, out: &mut String, place: Place) {
        for (position, phrase) in self.row.label.iter().enumerate() {
            if position == 0 {
                push_guarded(out, self.phrases[phrase].brief(), place);
            } else {
                out.push_str("; ");
                push_escaped(out, self.phrases[phrase].brief());
            }
        }
        if let Some(borrowed) = self.row.borrowed {
            out.push_str(if self.row.label.is_empty() { "" } else { " " });
            push_bracketed(out, borrowed.text(self.phrases), borrowed.start > 0);
        }
    }

    pub fn printed(self, place: Place) -> String {
        let mut out = String::new();
        self.push_to(&mut out, place);
        out
    }
}
