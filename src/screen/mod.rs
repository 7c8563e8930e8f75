//! The row rules: what a dump means to someone who has to act on it.
//!
//! Each step adds one thing to the one before: [`panes`] sorts out the windows, [`controls`] finds what
//! takes a tap, [`phrases`] collects the text, [`rows`] names and places each control, [`context`] tells
//! look-alikes apart, and [`leftovers`] keeps the text that no row shows.

mod beside;
mod context;
mod controls;
mod flags;
mod label;
mod leftovers;
mod looks;
mod neighbours;
mod overlaps;
mod panes;
mod phrases;
mod ranks;
mod rows;
mod stack;

pub use phrases::Phrase;
pub use rows::{Kind, Row};

use crate::dump::{Dump, Flaw, Node};
use crate::geometry::{Point, Rect};
use crate::text::{Cut, cut};
use context::Scene;
use controls::Controls;
use panes::Panes;
use phrases::Phrases;
use rows::Rows;
use stack::Stack;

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
    pub nodes: &'a [Node<'a>],
    pub flaw: Option<Flaw>,
    pub caps: Caps,
    /// In document order.
    pub rows: Vec<Row>,
    phrases: Phrases<'a>,
    /// For each phrase, the node of the row whose label says it.
    said_by: Vec<Option<u32>>,
    panes: Panes,
    stack: Stack,
}

impl<'a> Screen<'a> {
    pub fn new(dump: &'a Dump<'a>, caps: Caps) -> Screen<'a> {
        let nodes = dump.nodes.as_slice();
        let panes = Panes::of(dump);
        let controls = Controls::find(nodes, &panes);
        let phrases = Phrases::collect(nodes, &panes, caps.label);
        let stack = Stack::new(nodes, &panes, &controls);
        let Rows { mut rows, said_by } = rows::build(nodes, &panes, &controls, &phrases, &stack);
        let scene = Scene { nodes, panes: &panes, controls: &controls, phrases: &phrases, said_by: &said_by };
        context::add(&scene, &mut rows, caps.label);
        Screen { nodes, flaw: dump.flaw, caps, rows, phrases, said_by, panes, stack }
    }

    pub fn phrase(&self, index: usize) -> &Phrase<'a> {
        &self.phrases[index]
    }

    /// The strings of a row's label, each cut to length.
    pub fn label(&self, row: &Row) -> impl Iterator<Item = Cut<'_>> {
        row.label.iter().map(|index| self.phrases[index].brief())
    }

    /// The text that a row borrows to be told apart.
    pub fn context(&self, row: &Row) -> Option<Cut<'_>> {
        row.context.map(|context| cut(&self.phrases[context.phrase].text[context.start..], context.max_chars))
    }

    /// Each phrase that a label says, with the node of that row.
    pub fn said_phrases(&self) -> impl Iterator<Item = (&Phrase<'a>, usize)> {
        self.said_by
            .iter()
            .enumerate()
            .filter_map(|(index, node)| Some((&self.phrases[index], (*node)? as usize)))
    }

    /// The index of a control's row.
    pub fn row_of(&self, node: usize) -> Option<usize> {
        let row = self.rows.partition_point(|row| row.node <= node).checked_sub(1)?;
        (self.rows[row].node == node).then_some(row)
    }

    pub fn is_input(&self, row: &Row) -> bool {
        row.point().is_some() && self.nodes[row.node].is_input()
    }

    /// From the screen's corner to the far edges of its windows.
    pub fn extent(&self) -> Rect {
        let all = self.panes.all.iter().map(|pane| pane.bounds);
        all.fold(Rect::at(Point { x: 0, y: 0 }), Rect::union).intersection(Rect::TAPPABLE)
    }

    /// Where a tap lands on a passive node, unless something covers all of it.
    pub fn point_of(&self, node: usize) -> Option<Point> {
        self.stack.reach(self.nodes, &self.panes, node).map(|reach| reach.point)
    }

    /// The app in the largest window.
    pub fn package(&self) -> &'a str {
        self.panes
            .shown()
            .max_by_key(|pane| pane.bounds.area())
            .map_or("", |pane| self.nodes[pane.nodes.start].package)
    }
}
