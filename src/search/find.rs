//! The rows and text that match a query, best first.

use super::hits::{Hit, Target, hits};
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

/// Whether `text` can be read in front, alone or as whole words of something longer: `Paid` is not in `Unpaid`.
pub fn shows(screen: &Screen, text: &str) -> bool {
    let Some(query) = Query::new(text) else { return false };
    let is_whole = |hit: &Hit| {
        hit.layer == Layer::Front && hit.fit <= if hit.is_by_id { Fit::String } else { Fit::LooseString }
    };
    let mut in_front =
        screen.visible_phrases().map(|id| screen.phrase(id)).filter(|phrase| phrase.layer == Layer::Front);
    hits(screen, &query).iter().any(is_whole) || in_front.any(|phrase| query.is_in_words_of(&phrase.text))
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
