//! The row rules: what a dump means to someone who has to act on it.
//!
//! [`reach`] decides what can be reached, [`naming`] what each thing is called, and [`remaining`] what text
//! is left. A module imports only from those before it in this order: `page`, `reach`, `phrases`, `row`,
//! `naming`, `remaining`.

mod naming;
mod page;
mod phrases;
mod reach;
mod remaining;
mod row;

pub use phrases::Phrase;
pub use row::{Row, RowKind};

use crate::dump::{Dump, Flaw, Nodes};
use crate::geometry::{Point, Rect};
use crate::index::{NodeId, PhraseId, RowId};
use crate::text::Cut;
use naming::SaidBy;
use phrases::Phrases;
use reach::Layout;
use row::{Name, Rows};
use std::borrow::Cow;

/// How much text a screen may spend. Lengths are in characters.
#[derive(Clone, Copy, Debug)]
pub struct Caps {
    /// Lines of static text.
    pub text: usize,
    /// Each string in a label.
    pub label: usize,
    /// Each line of static text.
    pub line: usize,
}

impl Caps {
    pub const DEFAULT: Caps = Caps { text: 25, label: 40, line: 60 };
    pub const NONE: Caps = Caps { text: usize::MAX, label: usize::MAX, line: usize::MAX };
}

pub struct Screen<'a> {
    pub nodes: &'a Nodes<'a>,
    pub flaw: Option<Flaw>,
    pub caps: Caps,
    pub rows: Rows,
    layout: Layout<'a>,
    phrases: Phrases<'a>,
    said_by: SaidBy,
}

impl<'a> Screen<'a> {
    pub fn new(dump: &'a Dump<'a>, caps: Caps) -> Screen<'a> {
        let layout = Layout::of(dump);
        let phrases = Phrases::collect(&layout, caps.label);
        let (rows, said_by) = naming::named_rows(&layout, &phrases, caps.label);
        Screen { nodes: layout.nodes, flaw: dump.flaw, caps, rows, layout, phrases, said_by }
    }

    pub fn phrase(&self, id: PhraseId) -> &Phrase<'a> {
        &self.phrases[id]
    }

    /// The strings of a row's label, each cut to length.
    pub fn label(&self, row: &Row) -> impl Iterator<Item = Cut<'_>> {
        row.label.iter().map(|id| self.phrases[id].brief())
    }

    /// The text that a row borrows to be told apart.
    pub fn borrowed(&self, row: &Row) -> Option<Cut<'_>> {
        row.borrowed.map(|borrowed| borrowed.text(&self.phrases))
    }

    pub fn name<'s>(&'s self, row: &'s Row) -> Name<'s> {
        Name { row, phrases: &self.phrases }
    }

    pub fn id_of(&self, row: &Row) -> Cow<'a, str> {
        if row.kind == RowKind::Keyboard { "".into() } else { self.nodes[row.node].short_id() }
    }

    /// Each phrase that a label says, with that row.
    pub fn said_phrases(&self) -> impl Iterator<Item = (&Phrase<'a>, RowId)> {
        self.said_by
            .iter_enumerated()
            .filter_map(|(id, node)| Some((&self.phrases[id], self.row_of((*node)?)?)))
    }

    /// The visible phrases that are in no row's label.
    pub fn passive_phrases(&self) -> impl Iterator<Item = PhraseId> {
        remaining::passive_phrases(&self.layout, &self.phrases, &self.said_by)
    }

    /// Visible text that no row shows: its node, and the text cut to length.
    pub fn static_text(&self) -> Vec<(NodeId, Cut<'_>)> {
        remaining::static_text(&self.layout, &self.phrases, &self.rows, &self.said_by, self.caps.line)
    }

    /// The names of controls that have no position, once each.
    pub fn offscreen(&self) -> Vec<Cow<'a, str>> {
        remaining::offscreen_names(&self.layout)
    }

    /// Every string that has no position, with its node.
    pub fn offscreen_strings(&self) -> impl Iterator<Item = (NodeId, Cow<'a, str>)> {
        remaining::offscreen_strings(&self.layout)
    }

    fn row_of(&self, node: NodeId) -> Option<RowId> {
        let row = RowId::new(self.rows.raw.partition_point(|row| row.node <= node).checked_sub(1)?);
        (self.rows[row].node == node).then_some(row)
    }

    pub fn is_input(&self, row: &Row) -> bool {
        row.point().is_some() && self.nodes[row.node].is_input()
    }

    /// From the screen's corner to the far edges of its windows.
    pub fn extent(&self) -> Rect {
        let all = self.layout.panes.all.iter().map(|pane| pane.bounds);
        all.fold(Rect::at(Point { x: 0, y: 0 }), Rect::union).intersection(Rect::TAPPABLE)
    }

    /// Where a tap lands on a passive node, unless something covers all of it.
    pub fn point_of(&self, node: NodeId) -> Option<Point> {
        self.layout.reach(node).map(|reach| reach.point)
    }

    /// The app in the largest window.
    pub fn package(&self) -> &'a str {
        self.layout
            .panes
            .shown()
            .max_by_key(|pane| pane.bounds.area())
            .map_or("", |pane| self.nodes[pane.nodes.start].package)
    }
}
