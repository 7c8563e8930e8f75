//! The rows and text that match a query, best first.

use super::cells::{Format, id_of, push_label, push_number, push_point, push_row, short_id};
use super::listing::{new_line, push_flaw, push_left_out, push_offscreen};
use crate::index::{NodeId, PhraseId, RowId};
use crate::screen::{Caps, Row, Screen};
use crate::text::{Place, cut, fold_into, push_guarded};
use rustc_hash::FxHashSet;

pub const DEFAULT_LIMIT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    Prefix,
    Substring,
}

/// Among equal fits, what a person reads beats an id, and a control beats plain text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    fit: Fit,
    is_by_id: bool,
    target: Target,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Row(RowId),
    Phrase(PhraseId),
}

pub struct Query {
    folded: String,
    scratch: String,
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
        (!folded.is_empty()).then(|| Query { folded, scratch: String::with_capacity(256) })
    }

    fn fit(&mut self, text: &str) -> Option<Fit> {
        fold_into(&mut self.scratch, text);
        fit_of(&self.scratch, &self.folded)
    }

    /// An id may be asked for as a row shows it, or in full.
    fn fit_id(&mut self, id: &str) -> Option<Fit> {
        let wanted = self
            .folded
            .strip_prefix('#')
            .or_else(|| self.folded.split_once(":id/").map(|(_, name)| name))
            .unwrap_or(&self.folded);
        if id.is_empty() || wanted.is_empty() {
            return None;
        }
        fold_into(&mut self.scratch, id);
        fit_of(&self.scratch, wanted)
    }
}

fn fit_of(text: &str, wanted: &str) -> Option<Fit> {
    match text.strip_prefix(wanted) {
        Some("") => Some(Fit::Exact),
        Some(_) => Some(Fit::Prefix),
        None => text.contains(wanted).then_some(Fit::Substring),
    }
}

/// `screen` is built with [`Caps::NONE`], so that nothing is cut.
pub fn find(screen: &Screen, query: &mut Query, limit: usize, format: Format) -> String {
    let mut hits = row_hits(screen, query);
    hits.extend(text_hits(screen, query));
    hits.sort_unstable_by_key(|hit| (hit.target, *hit));
    hits.dedup_by_key(|hit| hit.target);
    hits.sort_unstable();

    let mut out = String::from("# ");
    push_number(&mut out, hits.len());
    out.push_str(if hits.len() == 1 { " match" } else { " matches" });
    for hit in hits.iter().take(limit) {
        match hit.target {
            Target::Row(row) => push_row(new_line(&mut out), screen, &screen.rows[row], format),
            Target::Phrase(phrase) => push_phrase(new_line(&mut out), screen, phrase, format),
        }
    }
    push_left_out(&mut out, hits.len().saturating_sub(limit));
    if hits.is_empty() {
        let mut seen = FxHashSet::default();
        let mut is_hit = |node: NodeId, text: &str| {
            query.fit(text).or_else(|| query.fit_id(&short_id(&screen.nodes[node]))).is_some()
        };
        let matching = screen
            .offscreen_strings()
            .filter(|(node, text)| is_hit(*node, text) && seen.insert(text.clone()));
        push_offscreen(&mut out, &matching.map(|(_, text)| text).collect::<Vec<_>>(), Caps::DEFAULT.line);
    }
    push_flaw(&mut out, screen);
    out
}

fn row_hits(screen: &Screen, query: &mut Query) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut add = |row: RowId, fit: Option<Fit>, is_by_id: bool| {
        hits.extend(fit.map(|fit| Hit { fit, is_by_id, target: Target::Row(row) }))
    };
    for (phrase, row) in screen.said_phrases() {
        add(row, query.fit(&phrase.text), false);
    }
    let spans_strings = query.folded.contains([';', '(']);
    for (index, row) in screen.rows.iter_enumerated() {
        add(index, query.fit_id(&id_of(screen, row)), true);
        // A switch is named by the text beside it. A delete icon is not, though it borrows that text.
        if let Some(context) = screen.borrowed(row).filter(|_| screen.is_input(row)) {
            add(index, query.fit(context.kept), false);
        }
        if spans_strings {
            add(index, query.fit(&whole_label(screen, row)).filter(|&fit| fit != Fit::Substring), false);
        }
    }
    hits
}

fn whole_label(screen: &Screen, row: &Row) -> String {
    let mut label = String::new();
    push_label(&mut label, screen, row, "", Place::Cell);
    label
}

fn text_hits(screen: &Screen, query: &mut Query) -> impl Iterator<Item = Hit> {
    screen.passive_phrases().filter_map(|index| {
        let phrase = screen.phrase(index);
        let by_text = query.fit(&phrase.text).map(|fit| (fit, false));
        let (fit, is_by_id) =
            by_text.or_else(|| Some((query.fit_id(&short_id(&screen.nodes[phrase.node]))?, true)))?;
        Some(Hit { fit, is_by_id, target: Target::Phrase(index) })
    })
}

fn push_phrase(out: &mut String, screen: &Screen, index: PhraseId, format: Format) {
    let phrase = screen.phrase(index);
    push_point(out, screen.point_of(phrase.node));
    out.extend([format.separator(), "text", format.separator()]);
    push_guarded(out, cut(&phrase.text, usize::MAX), Place::Cell);
}
