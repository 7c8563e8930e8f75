//! Finds the text that belongs to a control without being in it: its list row's, or the label beside it.

use super::beside::beside;
use super::clues::{Clues, TEXT_IN_BOX};
use crate::dump::{Marks, Node, Nodes, ancestors};
use crate::geometry::Rect;
use crate::index::{NodeId, PhraseId, each};
use crate::screen::caps::Caps;
use crate::screen::page::fills_most_of;
use crate::screen::phrases::Attribute;
use crate::screen::row::Row;
use crate::text::cut;
use std::ops::Range;

/// If none of this many strings tells a row apart, a reader would not think of the next as its name.
const MAX_FOUND: usize = 4;
/// How far up the tree a list row can be from its button.
const MAX_LEVELS: usize = 8;
/// How far up it a label or a title that is only near the control can be.
const CLOSE_LEVELS: usize = 4;
/// How many strings to either side, in document order, are looked at.
const NEARBY: usize = 6;

/// A group that is no more than this many times as tall as a control is its card, however large.
const CARD_HEIGHTS: i64 = 3;

/// The control that needs a name, and its nearest look-alikes: text shared with one is not this row's.
#[derive(Clone, Copy)]
pub struct Seeker<'s> {
    pub row: &'s Row,
    pub previous_twin: Option<NodeId>,
    pub next_twin: Option<NodeId>,
}

impl Seeker<'_> {
    /// Whether a look-alike is also laid out like it, as in the rows of a list. Two controls that only share
    /// a name, or the lack of one, say nothing about the groups around them.
    fn is_in_a_series(&self, nodes: &Nodes) -> bool {
        let own = &nodes[self.row.node];
        let is_anonymous = self.row.label.is_empty() && own.id.is_empty();
        let parent_of =
            |node: &Node| node.parent.map(|parent| (nodes[parent].class, nodes[parent].bounds.width()));
        [self.previous_twin, self.next_twin].into_iter().flatten().map(|twin| &nodes[twin]).any(|twin| {
            let (same_width, same_height) =
                (twin.bounds.width() == own.bounds.width(), twin.bounds.height() == own.bounds.height());
            twin.class == own.class
                && if is_anonymous {
                    same_width && same_height && parent_of(twin) == parent_of(own)
                } else {
                    same_width || same_height
                }
        })
    }

    fn has_twins(&self) -> bool {
        self.previous_twin.is_some() || self.next_twin.is_some()
    }
}

/// What one of a control's ancestors is to it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Its list row or its card.
    Own,
    /// It shares this with other controls, and the title there is not its name.
    Toolbar,
    /// It holds a look-alike too.
    List,
    Page,
}

/// One of a control's ancestors, and the phrases that it adds to those of the one inside it.
struct Group {
    level: usize,
    scope: Scope,
    before: Range<PhraseId>,
    after: Range<PhraseId>,
}

type Strategy = fn(&Clues, &Seeker, &Group, &mut Neighbours);

/// Tried in this order in each group, from the innermost outwards.
const STRATEGIES: [Strategy; 3] = [text_in_box, label_beside, title_of_group];

impl Group {
    /// The nearest in document order.
    fn nearby(&self) -> impl Iterator<Item = PhraseId> {
        each(self.before.clone()).rev().take(NEARBY).chain(each(self.after.clone()).take(NEARBY))
    }
}

/// A nameless control is named by what is written on it, even if that is a number.
fn text_in_box(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let row = seeker.row;
    if found.len > 0 || !row.label.is_empty() || group.level >= CLOSE_LEVELS {
        return;
    }
    let is_on_it = |&id: &PhraseId| {
        let phrase = &clues.phrases[id];
        clues.nodes[phrase.node].bounds.lies_in(TEXT_IN_BOX, row.bounds)
            && phrase.attribute == Attribute::Text
            // At the far end of a field stands its unit.
            && (!clues.nodes[row.node].is_editable() || clues.nodes[phrase.node].bounds.left < row.bounds.centre().x)
            && clues.said_by[id].is_none_or(|owner| is_around(clues, owner, row))
    };
    let written: Vec<PhraseId> = group.nearby().filter(is_on_it).collect();
    found.extend(clues, row, written.iter().copied().min_by_key(|&id| (!clues.phrases[id].is_name(), id)));
    found.is_settled = found.len > 0;
}

