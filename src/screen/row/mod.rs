//! One line of the list, as a value.

mod flags;
mod label;
mod name;

pub use flags::Flags;
pub use label::Label;
pub use name::Name;

use crate::geometry::{Point, Rect};
use crate::index::{NodeId, PhraseId, RowId};
use crate::screen::phrases::Phrases;
use crate::text::{Cut, cut};
use oxc_index::IndexVec;

/// In document order.
pub type Rows = IndexVec<RowId, Row>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Control(Point),
    Scroll,
    Keyboard,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub kind: RowKind,
    /// For the keyboard, only its place in the document.
    pub node: NodeId,
    pub bounds: Rect,
    pub label: Label,
    pub borrowed: Option<Borrowed>,
    pub flags: Flags,
}

/// Text from outside a row's label that names it, or tells it from its look-alikes.
#[derive(Clone, Copy, Debug)]
pub struct Borrowed {
    pub phrase: PhraseId,
    /// In bytes. Past 0, it is the end of the row's own label, which the cut hid.
    pub start: usize,
    pub max_chars: usize,
}

impl Borrowed {
    pub fn text<'p>(self, phrases: &'p Phrases) -> Cut<'p> {
        cut(&phrases[self.phrase].text[self.start..], self.max_chars)
    }
}

impl Row {
    pub fn unnamed(kind: RowKind, node: NodeId, bounds: Rect) -> Row {
        Row { kind, node, bounds, label: Label::default(), borrowed: None, flags: Flags::empty() }
    }

    /// Where to tap, if it is a control.
    pub fn point(&self) -> Option<Point> {
        if let RowKind::Control(point) = self.kind { Some(point) } else { None }
    }
}
