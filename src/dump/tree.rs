//! Builds the flat tree from a stream of tags.

use super::{Dump, Fault, Flaw, Frame, Limit, Marks, Node, Window, passwords};
use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::NodeId;
use oxc_index::IndexVec;
use quick_xml::events::BytesStart;

#[derive(Default)]
pub struct Tree<'a> {
    dump: Dump<'a>,
    open_nodes: Vec<NodeId>,
    open_wrappers: usize,
    /// Each open `<window>`, and how many windows came before it.
    open_frames: Vec<(Frame, usize)>,
    display: Option<i32>,
    is_wrapped: bool,
    /// Nodes and wrappers so far.
    elements: usize,
}

impl<'a> Tree<'a> {
    pub fn sized_for(xml: &str) -> Tree<'a> {
        /// A stock node is never shorter, so real dumps need one allocation.
        const BYTES_PER_NODE: usize = 300;
        const USUAL_DEPTH: usize = 40;
        let dump = Dump { nodes: IndexVec::with_capacity(xml.len() / BYTES_PER_NODE), ..Dump::default() };
        Tree { dump, open_nodes: Vec::with_capacity(USUAL_DEPTH), ..Tree::default() }
    }

    pub fn is_wrapper(name: &str) -> bool {
        matches!(name, "hierarchy" | "displays" | "display" | "window")
    }

    /// Whether something has been read and nothing is open.
    pub fn is_at_top(&self) -> bool {
        self.open_nodes.is_empty()
            && self.open_wrappers == 0
            && (self.is_wrapped || !self.dump.nodes.is_empty())
    }

    pub fn is_wrapped(&self) -> bool {
        self.is_wrapped
    }

    /// Whether every tag was well-formed, and every element has ended.
    pub fn is_whole(&self) -> bool {
        !self.is_damaged() && self.open_nodes.is_empty() && self.open_wrappers == 0
    }

    pub fn is_damaged(&self) -> bool {
        self.dump.flaw.is_some()
    }

    pub fn damage(&mut self) {
        self.dump.flaw.get_or_insert(Flaw::Damaged);
    }

    pub fn cut_off(&mut self) {
        self.dump.flaw = Some(Flaw::CutOff);
    }

    pub fn open_wrapper(&mut self, name: &str, tag: &BytesStart, has_children: bool) -> Result<(), Limit> {
        self.count_element()?;
        self.close_all_nodes();
        self.is_wrapped = true;
        self.open_wrappers += 1;
        let value = |name: &str| tag.try_get_attribute(name).ok().flatten().map(|attribute| attribute.value);
        let number = |name: &str| value(name).and_then(|value| value.parse().ok());
        if name == "display" {
            self.display = number("id");
        } else if name == "window" {
            let kind = value("type").unwrap_or_default();
            let frame = Frame {
                id: number("id"),
                layer: number("layer"),
                bounds: value("bounds").and_then(|bounds| Rect::parse(&bounds)),
                is_keyboard: kind == "TYPE_INPUT_METHOD",
                is_system: kind == "TYPE_SYSTEM",
                is_overlay: kind.ends_with("_OVERLAY"),
            };
            self.open_frames.push((frame, self.dump.windows.len()));
        }
        if !has_children {
            self.close(name);
        }
        Ok(())
    }

    fn count_element(&mut self) -> Result<(), Limit> {
        self.elements += 1;
        if self.elements > Limit::MAX_NODES { Err(Limit::Nodes) } else { Ok(()) }
    }

    /// A blank node for the reader to fill where it will stay, and then [`keep`](Self::keep) or
    /// [`discard`](Self::discard).
    pub fn draft(&mut self) -> &mut Node<'a> {
        let index = self.dump.nodes.push(Node::default());
        &mut self.dump.nodes[index]
    }

    pub fn discard(&mut self) {
        self.dump.nodes.pop();
    }

    pub fn keep(&mut self, name: &'a str, has_children: bool) -> Result<(), Limit> {
        self.count_element()?;
        if self.open_nodes.len() >= Limit::MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let index = self.dump.nodes.last_idx();
        let node = &mut self.dump.nodes[index];
        if node.class.is_empty() && name != "node" {
            node.class = name;
        }
        node.widget = Widget::of(node.class);
        node.has_value = !node.text.is_empty() && node.text != node.hint && !node.is(Marks::SHOWING_HINT);
        node.parent = self.open_nodes.last().copied();
        if node.parent.is_none() {
            let frame = self.open_frames.last().map(|&(frame, _)| frame);
            self.dump.windows.push(Window {
                nodes: index..index,
                frame,
                display: self.display.unwrap_or(node.display),
            });
        }
        self.open_nodes.push(index);
        if !has_children {
            self.close_node();
        }
        Ok(())
    }

    pub fn close(&mut self, name: &str) {
        if !Tree::is_wrapper(name) {
            if !self.close_node() {
                self.damage();
            }
            return;
        }
        self.close_all_nodes();
        self.open_wrappers = self.open_wrappers.saturating_sub(1);
        if name == "window"
            && let Some((frame, windows_before)) = self.open_frames.pop()
            && windows_before == self.dump.windows.len()
        {
            let here = self.dump.nodes.next_idx();
            self.dump.windows.push(Window {
                nodes: here..here,
                frame: Some(frame),
                display: self.display.unwrap_or(0),
            });
        }
    }

    fn close_all_nodes(&mut self) {
        while self.close_node() {
            self.damage();
        }
    }

    /// Returns whether there was one to close.
    fn close_node(&mut self) -> bool {
        let Some(index) = self.open_nodes.pop() else { return false };
        let end = self.dump.nodes.next_idx();
        self.dump.nodes[index].end = end;
        if self.open_nodes.is_empty()
            && let Some(window) = self.dump.windows.last_mut()
        {
            window.nodes.end = end;
        }
        true
    }

    pub fn finish(mut self) -> Result<Dump<'a>, Fault> {
        if !self.open_nodes.is_empty() || self.open_wrappers > 0 {
            self.cut_off();
            self.close_all_nodes();
        }
        passwords::withhold(&mut self.dump.nodes);
        let nodes = &self.dump.nodes;
        match self.dump.flaw {
            Some(Flaw::CutOff) if nodes.is_empty() => Err(Fault::CutOff),
            None if nodes.is_empty() => Err(Fault::NoNodes),
            // Appium may leave out any attribute, so under a wrapper a class is proof enough.
            _ if nodes.iter().any(|node| {
                node.has_bounds || (self.is_wrapped && node.class.contains('.') && !self.is_damaged())
            }) =>
            {
                Ok(self.dump)
            }
            _ => Err(Fault::NotADump("other XML")),
        }
    }
}
