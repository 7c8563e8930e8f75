//! The rows and text that match a query, best first.

use super::hits::{Target, hits};
use super::query::{Fit, Query};
use crate::screen::{Layer, Screen};
use rustc_hash::FxHashSet;

pub struct Matches {
    /// Best first.
    pub targets: Vec<Target>,
    /// Only when nothing on the screen matches: the matching strings that have no position.
    pub offscreen: Vec<String>,
}

pub fn find(screen: &Screen, query: &Query) -> Matches {
    let targets: Vec<Target> = hits(screen, query).iter().map(|hit| hit.target).collect();
    let offscreen =
        if targets.is_empty() { offscreen_hits(screen, query, Fit::Substring) } else { Vec::new() };
    Matches { targets, offscreen }
}

/// Whether `text` can be read in front, whole or in something longer.
pub fn shows(screen: &Screen, text: &str) -> bool {
    Query::new(text).is_some_and(|query| {
        hits(screen, &query)
            .iter()
            .any(|hit| hit.layer == Layer::Front && (!hit.is_by_id || hit.fit <= Fit::String))
    })
}

/// The strings with no position that fit at least as well as `worst`.
pub(super) fn offscreen_hits(screen: &Screen, query: &Query, worst: Fit) -> Vec<String> {
    let mut seen = FxHashSet::default();
    let matching = screen.offscreen_strings().filter(|(node, text)| {
        let fit = query.fit(text).or_else(|| query.fit_id(&screen.nodes[*node].short_id()));
        fit.is_some_and(|fit| fit <= worst) && seen.insert(text.clone())
    });
    matching.map(|(_, text)| text.into_owned()).collect()
}
