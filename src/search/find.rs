//! The rows and text that match a query, best first.

use super::Target;
use super::query::{Fit, Query};
use crate::index::{NodeId, RowId};
use crate::screen::Screen;
use crate::text::Place;
use rustc_hash::FxHashSet;

pub struct Matches {
    /// Best first.
    pub targets: Vec<Target>,
    /// Only when nothing on the screen matches: the matching strings that have no position.
    pub offscreen: Vec<String>,
}

/// Among equal fits, what a person reads beats an id, and a control beats plain text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    fit: Fit,
    is_by_id: bool,
    target: Target,
}

pub fn find(screen: &Screen, query: &Query) -> Matches {
    let mut hits = row_hits(screen, query);
    hits.extend(text_hits(screen, query));
    hits.sort_unstable_by_key(|hit| (hit.target, *hit));
    hits.dedup_by_key(|hit| hit.target);
    hits.sort_unstable();

    let offscreen = if hits.is_empty() { offscreen_hits(screen, query) } else { Vec::new() };
    Matches { targets: hits.iter().map(|hit| hit.target).collect(), offscreen }
}

fn offscreen_hits(screen: &Screen, query: &Query) -> Vec<String> {
    let mut seen = FxHashSet::default();
    let is_hit = |node: NodeId, text: &str| {
        query.fit(text).or_else(|| query.fit_id(&screen.nodes[node].short_id())).is_some()
    };
    let matching =
        screen.offscreen_strings().filter(|(node, text)| is_hit(*node, text) && seen.insert(text.clone()));
    matching.map(|(_, text)| text.into_owned()).collect()
}

fn row_hits(screen: &Screen, query: &Query) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut add = |row: RowId, fit: Option<Fit>, is_by_id: bool| {
        hits.extend(fit.map(|fit| Hit { fit, is_by_id, target: Target::Row(row) }))
    };
    for (phrase, row) in screen.said_phrases() {
        add(row, query.fit(&phrase.text), false);
    }
    let spans_strings = query.spans_strings();
    for (index, row) in screen.rows.iter_enumerated() {
        add(index, query.fit_id(&screen.id_of(row)), true);
        // A switch is named by the text beside it. A delete icon is not, though it borrows that text.
        if let Some(context) = screen.borrowed(row).filter(|_| screen.is_input(row)) {
            add(index, query.fit(context.kept), false);
        }
        if spans_strings {
            add(
                index,
                query.fit(&screen.name(row).printed(Place::Cell)).filter(|&fit| fit != Fit::Substring),
                false,
            );
        }
    }
    hits
}

fn text_hits(screen: &Screen, query: &Query) -> impl Iterator<Item = Hit> {
    screen.passive_phrases().filter_map(|index| {
        let phrase = screen.phrase(index);
        let by_text = query.fit(&phrase.text).map(|fit| (fit, false));
        let (fit, is_by_id) =
            by_text.or_else(|| Some((query.fit_id(&screen.nodes[phrase.node].short_id())?, true)))?;
        Some(Hit { fit, is_by_id, target: Target::Text(index) })
    })
}
