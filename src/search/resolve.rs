//! Decides which one thing a name means. Unlike a find, it never guesses: a wrong answer is a wrong tap.

use super::find::offscreen_hits;
use super::hits::{Hit, Target, hits};
use super::query::{Fit, Query};
use crate::screen::{Flags, Layer, Row, Screen};

#[derive(Debug, PartialEq, Eq)]
pub enum Resolution {
    One(Target),
    Several(Vec<Target>),
    /// What it names is disabled, behind, covered or on another display.
    Unusable(Vec<Target>),
    Offscreen,
    /// With what holds it as a part, best first.
    Missing {
        similar: Vec<Target>,
    },
}

/// The control, or else the static text, that `name` or `#id` means.
pub fn resolve(screen: &Screen, name: &str) -> Resolution {
    choose(screen, name, |target| match target {
        Target::Row(row) => screen.rows[row].point().is_some(),
        Target::Text(_) => true,
    })
}

/// The row that `name` or `#id` means, of those that `accepts` takes.
pub fn resolve_among(screen: &Screen, name: &str, accepts: impl Fn(&Row) -> bool) -> Resolution {
    choose(screen, name, |target| matches!(target, Target::Row(row) if accepts(&screen.rows[row])))
}

fn choose(screen: &Screen, name: &str, accepts: impl Fn(Target) -> bool) -> Resolution {
    let Some(query) = Query::new(name) else { return Resolution::Missing { similar: Vec::new() } };
    let all = hits(screen, &query);
    let is_whole =
        |hit: &&Hit| if hit.is_by_id { hit.fit <= Fit::String } else { hit.fit <= Fit::LooseString };
    let whole: Vec<&Hit> = all.iter().filter(is_whole).filter(|hit| accepts(hit.target)).collect();
    // A page's title often repeats the name of its main control, so any control beats static text.
    // Where the list shows every id, the reader may mean any row that has this one.
    let rank = |hit: &Hit| {
        (
            matches!(hit.target, Target::Text(_)),
            if hit.is_by_id && screen.caps.every_id { Fit::String } else { hit.fit },
        )
    };
    let Some(best) = whole.iter().map(|hit| rank(hit)).min() else {
        return if offscreen_hits(screen, &query, Fit::LooseString).is_empty() {
            Resolution::Missing { similar: all.iter().map(|hit| hit.target).collect() }
        } else {
            Resolution::Offscreen
        };
    };
    let in_front: Vec<Target> = whole
        .iter()
        .filter(|hit| rank(hit) == best && hit.layer == Layer::Front)
        .map(|hit| hit.target)
        .collect();
    let is_disabled = |target: Target| matches!(target, Target::Row(row) if screen.rows[row].flags.contains(Flags::DISABLED));
    match in_front[..] {
        [] => Resolution::Unusable(whole.iter().map(|hit| hit.target).collect()),
        [Target::Text(phrase)] if !screen.is_tappable_text(phrase) => Resolution::Unusable(in_front),
        [target] if is_disabled(target) => Resolution::Unusable(in_front),
        [target] => Resolution::One(target),
        _ => Resolution::Several(in_front),
    }
}
