//! In a flat layout only position says which text is whose.

use super::clues::Clues;
use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::PhraseId;
use crate::screen::reach::Control;
use crate::screen::row::Row;
use std::cmp::Reverse;

/// How many controls to either side, in document order, can share a toggle's line.
const NEARBY_CONTROLS: usize = 3;

/// A string that no row says, and where it is.
#[derive(Clone, Copy)]
struct Caption {
    phrase: PhraseId,
    bounds: Rect,
    is_name: bool,
}

/// Of the `nearby` phrases, those on a control's line and the heading above it, the likeliest name first.
pub fn beside(clues: &Clues, row: &Row, nearby: impl Iterator<Item = PhraseId>) -> [Option<PhraseId>; 3] {
    let (node, control) = (&clues.nodes[row.node], row.bounds);
    let captions: Vec<Caption> = nearby
        .filter(|&phrase| clues.said_by[phrase].is_none() && clues.phrases[phrase].layer == row.layer)
        .map(|phrase| Caption {
            phrase,
            bounds: clues.nodes[clues.phrases[phrase].node].bounds,
            is_name: clues.phrases[phrase].is_name(),
        })
        .collect();
    let on_line = captions.iter().copied().filter(|text| is_on_line(text.bounds, control));
    // Of a title and its summary, the upper.
    let nearest = |is_right: bool| {
        let side =
            on_line.clone().filter(|text| text.is_name && (text.bounds.left > control.left) == is_right);
        side.min_by_key(|text| (text.bounds.left.abs_diff(control.left), text.bounds.top))
    };
    let (left, right) = (nearest(false), nearest(true));
    let ranked = if node.is_editable() {
        let heading = heading(clues, row, &captions);
        // Beside a field, text that follows is a unit or a link. A slider's two ends are named too.
        let is_range = node.widget == Widget::Slider && right.is_some();
        let is_prefix = |text: &Caption| heading.is_some() && is_code(&clues.phrases[text.phrase].text);
        [left.filter(|text| !is_range && !is_prefix(text)), heading, None]
    } else {
        let is_right = match (left, right) {
            (Some(left), Some(right)) => labels_follow(clues, row, on_line).unwrap_or_else(|| {
                right.bounds.horizontal_gap(control)
                    <= left.bounds.horizontal_gap(control).max(control.height() / 2)
            }),
            _ => left.is_none(),
        };
        let on_line = if is_right { right } else { left };
        [on_line.or_else(|| heading(clues, row, &captions).filter(|_| node.is_toggle())), None, None]
    };
    ranked.map(|text| Some(text?.phrase))
}

/// As `USD` and `https://` are, in front of a field.
fn is_code(text: &str) -> bool {
    const CURRENCY_LETTERS: usize = 3;
    text.ends_with("://")
        || (text.len() == CURRENCY_LETTERS && text.bytes().all(|byte| byte.is_ascii_uppercase()))
}

fn is_on_line(other: Rect, control: Rect) -> bool {
    other.intersection(control).height() * 3 >= other.height().min(control.height())
        && other.height() <= 2 * control.height()
        && !other.overlaps(control)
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

/// The title of the control's column: the text just above it, or above its value or its summary there.
fn heading(clues: &Clues, row: &Row, captions: &[Caption]) -> Option<Caption> {
    /// In pixels. A summary sits this close under its title, and a label further under the text before it.
    const SUMMARY_GAP: i64 = 4;
    let above = |below: Rect, reach: i64| {
        let is_above = |text: &&Caption| {
            let shared = text.bounds.intersection(below);
            text.bounds.top < below.top && (0..=reach).contains(&-shared.height()) && shared.width() > 0
        };
        captions
            .iter()
            .filter(is_above)
            .min_by_key(|text| (Reverse(text.bounds.bottom), !text.is_name, text.bounds.left))
            .copied()
    };
    let height = row.bounds.height();
    let nearest = above(row.bounds, if row.label.is_empty() { height } else { height / 2 })?;
    // Text that hugs the field above it is that one's error, or its label.
    let hugs = |control: &Control| {
        let (other, text) = (&clues.nodes[control.node], nearest.bounds);
        other.is_editable()
            && other.bounds.bottom <= text.top
            && other.bounds.horizontal_gap(text) < 0
            && other.bounds.vertical_gap(text) * 2 < text.vertical_gap(row.bounds)
    };
    if clues.layout.controls.near(row.node, NEARBY_CONTROLS).iter().any(hugs) {
        return None;
    }
    // Between a slider and its title stands its value, which may be a word.
    let is_slider = clues.nodes[row.node].widget == Widget::Slider;
    let summary_gap = if is_slider { nearest.bounds.height() / 4 } else { SUMMARY_GAP };
    let title = if nearest.is_name {
        above(nearest.bounds, summary_gap)
            .filter(|title| title.is_name && title.bounds.left == nearest.bounds.left)
            .unwrap_or(nearest)
    } else {
        let on_its_line = captions.iter().copied().find(|text| {
            text.is_name
                && is_on_line(text.bounds, nearest.bounds)
                && text.bounds.intersection(row.bounds).width() > 0
        });
        on_its_line.or_else(|| above(nearest.bounds, nearest.bounds.height() * 2))?
    };
    Some(title).filter(|title| title.is_name)
}