/// An input, or one of a flat row of look-alikes, is named by the text on its line or just above it.
fn label_beside(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let is_close_to_input = clues.nodes[seeker.row.node].is_input() && group.level < CLOSE_LEVELS;
    if found.len == 0
        && (is_close_to_input
            || (group.scope == Scope::List && group.level == 0 && !seeker.row.label.is_empty()))
    {
        let labels = beside(clues, seeker.row, group.nearby()).into_iter().flatten();
        found.extend(clues, seeker.row, labels.filter(|&phrase| !is_page_title(clues, phrase, seeker.row)));
    }
}

/// A control in a list row or a card is named by the title there.
fn title_of_group(clues: &Clues, seeker: &Seeker, group: &Group, found: &mut Neighbours) {
    let row = seeker.row;
    if group.scope != Scope::Own || !(seeker.has_twins() || row.label.is_empty()) || found.is_settled {
        return;
    }
    // The frame around a check box is no more the text's beside it than the box is.
    if row.label.is_empty() && !clues.layout.controls.under(clues.nodes, row.node).is_empty() {
        return;
    }
    let first = each(group.before.clone()).take(NEARBY).chain(each(group.after.clone()).take(NEARBY));
    let mut names: Vec<PhraseId> = first
        .filter(|&phrase| {
            clues.phrases[phrase].is_name()
                && may_borrow(clues, seeker, phrase, group.level)
                && !is_page_title(clues, phrase, row)
        })
        .collect();
    if let Some(title) = title_among(clues, &names) {
        names[..=title].rotate_right(1);
    }
    found.extend(clues, row, names);
}

