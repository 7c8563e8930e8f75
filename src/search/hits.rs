//! Every row and text that a query fits, which `find` ranks and `resolve` chooses from.

use super::query::{Fit, Query};
use crate::geometry::Point;
use crate::index::{PhraseId, RowId};
use crate::screen::{Layer, Screen};

/// Something on a screen that a search can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Row(RowId),
    /// Static text.
    Text(PhraseId),
}

impl Target {
    /// Where a tap reaches it.
    pub fn point(self, screen: &Screen) -> Option<Point> {
        match self {
            Target::Row(row) => screen.rows[row].point(),
            Target::Text(phrase) => screen.point_of(screen.phrase(phrase).node),
        }
    }

    pub fn layer(self, screen: &Screen) -> Layer {
        match self {
            Target::Row(row) => screen.rows[row].layer,
            Target::Text(phrase) => screen.phrase(phrase).layer,
        }
    }
}

/// Among equal fits, the front comes first, what a person reads beats an id, and a control beats plain text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    pub fit: Fit,
    pub layer: Layer,
    pub is_by_id: bool,
    pub target: Target,
}

/// Each target's best hit, best first.
pub fn hits(screen: &Screen, query: &Query) -> Vec<Hit> {
    let mut hits = Vec::new();
    let mut add = |target: Target, fit: Option<Fit>, is_by_id: bool| {
        hits.extend(fit.map(|fit| Hit { fit, layer: target.layer(screen), is_by_id, target }));
    };
    for id in screen.visible_phrases().filter(|&id| !screen.phrase(id).is_separator()) {
        let phrase = screen.phrase(id);
        let fit = query.fit(&phrase.text);
        match screen.row_saying(id) {
            Some(row) => add(Target::Row(row), fit, false),
            None if screen.is_said(id) => {}
            None => {
                add(Target::Text(id), fit, false);
                add(
                    Target::Text(id),
                    query.fit_id(&screen.nodes[phrase.node].short_id()).map(|fit| fit.max(Fit::String)),
                    true,
                );
            }
        }
    }
    for (id, row) in screen.rows.iter_enumerated() {
        add(Target::Row(id), query.fit_name(screen, row), false);
        // An id is the whole name of a row that has no other, and one string of any other row's.
        let best_by_id = if screen.name(row).is_empty() { Fit::Name } else { Fit::String };
        add(Target::Row(id), query.fit_id(&screen.id_of(row)).map(|fit| fit.max(best_by_id)), true);
        if row.borrowed.is_some_and(|borrowed| borrowed.is_own_name) {
            add(
                Target::Row(id),
                screen.name(row).whole().borrowed().and_then(|text| query.fit(text.kept)),
                false,
            );
        }
    }
    hits.sort_unstable_by_key(|hit| (hit.target, *hit));
    hits.dedup_by_key(|hit| hit.target);
    hits.sort_unstable();
    hits
}
