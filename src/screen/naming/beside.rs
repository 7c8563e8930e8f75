//! In a flat layout only position says which text is whose.

use super::clues::Clues;
use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::PhraseId;
use crate::screen::row::Row;
use std::cmp::Reverse;

/// How many controls to either side, in document order, can share a toggle's line.
const NEARBY_CONTROLS: usize = 3;

/// A string that no row says, and where it is.
#[derive(Clone, Copy)]
struct Caption {
    phrase: PhraseId,
    bounds: Rect,
    is_wordy: bool,
}

/// Of the `nearby` phrases, those on a control's line and the heading above a field, the likeliest name first.
pub fn beside(
    clues: &Clues,
    row: &Row,
    nearby: impl Iterator<Item = PhraseId> + Clone,
) -> [Option<PhraseId>; 3] {
    let (node, control) = (&clues.nodes[row.node], row.bounds);
    let captions = nearby.filter(|&phrase| clues.said_by[phrase].is_none()).map(|phrase| {
        let text = &clues.phrases[phrase];
        Caption { phrase, bounds: clues.nodes[text.node].bounds, is_wordy: text.is_wordy() }
    });
    let on_line = captions.clone().filter(|text| is_on_line(text.bounds, control));
    // Of a title and its summary, the upper.
    let nearest = |is_right: bool| {
        let side = on_line.clone().filter(|text| (text.bounds.left > control.left) == is_right);
        side.min_by_key(|text| (!text.is_wordy, text.bounds.left.abs_diff(control.left), text.bounds.top))
    };
    let (left, right) = (nearest(false), nearest(true));
    let ranked = if node.is_editable() {
        let heading = heading(row, captions);
        // Beside a field, text that follows is a unit and a bare number a prefix. A slider's ends are named too.
        let is_range = node.widget == Widget::Slider && right.is_some();
        if left.is_some_and(|text| text.is_wordy) && !is_range {
            [left, heading, None]
        } else {
            [heading, right, left]
        }
    } else {
        let is_right = match (left, right) {
            (Some(left), Some(right)) if left.is_wordy != right.is_wordy => right.is_wordy,
            (Some(left), Some(right)) => labels_follow(clues, row, on_line).unwrap_or_else(|| {
                gap(right.bounds, control) <= gap(left.bounds, control).max(control.height() / 2)
            }),
            _ => left.is_none(),
        };
        [if is_right { right } else { left }, None, None]
    };
    ranked.map(|text| Some(text?.phrase))
}

fn is_on_line(other: Rect, control: Rect) -> bool {
    other.intersection(control).height() * 3 >= other.height().min(control.height())
        && other.height() <= 2 * control.height()
        && !other.overlaps(control)
}

fn gap(a: Rect, b: Rect) -> i64 {
    -a.intersection(b).width()
}

/// Where several choices share a line, distance proves nothing, but the line's end does: `Sure? ◯ Yes ◯ No`
/// ends with a label, and `Yes ◯ No ◯` with a control. `None` for a control that is alone of its kind.
fn labels_follow(clues: &Clues, row: &Row, on_line: impl Iterator<Item = Caption>) -> Option<bool> {
    let near = clues
        .layout
        .controls
        .near(row.node, NEARBY_CONTROLS)
        .iter()
        .map(|control| &clues.nodes[control.node]);
    let peers = near
        .filter(|other| other.class == clues.nodes[row.node].class && is_on_line(other.bounds, row.bounds));
    let last_control = peers.map(|other| other.bounds.left).max()?.max(row.bounds.left);
    Some(on_line.map(|text| text.bounds.left).max()? > last_control)
}

fn heading(row: &Row, captions: impl Iterator<Item = Caption>) -> Option<Caption> {
    let control = row.bounds;
    let reach = if row.label.is_empty() { control.height() } else { control.height() / 2 };
    let is_above = |text: Rect| {
        let shared = text.intersection(control);
        text.top < control.top && (0..=reach).contains(&-shared.height()) && shared.width() > 0
    };
    captions
        .filter(|text| is_above(text.bounds))
        .min_by_key(|text| (Reverse(text.bounds.bottom), text.bounds.left))
}
