//! The text to look for, and how well a string fits it.

use crate::text::fold_into;
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    Prefix,
    Substring,
}

pub struct Query {
    folded: String,
    scratch: RefCell<String>,
}

impl Query {
    /// `None` if there is nothing to look for.
    pub fn new(text: &str) -> Option<Query> {
        // A label copied from a listing may have been cut, or quoted.
        let text = text.trim();
        let unquoted = text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(text);
        let mut folded = String::new();
        fold_into(
            &mut folded,
            unquoted.strip_suffix('…').filter(|rest| !rest.is_empty()).unwrap_or(unquoted),
        );
        (!folded.is_empty()).then(|| Query { folded, scratch: RefCell::default() })
    }

    pub fn spans_strings(&self) -> bool {
        self.folded.contains([';', '('])
    }

    pub fn fit(&self, text: &str) -> Option<Fit> {
        fold_into(&mut self.scratch.borrow_mut(), text);
        fit_of(&self.scratch.borrow(), &self.folded)
    }

    /// An id may be asked for as a row shows it, or in full.
    pub fn fit_id(&self, id: &str) -> Option<Fit> {
        let wanted = self
            .folded
            .strip_prefix('#')
            .or_else(|| self.folded.split_once(":id/").map(|(_, name)| name))
            .unwrap_or(&self.folded);
        if id.is_empty() || wanted.is_empty() {
            return None;
        }
        fold_into(&mut self.scratch.borrow_mut(), id);
        fit_of(&self.scratch.borrow(), wanted)
    }
}

fn fit_of(text: &str, wanted: &str) -> Option<Fit> {
    match text.strip_prefix(wanted) {
        Some("") => Some(Fit::Exact),
        Some(_) => Some(Fit::Prefix),
        None => text.contains(wanted).then_some(Fit::Substring),
    }
}
