//! The states that a row shows.

use crate::class::Widget;
use crate::dump::{Mark, Node};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flags(u8);

impl Flags {
    /// In the order of the bits, which is the order in a row.
    const NAMES: [&'static str; 8] =
        ["ON", "OFF", "SELECTED", "DISABLED", "HOLD", "EMPTY", "FOCUSED", "PASSWORD"];

    /// `toggle` is the control itself or the passive switch in it; `is_hold` that only a long press works.
    pub(super) fn of(control: &Node, toggle: Option<&Node>, is_hold: bool) -> Flags {
        let is_field = control.widget == Widget::Field;
        let states = [
            toggle.is_some_and(|toggle| toggle.is(Mark::Checked)),
            toggle.is_some_and(|toggle| !toggle.is(Mark::Checked)),
            control.is(Mark::Selected),
            control.is_not(Mark::Enabled),
            is_hold,
            is_field && !control.has_value,
            is_field && control.is(Mark::Focused),
            control.is(Mark::Password),
        ];
        Flags(states.iter().rev().fold(0, |bits, &state| bits << 1 | u8::from(state)))
    }

    /// Whether these say that something is on, off or selected.
    pub(super) fn has_choice(self) -> bool {
        self.0 & 0b111 != 0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let count = (u8::BITS - self.0.leading_zeros()) as usize;
        (0..count).filter(move |bit| self.0 & (1 << bit) != 0).map(|bit| Flags::NAMES[bit])
    }
}
