//! The row rules: what a dump means to someone who has to act on it.
//!
//! [`reach`] decides what can be reached, [`naming`] what each thing is called, and [`remaining`] what text
//! is left. A module imports only from those before it in this order: `caps`, `page`, `reach`, `phrases`, `row`,
//! `naming`, `remaining`.

mod caps;
mod naming;
mod page;
mod phrases;
mod reach;
mod remaining;
mod row;

pub use caps::Caps;
pub use phrases::{Attribute, Phrase};
pub use reach::{Axis, Layer, Scroller};
pub use remaining::BlindSpot;
pub use row::{Flags, Name, Row, RowKind};

use crate::dump::{Dump, Flaw, Node, Nodes};
use crate::geometry::{Point, Rect};
use crate::index::{NodeId, PhraseId, RowId, each};
use crate::text::{Cut, cut};
use naming::{Clues, SaidBy};
use phrases::Phrases;
use reach::Layout;
use row::Rows;
use std::borrow::Cow;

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
        let phrases = Phrases::collect(&layout, caps);
        let (rows, said_by) = naming::named_rows(&layout, &phrases, caps);
        Screen { nodes: layout.nodes, flaw: dump.flaw, caps, rows, layout, phrases, said_by }
    }

    pub fn phrase(&self, id: PhraseId) -> &Phrase<'a> {
        &self.phrases[id]
    }

    pub fn name<'s>(&'s self, row: &'s Row) -> Name<'s> {
        Name { row, phrases: &self.phrases, is_cut: true }
    }

    pub fn id_of(&self, row: &Row) -> Cow<'a, str> {
        if row.kind == RowKind::Keyboard { "".into() } else { self.nodes[row.node].short_id() }
    }

    /// The visible text that no row shows, a phrase for each line.
    pub fn static_text(&self) -> Vec<PhraseId> {
        remaining::static_text(&self.layout, &self.phrases, &self.rows, &self.said_by, self.caps.line)
    }

    /// A line of static text, cut to length.
    pub fn line(&self, id: PhraseId) -> Cut<'_> {
        cut(&self.phrases[id].text, self.caps.line)
    }

    /// Every visible string, in a row or not.
    pub fn visible_phrases(&self) -> impl Iterator<Item = PhraseId> {
        self.phrases
            .ids()
            .filter(|&id| self.said_by[id].is_some() || !self.layout.is_under_keyboard(self.phrases[id].node))
    }

    pub fn is_said(&self, id: PhraseId) -> bool {
        self.said_by[id].is_some()
    }

    /// The nodes that a person can see, in the windows that the list covers.
    pub fn shown_nodes(&self) -> impl Iterator<Item = &Node<'a>> {
        let all = self.layout.panes.shown().flat_map(|pane| each(pane.nodes.clone()));
        all.filter(|&id| self.nodes[id].is_visible() && !self.layout.is_under_keyboard(id))
            .map(|id| &self.nodes[id])
    }

    /// The row whose label says a phrase.
    pub fn row_saying(&self, id: PhraseId) -> Option<RowId> {
        self.row_of(self.said_by[id]?)
    }

    /// The value that a wheel has come to rest on.
    pub fn chosen_value(&self, wheel: &Scroller) -> Option<&Phrase<'a>> {
        each(self.phrases.of(wheel.chosen?)).next().map(|id| &self.phrases[id])
    }

    /// A dump that is cut off or damaged says that instead.
    pub fn blind_spot(&self) -> Option<BlindSpot> {
        remaining::blind_spot(&self.layout, &self.phrases, &self.rows).filter(|_| self.flaw.is_none())
    }

    /// The control that a tap at `point` reaches: the one listed with that point, else the smallest there.
    pub fn row_at(&self, point: Point) -> Option<RowId> {
        if self.layout.panes.keyboard().is_some_and(|keyboard| keyboard.bounds.contains(point)) {
            return None;
        }
        let there = self.rows.iter_enumerated().filter(|(_, row)| {
            row.point().is_some() && row.bounds.contains(point) && row.layer != Layer::OtherDisplay
        });
        there
            .min_by_key(|(_, row)| (row.layer, row.point() != Some(point), row.bounds.area()))
            .map(|(id, _)| id)
    }

    /// Whether a tap on static text reaches it, or the control around it, and not one that lies over it.
    pub fn is_tappable_text(&self, id: PhraseId) -> bool {
        let node = self.phrases[id].node;
        self.point_of(node).is_some_and(|point| {
            self.row_at(point).map(|row| &self.rows[row]).is_none_or(|row| {
                let is_around = (row.node..self.nodes[row.node].end).contains(&node);
                row.layer != Layer::Front
                    || is_around
                    || self.layout.controls.at(row.node).is_some_and(|control| control.is_backdrop)
            })
        })
    }

    /// What makes a row the same row on a later screen: its id and its name, without its value or its state.
    pub fn name_of(&self, row: &Row) -> String {
        naming::lasting_name(&self.clues(), row)
    }

    /// The text that a row's meaning depends on, where its name is not enough to know it by.
    pub fn surroundings_of(&self, row: &Row) -> Vec<&str> {
        naming::surroundings(&self.clues(), &self.rows, row)
            .into_iter()
            .map(|id| &*self.phrases[id].text)
            .collect()
    }

    fn clues(&self) -> Clues<'_> {
        Clues { layout: &self.layout, nodes: self.nodes, phrases: &self.phrases, said_by: &self.said_by }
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
        let first = self.rows.raw.partition_point(|row| row.node < node);
        let mut same_node =
            each(RowId::new(first)..self.rows.next_idx()).take_while(|&row| self.rows[row].node == node);
        same_node.find(|&row| self.rows[row].kind != RowKind::Keyboard)
    }

    /// From the screen's corner to the far edges of its windows.
    pub fn extent(&self) -> Rect {
        let all = self.layout.panes.all.iter().map(|pane| pane.bounds);
        all.fold(Rect::at(Point { x: 0, y: 0 }), Rect::union).intersection(Rect::TAPPABLE)
    }

    /// Where a tap lands on a passive node, unless something covers all of it.
    pub fn point_of(&self, node: NodeId) -> Option<Point> {
        self.layout.reach(node).filter(|_| self.nodes[node].is_placed()).map(|reach| reach.point)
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
