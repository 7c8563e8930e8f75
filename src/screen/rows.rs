//! Gives each control its row, and leaves out those that would add nothing.

use super::context::Context;
use super::controls::{Control, Controls, Origin};
use super::flags::Flags;
use super::label::Label;
use super::panes::{Panes, Role};
use super::phrases::Phrases;
use super::stack::{Reach, Stack};
use crate::dump::{Mark, Node};
use crate::geometry::{Point, Rect};
use rustc_hash::FxHashMap;

/// Thinner than this, in pixels, is a divider or the padding around a control.
const SLIVER: i64 = 16;
/// A nameless control is only a frame when the controls in it fill this much of it, in percent.
const WRAPPED: i128 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Control(Point),
    Scroll,
    Keyboard,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub kind: Kind,
    /// For the keyboard, only its place in the document.
    pub node: usize,
    pub bounds: Rect,
    pub label: Label,
    pub context: Option<Context>,
    pub flags: Flags,
}

impl Row {
    fn plain(kind: Kind, node: usize, bounds: Rect) -> Row {
        Row { kind, node, bounds, label: Label::default(), context: None, flags: Flags::default() }
    }

    pub fn point(&self) -> Option<Point> {
        if let Kind::Control(point) = self.kind { Some(point) } else { None }
    }
}

pub struct Rows {
    pub rows: Vec<Row>,
    /// For each phrase, the node of the row whose label says it.
    pub said_by: Vec<Option<u32>>,
}

struct Builder<'b> {
    nodes: &'b [Node<'b>],
    panes: &'b Panes,
    controls: &'b Controls,
    phrases: &'b Phrases<'b>,
    stack: &'b Stack,
    built: Rows,
    /// The phrases that the label being built says.
    said: Vec<usize>,
    /// The latest row at each place: a control's point, or a container's bounds.
    last_at: FxHashMap<Rect, usize>,
}

pub fn build(nodes: &[Node], panes: &Panes, controls: &Controls, phrases: &Phrases, stack: &Stack) -> Rows {
    let built = Rows { rows: Vec::with_capacity(controls.all.len() + 2), said_by: vec![None; phrases.len()] };
    let last_at = FxHashMap::with_capacity_and_hasher(controls.all.len() + 2, Default::default());
    let mut builder = Builder { nodes, panes, controls, phrases, stack, built, said: Vec::new(), last_at };
    for pane in &panes.all {
        if pane.role == Role::Shown {
            pane.nodes.clone().for_each(|node| builder.visit(node));
        } else if panes.keyboard().is_some_and(|keyboard| std::ptr::eq(keyboard, pane)) {
            builder.built.rows.push(Row::plain(Kind::Keyboard, pane.nodes.start, pane.bounds));
        }
    }
    builder.built
}

impl Builder<'_> {
    fn visit(&mut self, index: usize) {
        let node = &self.nodes[index];
        if let Some(row) = self.controls.at(index).and_then(|control| self.control_row(control)) {
            self.said.iter().for_each(|&phrase| self.built.said_by[phrase] = Some(index as u32));
            self.push_unless_repeat(row);
        } else if node.is(Mark::Scrollable) && node.is_visible() && !self.is_behind_keyboard(index) {
            self.push_unless_repeat(Row::plain(Kind::Scroll, index, node.bounds));
        }
    }

    fn control_row(&mut self, control: &Control) -> Option<Row> {
        let node = &self.nodes[control.node];
        let reach = self.stack.reach(self.nodes, self.panes, control.node)?;
        let (label, toggle) = self.describe(control);
        let is_hold = control.origin == Origin::Marked && node.is_hold_only();
        let flags = Flags::of(node, toggle.map(|toggle| &self.nodes[toggle]), is_hold);
        let says_nothing = label.is_empty() && !flags.has_choice() && !node.is_editable();
        if says_nothing && self.is_wrapper(control, reach) {
            return None;
        }
        Some(Row { label, flags, ..Row::plain(Kind::Control(reach.point), control.node, node.bounds) })
    }

    /// A control's label, and the node whose on or off state is the row's.
    fn describe(&mut self, control: &Control) -> (Label, Option<usize>) {
        let (nodes, phrases) = (self.nodes, self.phrases);
        let mut label = Label::default();
        self.said.clear();
        self.said.extend(phrases.of(control.node).filter(|&phrase| label.add(nodes, phrases, phrase)));
        let mut toggle = nodes[control.node].is_toggle().then_some(control.node);
        if control.is_backdrop {
            return (label, toggle);
        }
        let mut toggles_disagree = false;
        for part in self.controls.parts(nodes, control.node).filter(|&part| self.controls.at(part).is_none())
        {
            self.said.extend(
                phrases
                    .of(part)
                    .filter(|&phrase| phrases[phrase].is_separator() || label.add(nodes, phrases, phrase)),
            );
            if nodes[part].is_toggle() && nodes[part].is_visible() {
                let first = *toggle.get_or_insert(part);
                toggles_disagree |=
                    first != control.node && nodes[first].is(Mark::Checked) != nodes[part].is(Mark::Checked);
            }
        }
        // A key whose whole face is a comma or a dot is still named by it.
        if let (true, Some(&separator)) = (label.is_empty(), self.said.first()) {
            label.add(nodes, phrases, separator);
        }
        (label, toggle.filter(|_| !toggles_disagree))
    }

    /// Whether a nameless control is only the frame around others, or a list's divider.
    fn is_wrapper(&self, control: &Control, reach: Reach) -> bool {
        let bounds = self.nodes[control.node].bounds;
        // The area that inner controls fill, counting none of it twice: `last` is the box around them.
        let (mut filled, mut last, mut has_inner) = (0, Rect::default(), false);
        for inner in self.controls.parts(self.nodes, control.node).filter_map(|part| self.controls.at(part)) {
            let node = &self.nodes[inner.node];
            // A ListView does not click an item that holds something focusable.
            if inner.origin == Origin::ListItem
                || (control.origin == Origin::ListItem && node.is(Mark::Focusable))
            {
                return true;
            } else if node.is_hold_only() && !self.nodes[control.node].is_hold_only() {
                continue;
            }
            let part = node.bounds.intersection(bounds);
            filled += i128::from(part.area() - part.intersection(last).area());
            (last, has_inner) = (if has_inner { part.union(last) } else { part }, true);
        }
        if !has_inner {
            return control.origin == Origin::ListItem && bounds.shorter_side() < SLIVER;
        }
        filled * 100 > i128::from(bounds.area()) * WRAPPED
            || (reach.room < SLIVER && reach.point != bounds.centre())
    }

    fn is_behind_keyboard(&self, node: usize) -> bool {
        let bounds = self.nodes[node].bounds;
        self.panes.is_under_keyboard(self.nodes, node)
            && self.panes.keyboard().is_some_and(|keyboard| keyboard.bounds.intersection(bounds) == bounds)
    }

    fn push_unless_repeat(&mut self, row: Row) {
        let rows = &mut self.built.rows;
        let last = self.last_at.entry(row.point().map_or(row.bounds, Rect::at)).or_insert(rows.len());
        let texts = |row: &Row| row.label.iter().map(|phrase| &self.phrases[phrase].text).collect::<Vec<_>>();
        let identity =
            |row: &Row| (row.kind, row.flags, self.nodes[row.node].id, self.nodes[row.node].widget);
        if !rows
            .get(*last)
            .is_some_and(|earlier| identity(earlier) == identity(&row) && texts(earlier) == texts(&row))
        {
            *last = rows.len();
            rows.push(row);
        }
    }
}
