//! Reads a dump, in any dialect, into a flat tree that borrows its strings from the input.

mod attributes;
mod capture_note;
mod fault;
mod input;
mod node;
mod order;
mod passwords;
mod reader;
mod redact;
mod salvage;
mod secret;
mod surroundings;
mod tree;

pub use capture_note::CaptureNote;
pub use fault::{Fault, Flaw, Limit};
pub use input::{DumpText, Input};
pub use node::{Marks, Node, Nodes};
pub use redact::without_password;
pub use surroundings::uiautomator_error;

use crate::geometry::Rect;
use crate::index::NodeId;
use oxc_index::IndexVec;
use std::ops::Range;

/// A dump that could be read, wholly or in part.
#[derive(Debug, Default)]
pub struct Dump<'a> {
    /// In document order, so a node's descendants are the nodes from after it up to its `end`.
    pub nodes: IndexVec<NodeId, Node<'a>>,
    pub windows: Vec<Window>,
    /// Why some of the screen may be missing.
    pub flaw: Option<Flaw>,
    /// An open keyboard that the XML does not hold. Whoever captured the dump may know of one.
    pub keyboard: Option<KeyboardCover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardCover {
    Frame(Rect),
    /// Android 9 and 10 say only that it is open.
    LowerHalf {
        screen: Rect,
    },
}

/// One root node and everything under it.
#[derive(Debug)]
pub struct Window {
    /// Empty for a `<window>` that has no hierarchy.
    pub nodes: Range<NodeId>,
    pub frame: Option<Frame>,
    pub display: i32,
}

/// What `uiautomator dump --windows` says about a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub id: Option<i32>,
    pub layer: Option<i32>,
    pub bounds: Option<Rect>,
    pub is_keyboard: bool,
    pub is_system: bool,
    /// Drawn by an accessibility service.
    pub is_overlay: bool,
}

impl<'a> Dump<'a> {
    /// The outer error refuses the input. The inner one says why it holds no screen.
    pub fn read(source: &'a DumpText) -> Result<Result<Dump<'a>, Fault>, Limit> {
        let mut read = Dump::read_in_file_order(source)?;
        read.iter_mut().for_each(order::sort_windows);
        Ok(read)
    }

    pub fn read_in_file_order(source: &'a DumpText) -> Result<Result<Dump<'a>, Fault>, Limit> {
        let text = source.text();
        let Some(start) = surroundings::find_start(text) else {
            return Ok(Err(surroundings::diagnose(text)));
        };
        let (tree, after) = reader::read(&text[start..])?;
        if !tree.is_whole() && surroundings::starts_again(&text[start..]) {
            return Ok(Err(Fault::SeveralDumps));
        }
        Ok(surroundings::check(&text[..start], after).and_then(|()| match tree.finish() {
            // A cut can split a character, and another code page can eat a quote: name the cause.
            Ok(dump) if source.is_garbled() && dump.flaw != Some(Flaw::CutOff) => {
                Ok(Dump { flaw: Some(Flaw::Garbled), ..dump })
            }
            Err(Fault::NotADump(_)) => Err(surroundings::diagnose(text)),
            result => result.map(|dump| capture_note::apply_all(dump, after)),
        }))
    }
}

/// The siblings that fill `range`, such as a node's children.
pub fn siblings<'n>(nodes: &'n Nodes, range: Range<NodeId>) -> impl Iterator<Item = NodeId> + Clone + 'n {
    let end = range.end;
    let within = move |index: NodeId| (index < end).then_some(index);
    std::iter::successors(within(range.start), move |&index| within(nodes[index].end))
}

pub fn children<'n>(nodes: &'n Nodes, parent: NodeId) -> impl Iterator<Item = NodeId> + Clone + 'n {
    siblings(nodes, parent + 1..nodes[parent].end)
}

/// A node's ancestors, nearest first.
pub fn ancestors<'n>(nodes: &'n Nodes, node: NodeId) -> impl Iterator<Item = NodeId> + 'n {
    std::iter::successors(nodes[node].parent, |&index| nodes[index].parent)
}
