//! The states that a row shows.

use crate::class::Widget;
use crate::dump::{Marks, Node};
use bitflags::bitflags;

bitflags! {
    /// A row prints these names, in this order.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const ON = 1 << 0;
        const OFF = 1 << 1;
        const SELECTED = 1 << 2;
        const DISABLED = 1 << 3;
        const HOLD = 1 << 4;
        const EMPTY = 1 << 5;
        const FOCUSED = 1 << 6;
        const PASSWORD = 1 << 7;
        const ERROR = 1 << 8;
    }
}

impl Flags {
    /// `toggle` is the control itself or the passive switch in it; `is_hold` that only a long press works.
    pub fn of(control: &Node, toggle: Option<&Node>, is_hold: bool) -> Flags {
        let is_field = control.widget == Widget::Field;
        let mut flags = Flags::empty();
        flags.set(Flags::ON, toggle.is_some_and(|toggle| toggle.is(Marks::CHECKED)));
        // Some toolkits mark the chosen answer selected, and leave it unchecked. A switch means what it says.
        let is_switch = toggle.is_some_and(|toggle| toggle.class.contains("Switch"));
        flags.set(Flags::SELECTED, control.is(Marks::SELECTED) && !is_switch && !flags.contains(Flags::ON));
        flags.set(Flags::OFF, toggle.is_some() && !flags.has_choice());
        flags.set(Flags::DISABLED, control.is_not(Marks::ENABLED));
        flags.set(Flags::HOLD, is_hold);
        flags.set(Flags::EMPTY, is_field && !control.has_value);
        flags.set(Flags::FOCUSED, control.is(Marks::FOCUSED));
        flags.set(Flags::PASSWORD, control.is(Marks::PASSWORD));
        flags.set(Flags::ERROR, control.is(Marks::CONTENT_INVALID) || !control.error.is_empty());
        flags
    }

    /// Whether these say that something is on, off or selected.
    pub fn has_choice(self) -> bool {
        self.intersects(Flags::ON | Flags::OFF | Flags::SELECTED)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter_names().map(|(name, _)| name)
    }
}
