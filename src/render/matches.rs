//! What a search found, as lines of text.

use super::cells::{Format, push_cells, push_number, push_point};
use super::listing::{new_line, push_flaw, push_left_out, push_offscreen};
use crate::screen::{Caps, Layer, Screen};
use crate::search::{Matches, Target};
use crate::text::{Place, cut, push_guarded};

pub const DEFAULT_LIMIT: usize = 10;

pub fn matches(screen: &Screen, found: &Matches, limit: usize, format: Format) -> String {
    let count = found.targets.len();
    let mut out = String::from("# ");
    push_number(&mut out, count);
    out.push_str(if count == 1 { " match" } else { " matches" });
    for &target in found.targets.iter().take(limit) {
        new_line(&mut out).push_str(&target_line(screen, target, format));
    }
    push_left_out(&mut out, count.saturating_sub(limit));
    push_offscreen(&mut out, &found.offscreen, Caps::COMPACT.line);
    push_flaw(&mut out, screen);
    out
}

/// A row with nothing cut, or static text with its point.
pub fn target_line(screen: &Screen, target: Target, format: Format) -> String {
    let mut out = String::new();
    match target {
        Target::Row(row) => {
            let row = &screen.rows[row];
            push_point(&mut out, row.point());
            push_cells(&mut out, screen.name(row).whole(), screen, format);
        }
        Target::Text(phrase) => {
            push_point(&mut out, target.point(screen));
            out.extend([format.separator(), "text", format.separator()]);
            push_guarded(&mut out, cut(&screen.phrase(phrase).text, usize::MAX), Place::Cell);
        }
    }
    // Matches are in order of fit, so the list's headings cannot set these apart.
    match target.layer(screen) {
        Layer::Front => {}
        Layer::Behind => out.extend([format.separator(), "[BEHIND]"]),
        Layer::OtherDisplay => out.extend([format.separator(), "[ELSEWHERE]"]),
    }
    out
}
