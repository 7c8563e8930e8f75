//! A control that needs a name, and what each group around it is to it.

use super::clues::Clues;
use crate::dump::{Node, Nodes};
use crate::index::{NodeId, PhraseId, each};
use crate::screen::page::fills_most_of;
use crate::screen::row::Row;
use std::ops::Range;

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
    pub fn is_in_a_series(&self, nodes: &Nodes) -> bool {
        let own = &nodes[self.row.node];
        let is_anonymous = self.row.label.is_empty() && own.id.is_empty();
        let parent_of =
            |node: &Node| node.parent.map(|parent| (nodes[parent].widget, nodes[parent].bounds.width()));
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

    pub fn has_twins(&self) -> bool {
        self.previous_twin.is_some() || self.next_twin.is_some()
    }
}

/// What one of a control's ancestors is to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Its list row or its card.
    Own,
    /// It shares this with other controls, and the title there is not its name.
    Toolbar,
    /// It holds a look-alike too.
    List,
    Page,
}

/// One of a control's ancestors, and the phrases that it adds to those of the one inside it.
pub struct Group {
    pub level: usize,
    pub scope: Scope,
    pub before: Range<PhraseId>,
    pub after: Range<PhraseId>,
}

impl Group {
    /// The nearest in document order.
    pub fn nearby(&self) -> impl Iterator<Item = PhraseId> {
        each(self.before.clone()).rev().take(NEARBY).chain(each(self.after.clone()).take(NEARBY))
    }

    /// The first in document order, where a title is.
    pub fn first(&self) -> impl Iterator<Item = PhraseId> {
        each(self.before.clone()).take(NEARBY).chain(each(self.after.clone()).take(NEARBY))
    }
}

pub fn scope_of(clues: &Clues, seeker: &Seeker, group: NodeId) -> Scope {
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
