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
use crate::screen::reach::{Layer, Scroller};
use crate::text::{Cut, cut};
use oxc_index::IndexVec;

/// In document order.
pub type Rows = IndexVec<RowId, Row>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Control(Point),
    Scroll(Scroller),
    Progress,
    Keyboard,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub kind: RowKind,
    /// For the keyboard, only a place in the document.
    pub node: NodeId,
    pub bounds: Rect,
    pub label: Label,
    pub borrowed: Option<Borrowed>,
    pub flags: Flags,
    pub layer: Layer,
}

/// Text from outside a row's label that names it, or tells it from its look-alikes.
#[derive(Clone, Copy, Debug)]
pub struct Borrowed {
    pub phrase: PhraseId,
    /// In bytes. Past 0, it is the end of the row's own label, which the cut hid.
    pub start: usize,
    pub max_chars: usize,
    /// Whether it is what the control itself is called, as the text beside a switch is. A list row's title
    /// is not what its delete icon is called.
    pub is_own_name: bool,
}

impl Borrowed {
    pub fn text<'p>(self, phrases: &'p Phrases) -> Cut<'p> {
        cut(&phrases[self.phrase].text[self.start..], self.max_chars)
    }
}

impl Row {
    /// Version 1.0's cap on an id.
    pub const MAX_ID_CHARS: usize = 30;

    pub fn unnamed(kind: RowKind, node: NodeId, bounds: Rect, layer: Layer) -> Row {
        Row { kind, node, bounds, label: Label::default(), borrowed: None, flags: Flags::empty(), layer }
    }

    /// Where to tap, if it is a control.
    pub fn point(&self) -> Option<Point> {
        if let RowKind::Control(point) = self.kind { Some(point) } else { None }
    }
}