/// Which of a card's strings is its title: the one with such an id; else its first text, unless that is a
/// category in small type above a larger line.
fn title_among(clues: &Clues, names: &[PhraseId]) -> Option<usize> {
    /// In percent of the category's height.
    const LARGER_TYPE: i64 = 115;
    let node = |at: usize| &clues.nodes[clues.phrases[names[at]].node];
    let mut texts = (0..names.len()).filter(|&at| clues.phrases[names[at]].attribute == Attribute::Text);
    let has_title_id = |&at: &usize| {
        let id = node(at).id.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
        (id.contains("title") || id.contains("name"))
            && !["sub", "category", "section"].iter().any(|word| id.contains(word))
    };
    texts.clone().find(has_title_id).or_else(|| {
        let first = texts.next()?;
        let is_larger_line_below = |&next: &usize| {
            let (upper, lower) = (node(first).bounds, node(next).bounds);
            // A letter is about half as wide as its line is tall.
            let is_one_line =
                clues.phrases[names[next]].text.len() as i64 * lower.height() <= lower.width() * 3;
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
fn is_page_title(clues: &Clues, phrase: PhraseId, row: &Row) -> bool {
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
            .take(MAX_LEVELS)
            .any(|group| clues.nodes[group].is(Marks::SCROLLABLE))
}

fn scope_of(clues: &Clues, seeker: &Seeker, group: NodeId) -> Scope {
    let (nodes, row) = (clues.nodes, seeker.row);
    let controls_under = |node: NodeId| clues.layout.controls.under(nodes, node).len();
    let bounds = nodes[group].bounds;
    if seeker.previous_twin.is_some_and(|twin| twin > group)
        || seeker.next_twin.is_some_and(|twin| twin < nodes[group].end)
    {
        Scope::List
    } else if fills_most_of(bounds, clues.layout.window_around(row.node))
        && bounds.height() > CARD_HEIGHTS * row.bounds.height()
    {
        Scope::Page
    } else if !seeker.has_twins() && controls_under(group) > controls_under(row.node) + 1 {
        Scope::Toolbar
    } else {
        Scope::Own
    }
}

/// Phrases, the likeliest name first.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    phrases: [PhraseId; MAX_FOUND],
    len: usize,
    /// Whether the first is so surely its name that no other is worth looking for.
    is_settled: bool,
}

impl Neighbours {
    pub fn of(clues: &Clues, seeker: &Seeker) -> Neighbours {
        let Clues { nodes, phrases, layout, .. } = *clues;
        let control = seeker.row.node;
        let mut found = Neighbours::default();
        if layout.controls.at(control).is_some_and(|control| control.is_backdrop) {
            return found;
        }
        // One name does for a control that is alone of its kind. Look-alikes need a choice.
        let enough = if seeker.has_twins() { MAX_FOUND } else { 1 };
        let mut searched = phrases.of_nodes(control..nodes[control].end);
        for (level, ancestor) in ancestors(nodes, control).take(MAX_LEVELS).enumerate() {
            let all = phrases.of_nodes(ancestor..nodes[ancestor].end);
            let scope = scope_of(clues, seeker, ancestor);
            let group =
                Group { level, scope, before: all.start..searched.start, after: searched.end..all.end };
            STRATEGIES.iter().for_each(|strategy| strategy(clues, seeker, &group, &mut found));
            let may_look_further =
                scope == Scope::Own || (scope == Scope::Toolbar && nodes[control].is_input());
            if found.len >= enough || found.is_settled || !may_look_further {
                break;
            }
            searched = all;
        }
        found
    }

    pub fn iter(&self) -> impl Iterator<Item = PhraseId> + use<'_> {
        self.phrases[..self.len].iter().copied()
    }

    fn extend(&mut self, clues: &Clues, row: &Row, candidates: impl IntoIterator<Item = PhraseId>) {
        let text = |phrase: PhraseId| cut(&clues.phrases[phrase].text, Caps::NONE.borrowed);
        for candidate in candidates {
            let phrase = &clues.phrases[candidate];
            let is_known = row.label.iter().chain(self.iter()).any(|known| text(known) == text(candidate));
            if self.len < MAX_FOUND && !is_known && !phrase.is_separator() && phrase.layer == row.layer {
                self.phrases[self.len] = candidate;
                self.len += 1;
            }
        }
    }
}

fn is_around(clues: &Clues, control: NodeId, row: &Row) -> bool {
    (control..clues.nodes[control].end).contains(&row.node)
}

/// Another control's name is fair only when that control is the row around this one, or its title.
/// The next icon's is not: `Photos (Clock)` would be a wrong tap. Look-alikes show that a group is a card;
/// without them, only text on the control's line or touching it is surely its own.
fn may_borrow(clues: &Clues, seeker: &Seeker, phrase: PhraseId, level: usize) -> bool {
    let row = seeker.row;
    let text = clues.nodes[clues.phrases[phrase].node].bounds;
    let shared = text.intersection(row.bounds);
    // What describes a larger picture or group around the control is not about the control.
    let is_background =
        clues.phrases[phrase].attribute == Attribute::Description && text.area() > 2 * row.bounds.area();
    let is_adjacent =
        !is_background && (shared.height() > 0 || (shared.width() > 0 && -shared.height() <= text.height()));
    match clues.said_by[phrase] {
        None => seeker.is_in_a_series(clues.nodes) || is_adjacent,
        Some(owner) if is_around(clues, owner, row) => true,
        Some(owner) => {
            let other = clues.nodes[owner].bounds;
            let is_close = level < CLOSE_LEVELS / 2 || other.intersection(row.bounds).height() > 0;
            seeker.is_in_a_series(clues.nodes) && is_close && other.width() >= 2 * row.bounds.width()
        }
    }
}
