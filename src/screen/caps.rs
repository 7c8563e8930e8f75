//! How much text a screen may spend.

/// Lengths are in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    /// Lines of static text.
    pub text: usize,
    /// Each line of static text.
    pub line: usize,
    /// Each string in a label.
    pub label: usize,
    /// A message in a label: a field's value or error, or the text of an unmarked list item.
    pub value: usize,
    /// Text that a row borrows.
    pub borrowed: usize,
    /// Whether a row with a label shows its id too.
    pub every_id: bool,
}

/// Room for any message or error that a person is expected to read.
const MESSAGE_CHARS: usize = 200;
/// Version 1.0's cap, and enough to know a control by.
const NAME_CHARS: usize = 40;

impl Caps {
    pub const COMPACT: Caps = Caps {
        text: 25,
        line: MESSAGE_CHARS,
        label: NAME_CHARS,
        value: MESSAGE_CHARS,
        borrowed: NAME_CHARS,
        every_id: true,
    };
    pub const LEAN: Caps = Caps { text: 60, label: MESSAGE_CHARS, every_id: false, ..Caps::COMPACT };
    /// Many rows can borrow the same text, so that has a cap even here.
    pub const NONE: Caps = Caps {
        text: usize::MAX,
        line: usize::MAX,
        label: usize::MAX,
        value: usize::MAX,
        borrowed: MESSAGE_CHARS,
        every_id: true,
    };

    /// A caller's cap holds for every string in a row.
    pub fn with_label(self, max: usize) -> Caps {
        Caps { label: max, value: max, borrowed: max.min(Caps::NONE.borrowed), ..self }
    }
}
