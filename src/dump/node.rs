//! One element of a dump.

use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::NodeId;
use crate::text::clean;
use bitflags::bitflags;
use oxc_index::IndexSlice;
use std::borrow::Cow;

bitflags! {
    /// The attributes that are `true` or `false`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Marks: u16 {
        const CHECKABLE = 1 << 0;
        const CHECKED = 1 << 1;
        const CLICKABLE = 1 << 2;
        const DISPLAYED = 1 << 3;
        const ENABLED = 1 << 4;
        const FOCUSABLE = 1 << 5;
        const FOCUSED = 1 << 6;
        const LONG_CLICKABLE = 1 << 7;
        const NOT_ACCESSIBILITY_FRIENDLY = 1 << 8;
        const PASSWORD = 1 << 9;
        const SCROLLABLE = 1 << 10;
        const SELECTED = 1 << 11;
        const SHOWING_HINT = 1 << 12;
        const VISIBLE_TO_USER = 1 << 13;
        const CONTENT_INVALID = 1 << 14;
    }
}

/// In document order.
pub type Nodes<'a> = IndexSlice<NodeId, [Node<'a>]>;

/// Strings are as the XML has them, entities and all; most are never looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node<'a> {
    /// Always empty on a password: the tree never holds one.
    pub text: &'a str,
    pub description: &'a str,
    pub hint: &'a str,
    /// Why a field's value was rejected. Only Appium gives it.
    pub error: &'a str,
    pub id: &'a str,
    pub class: &'a str,
    pub package: &'a str,
    pub index: &'a str,
    pub bounds: Rect,
    pub has_bounds: bool,
    /// Whether the text is more than the hint.
    pub has_value: bool,
    /// How many characters a password has. For telling that it changed; no output gives it.
    pub secret_length: u32,
    pub secret_hash: u32,
    /// Its tag was not well-formed, so an attribute may be lost.
    pub is_salvaged: bool,
    pub widget: Widget,
    pub drawing_order: Option<i32>,
    pub display: i32,
    /// The index after this node's last descendant.
    pub end: NodeId,
    pub parent: Option<NodeId>,
    pub(super) true_marks: Marks,
    pub(super) false_marks: Marks,
}

impl<'a> Node<'a> {
    /// Its id without the `package:id/`.
    pub fn short_id(&self) -> Cow<'a, str> {
        let name =
            memchr::memchr(b':', self.id.as_bytes()).and_then(|colon| self.id[colon..].strip_prefix(":id/"));
        clean(name.unwrap_or(self.id))
    }

    /// Whether the attribute, or any of several, is `true`.
    pub fn is(&self, mark: Marks) -> bool {
        self.true_marks.intersects(mark)
    }

    /// Whether the attribute is `false`, as opposed to missing.
    pub fn is_not(&self, mark: Marks) -> bool {
        self.false_marks.intersects(mark)
    }

    pub(super) fn mark(&mut self, mark: Marks, value: bool) {
        if value { self.true_marks |= mark } else { self.false_marks |= mark }
    }

    pub fn has_text(&self) -> bool {
        !self.text.is_empty() || !self.description.is_empty()
    }

    /// Whether the dump proves that it takes a tap itself.
    pub fn takes_taps(&self) -> bool {
        self.is(Marks::CLICKABLE | Marks::LONG_CLICKABLE) || self.is_editable()
    }

    /// Whether only a long press acts on it.
    pub fn is_hold_only(&self) -> bool {
        self.is(Marks::LONG_CLICKABLE) && !self.is(Marks::CLICKABLE) && !self.is_editable()
    }

    /// Whether the dump gives it a place that a tap can be sent to.
    pub fn is_placed(&self) -> bool {
        /// In pixels. A web view stacks what is below the fold on its edge, as strips this thin.
        const SLIVER: i64 = 4;
        self.bounds.intersection(Rect::TAPPABLE).shorter_side() > SLIVER
    }

    pub fn is_visible(&self) -> bool {
        self.is_placed() && !self.is_hidden()
    }

    /// Whether the dump says that it cannot be seen, wherever it is.
    pub fn is_hidden(&self) -> bool {
        self.is_not(Marks::VISIBLE_TO_USER | Marks::DISPLAYED)
    }

    /// A text field or a slider, which takes a tap whether or not it is marked clickable.
    pub fn is_editable(&self) -> bool {
        matches!(self.widget, Widget::Field | Widget::Slider)
    }

    /// Whether it holds a value, which a label beside it may name.
    pub fn is_input(&self) -> bool {
        self.is_editable() || self.is_toggle()
    }

    /// Apps set `checked` on passive views for their own ends, so alone it counts only on a control.
    pub fn is_toggle(&self) -> bool {
        self.widget == Widget::Toggle
            || self.is(Marks::CHECKABLE)
            || (self.is(Marks::CHECKED) && self.takes_taps())
    }
}
