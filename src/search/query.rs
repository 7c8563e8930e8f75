//! The text to look for, and how well a string or a row's name fits it.

use crate::screen::{Row, Screen};
use crate::text::{Place, clean, fold, fold_words, has_words, prefix};

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// A row's whole name, as the list prints it.
    Name,
    /// The same, with nothing cut or escaped.
    UncutName,
    /// The same but for case, spacing, width and punctuation.
    LooseName,
    /// One whole string.
    String,
    LooseString,
    Prefix,
    Substring,
}

pub struct Query {
    /// As given, since a printed name has its quotes and its ellipsis.
    given: String,
    unquoted: String,
    folded: String,
}

impl Query {
    /// `None` if there is nothing to look for.
    pub fn new(text: &str) -> Option<Query> {
        // A query has no entities, so its ampersands are its own.
        let given = clean(&text.replace('&', "&amp;")).into_owned();
        let unquoted = given
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(&given)
            .to_owned();
        let folded = fold(&unquoted);
        (!folded.is_empty()).then_some(Query { given, unquoted, folded })
    }

    /// Whether it was copied from a list that cut it.
    fn is_cut(&self) -> bool {
        self.given.contains('…')
    }

    pub(super) fn fit(&self, text: &str) -> Option<Fit> {
        if text == self.given || text == self.unquoted {
            Some(Fit::String)
        } else {
            fit_of(&fold(text), &self.folded)
        }
    }

    pub(super) fn is_in_words_of(&self, text: &str) -> bool {
        // A text that a list cut may stop inside a word.
        if self.unquoted.ends_with('…') {
            return fold(text).starts_with(&self.folded);
        }
        self.fit(text).is_some()
            && (has_words(&fold_words(text), &fold_words(&self.unquoted))
                || has_words(&text.to_lowercase(), &self.unquoted.to_lowercase()))
    }

    /// How a row's whole name fits. A name that some other cap cut fits as a prefix.
    pub(super) fn fit_name(&self, screen: &Screen, row: &Row) -> Option<Fit> {
        let name = screen.name(row);
        // A glance at the first letter spares most rows the work below.
        let initial = |text: &str| {
            text.bytes().next().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        };
        let row_initial = row.label.iter().next().and_then(|first| initial(&screen.phrase(first).text));
        if name.is_empty() || row_initial.zip(initial(&self.given)).is_some_and(|(its, ours)| its != ours) {
            return None;
        }
        let printed = name.printed(Place::Cell);
        if printed == self.given
            || (self.given.starts_with('"') && name.printed(Place::AfterPoint) == self.given)
        {
            return Some(Fit::Name);
        }
        let uncut = name.uncut();
        if uncut == self.given || uncut == self.unquoted {
            return Some(Fit::UncutName);
        }
        // Without its brackets, `(Apples)` would be the delete icon of the row called Apples.
        if row.label.is_empty()
            && row.borrowed.is_some_and(|borrowed| !borrowed.is_own_name)
            && !self.given.starts_with('(')
        {
            return None;
        }
        let folded = fold(&uncut);
        if folded == self.folded || (self.is_cut() && fold(&printed) == self.folded) {
            return Some(Fit::LooseName);
        }
        let mut pieces =
            self.unquoted.split('…').filter(|piece| piece.contains(char::is_alphanumeric)).map(fold);
        let after_first = folded.strip_prefix(&pieces.next()?)?;
        let is_in_order =
            pieces.try_fold(after_first, |rest, piece| Some(rest.split_once(&piece)?.1)).is_some();
        (is_in_order && self.given.contains([';', '(', '…'])).then_some(Fit::Prefix)
    }

    /// Whether it asks for an id in so many words: as `#name`, or in full.
    pub(super) fn wanted_id(&self) -> Option<&str> {
        self.given
            .strip_prefix('#')
            .or_else(|| Some(self.given.split_once(":id/")?.1))
            .filter(|id| !id.is_empty())
    }

    pub(super) fn fit_id(&self, id: &str) -> Option<Fit> {
        match self.wanted_id() {
            _ if id.is_empty() => None,
            Some(wanted) if wanted == id || wanted == prefix(id, Row::MAX_ID_CHARS).trim_end() => {
                Some(Fit::Name)
            }
            Some(wanted) => fit_of(&fold(id), &fold(wanted)),
            None => fit_of(&fold(id), &self.folded),
        }
    }
}

fn fit_of(text: &str, wanted: &str) -> Option<Fit> {
    match text.strip_prefix(wanted) {
        Some("") => Some(Fit::LooseString),
        Some(_) => Some(Fit::Prefix),
        None => text.contains(wanted).then_some(Fit::Substring),
    }
}
