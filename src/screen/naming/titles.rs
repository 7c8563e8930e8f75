//! Which text in a card or a list row can name a control there, and which of it is the title.

use super::clues::Clues;
use super::seeker::Seeker;
use crate::dump::{Marks, ancestors};
use crate::geometry::Rect;
use crate::index::{NodeId, PhraseId};
use crate::screen::phrases::Attribute;
use crate::screen::row::Row;
use crate::text::is_clock;

/// How far up the tree a list can be from its text.
const LIST_LEVELS: usize = 8;
/// How far up it a control and the icon beside it can meet.
const SIDE_BY_SIDE_LEVELS: usize = 2;
/// A row's title is at least this many times as wide as its icon, and a background has this many times its area.
const MUCH_LARGER: i64 = 2;
/// The end of an id says what its view is.
const ID_END_BYTES: usize = 48;

/// Which of a card's strings is its title: the one with such an id; else its first text, unless that is a
/// category in small type above a larger line.
pub fn title_among(clues: &Clues, names: &[PhraseId]) -> Option<usize> {
    /// In percent of the category's height.
    const LARGER_TYPE: i64 = 115;
    /// At most this many letters fit in a width that equals their line's height.
    const LETTERS_PER_LINE_HEIGHT: i64 = 3;
    let node = |at: usize| &clues.nodes[clues.phrases[names[at]].node];
    let mut texts = (0..names.len()).filter(|&at| clues.phrases[names[at]].attribute == Attribute::Text);
    let has_title_id = |&at: &usize| {
        let id = node(at).id;
        let id = id[id.floor_char_boundary(id.len().saturating_sub(ID_END_BYTES))..]
            .rsplit('/')
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        (id.contains("title") || id.contains("name"))
            && !["sub", "category", "section"].iter().any(|word| id.contains(word))
    };
    texts.clone().find(has_title_id).or_else(|| {
        let first = texts.next()?;
        let is_larger_line_below = |&next: &usize| {
            let (upper, lower) = (node(first).bounds, node(next).bounds);
            let is_one_line = clues.phrases[names[next]].text.len() as i64 * lower.height()
                <= lower.width() * LETTERS_PER_LINE_HEIGHT;
            lower.top >= upper.bottom
                && lower.left == upper.left
                && lower.height() * 100 >= upper.height() * LARGER_TYPE
                && is_one_line
        };
        Some(texts.next().filter(is_larger_line_below).unwrap_or(first))
    })
}

/// Whether a phrase is in the bar at the top of a page. It names the page, not the icons beside it nor
/// the first control below.
pub fn is_page_title(clues: &Clues, phrase: PhraseId, row: &Row) -> bool {
    /// The middle of a title bar lies within this part of a page's height.
    const BAR_PARTS: i64 = 11;
    let node = clues.phrases[phrase].node;
    let (text, window) = (clues.nodes[node].bounds, clues.layout.window_around(node));
    let is_in_bar =
        |bounds: Rect| Rect { bottom: bounds.centre().y, ..window }.height() * BAR_PARTS <= window.height();
    let is_at_top = window.top <= 0 && (is_in_bar(text) || is_in_bar(row.bounds));
    let is_label_on_line = clues.nodes[row.node].is_input() && text.intersection(row.bounds).height() > 0;
    is_at_top
        && !is_label_on_line
        && !ancestors(clues.nodes, node)
            .take(LIST_LEVELS)
            .any(|group| clues.nodes[group].is(Marks::SCROLLABLE))
}

pub fn is_around(clues: &Clues, control: NodeId, row: &Row) -> bool {
    (control..clues.nodes[control].end).contains(&row.node)
}

/// Another control's name is fair only when that control is the row around this one, or its title.
/// The next icon's is not: `Photos (Clock)` would be a wrong tap. Look-alikes show that a group is a card;
/// without them, only text on the control's line or touching it is surely its own.
pub fn may_borrow(clues: &Clues, seeker: &Seeker, phrase: PhraseId, level: usize) -> bool {
    let row = seeker.row;
    let text = clues.nodes[clues.phrases[phrase].node].bounds;
    let gap = text.vertical_gap(row.bounds);
    // What describes a larger picture or group around the control is not about the control.
    let is_background = clues.phrases[phrase].attribute == Attribute::Description
        && text.area() > MUCH_LARGER * row.bounds.area();
    let is_adjacent =
        !is_background && (gap < 0 || (text.horizontal_gap(row.bounds) < 0 && gap <= text.height()));
    match clues.said_by[phrase] {
        // Below the control, that is the heading of the next section.
        None if is_background && text.top >= row.bounds.bottom => false,
        None => seeker.is_in_a_series(clues.nodes) || is_adjacent,
        Some(owner) if is_around(clues, owner, row) => true,
        Some(owner) => {
            let other = clues.nodes[owner].bounds;
            let is_close = level < SIDE_BY_SIDE_LEVELS || other.intersection(row.bounds).height() > 0;
            seeker.is_in_a_series(clues.nodes)
                && is_close
                && other.width() >= MUCH_LARGER * row.bounds.width()
        }
    }
}

/// What names a switch that lies beside `phrase`. Where that is the summary under a title such as `5 GHz`,
/// the title does. Under an alarm's time nothing does, since the summary is its state.
pub fn title_over(clues: &Clues, phrase: PhraseId) -> Option<PhraseId> {
    let Some(earlier) = phrase.index().checked_sub(1).map(PhraseId::new) else { return Some(phrase) };
    let title = &clues.phrases[earlier];
    let (upper, lower) = (clues.nodes[title.node].bounds, clues.nodes[clues.phrases[phrase].node].bounds);
    let is_summary = !title.is_name()
        && title.attribute == Attribute::Text
        && upper.left == lower.left
        && upper.top < lower.top
        && upper.height() > lower.height()
        && upper.vertical_gap(lower) * 2 < lower.height();
    if is_summary {
        (title.text.contains(char::is_alphabetic) && !is_clock(&title.text)).then_some(earlier)
    } else {
        Some(phrase)
    }
}
