//! One element of a dump.

use crate::class::Widget;
use crate::geometry::Rect;

/// An attribute that is `true` or `false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Checkable,
    Checked,
    Clickable,
    Displayed,
    Enabled,
    Focusable,
    Focused,
    LongClickable,
    NotAccessibilityFriendly,
    Password,
    Scrollable,
    Selected,
    ShowingHint,
    VisibleToUser,
}

/// Strings are as the XML has them, entities and all; most are never looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node<'a> {
    /// Always empty on a password: the tree never holds one.
    pub text: &'a str,
    pub description: &'a str,
    pub hint: &'a str,
    pub id: &'a str,
    pub class: &'a str,
    pub package: &'a str,
    pub index: &'a str,
    pub bounds: Rect,
    pub has_bounds: bool,
    /// Whether the text is more than the hint.
    pub has_value: bool,
    pub widget: Widget,
    pub drawing_order: Option<i32>,
    pub display: i32,
    /// The index after this node's last descendant.
    pub end: usize,
    pub(super) parent: Option<u32>,
    pub(super) true_marks: u16,
    pub(super) false_marks: u16,
}

impl Node<'_> {
    /// Whether the attribute is `true`.
    pub fn is(&self, mark: Mark) -> bool {
        self.true_marks & (1 << mark as u16) != 0
    }

    /// Whether the attribute is `false`, as opposed to missing.
    pub fn is_not(&self, mark: Mark) -> bool {
        self.false_marks & (1 << mark as u16) != 0
    }

    pub(super) fn mark(&mut self, mark: Mark, value: bool) {
        self.true_marks |= u16::from(value) << mark as u16;
        self.false_marks |= u16::from(!value) << mark as u16;
    }

    pub fn parent(&self) -> Option<usize> {
        self.parent.map(|index| index as usize)
    }

    pub fn has_text(&self) -> bool {
        !self.text.is_empty() || !self.description.is_empty()
    }

    /// Whether only a long press acts on it.
    pub fn is_hold_only(&self) -> bool {
        self.is(Mark::LongClickable) && !self.is(Mark::Clickable) && !self.is_editable()
    }

    /// Whether the dump gives it a place that a tap can be sent to.
    pub fn is_placed(&self) -> bool {
        !self.bounds.intersection(Rect::TAPPABLE).is_empty()
    }

    pub fn is_visible(&self) -> bool {
        self.is_placed() && !self.is_not(Mark::VisibleToUser) && !self.is_not(Mark::Displayed)
    }

    /// A text field or a slider, which takes a tap whether or not it is marked clickable.
    pub fn is_editable(&self) -> bool {
        matches!(self.widget, Widget::Field | Widget::Slider)
    }

    /// Whether it holds a value, which a label beside it may name.
    pub fn is_input(&self) -> bool {
        self.is_editable() || self.is_toggle()
    }

    pub fn is_toggle(&self) -> bool {
        self.widget == Widget::Toggle || self.is(Mark::Checkable) || self.is(Mark::Checked)
    }
}
