//! What a thing is called: first by its own strings, then by text that it borrows from around it.

mod beside;
mod borrow;
mod clues;
mod clutter;
mod identity;
mod labels;
mod looks;
mod neighbours;
mod seeker;
mod tabs;
mod titles;

pub use clues::{Clues, SaidBy};
pub use identity::{lasting_name, surroundings};

use super::caps::Caps;
use super::phrases::Phrases;
use super::reach::Layout;
use super::row::Rows;

pub fn named_rows(layout: &Layout, phrases: &Phrases, caps: Caps) -> (Rows, SaidBy) {
    let (mut rows, said_by) = labels::labelled_rows(layout, phrases);
    borrow::lend_names(
        &Clues { layout, nodes: layout.nodes, phrases, said_by: &said_by },
        &mut rows,
        caps.borrowed,
    );
    tabs::mark_open_tabs(layout, &mut rows);
    (rows, said_by)
}
