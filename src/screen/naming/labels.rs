//! Gives each control its row, and leaves out those that would add nothing.

use super::clues::SaidBy;
use crate::dump::{Marks, Nodes};
use crate::geometry::Rect;
use crate::index::{NodeId, PhraseId, RowId, each};
use crate::screen::phrases::Phrases;
use crate::screen::reach::{Control, Controls, Layout, Origin, Reach, Role};
use crate::screen::row::{Flags, Label, Row, RowKind, Rows};
use oxc_index::index_vec;
use rustc_hash::FxHashMap;

/// Thinner than this, in pixels, is a divider or the padding around a control.
const SLIVER: i64 = 16;
/// A nameless control is only a frame when the controls in it fill this much of it, in percent.
const WRAPPED: i128 = 60;

struct Builder<'b> {
    layout: &'b Layout<'b>,
    nodes: &'b Nodes<'b>,
    controls: &'b Controls,
    phrases: &'b Phrases<'b>,
    rows: Rows,
    said_by: SaidBy,
    /// The phrases that the label being built says.
    said: Vec<PhraseId>,
    /// The latest row at each place: a control's point, or a container's bounds.
    last_at: FxHashMap<Rect, RowId>,
}

pub fn labelled_rows(layout: &Layout, phrases: &Phrases) -> (Rows, SaidBy) {
    let Layout { nodes, panes, controls, .. } = layout;
    let mut builder = Builder {
        layout,
        nodes,
        controls,
        phrases,
        rows: Rows::with_capacity(controls.all.len() + 2),
        said_by: index_vec![None; phrases.len()],
        said: Vec::new(),
        last_at: FxHashMap::with_capacity_and_hasher(controls.all.len() + 2, Default::default()),
    };
    for pane in &panes.all {
        if pane.role == Role::Shown {
            each(pane.nodes.clone()).for_each(|node| builder.visit(node));
        } else if panes.keyboard().is_some_and(|keyboard| std::ptr::eq(keyboard, pane)) {
            builder.rows.push(Row::unnamed(RowKind::Keyboard, pane.nodes.start, pane.bounds));
        }
    }
    (builder.rows, builder.said_by)
}

impl Builder<'_> {
    fn visit(&mut self, index: NodeId) {
        let node = &self.nodes[index];
        if let Some(row) = self.controls.at(index).and_then(|control| self.control_row(control)) {
            self.said.iter().for_each(|&phrase| self.said_by[phrase] = Some(index));
            self.push_unless_repeat(row);
        } else if node.is(Marks::SCROLLABLE) && node.is_visible() && !self.is_behind_keyboard(index) {
            self.push_unless_repeat(Row::unnamed(RowKind::Scroll, index, node.bounds));
        }
    }

    fn control_row(&mut self, control: &Control) -> Option<Row> {
        let node = &self.nodes[control.node];
        let reach = self.layout.reach(control.node)?;
        let (label, toggle) = self.describe(control);
        let is_hold = control.origin == Origin::Marked && node.is_hold_only();
        let flags = Flags::of(node, toggle.map(|toggle| &self.nodes[toggle]), is_hold);
        let says_nothing = label.is_empty() && !flags.has_choice() && !node.is_editable();
        if says_nothing && self.is_wrapper(control, reach) {
            return None;
        }
        Some(Row { label, flags, ..Row::unnamed(RowKind::Control(reach.point), control.node, node.bounds) })
    }

    /// A control's label, and the node whose on or off state is the row's.
    fn describe(&mut self, control: &Control) -> (Label, Option<NodeId>) {
        let (nodes, phrases) = (self.nodes, self.phrases);
        let mut label = Label::default();
        self.said.clear();
        self.said.extend(each(phrases.of(control.node)).filter(|&phrase| label.add(nodes, phrases, phrase)));
        let mut toggle = nodes[control.node].is_toggle().then_some(control.node);
        if control.is_backdrop {
            return (label, toggle);
        }
        let mut toggles_disagree = false;
        for part in self.controls.parts(nodes, control.node).filter(|&part| self.controls.at(part).is_none())
        {
            self.said.extend(
                each(phrases.of(part))
                    .filter(|&phrase| phrases[phrase].is_separator() || label.add(nodes, phrases, phrase)),
            );
            if nodes[part].is_toggle() && nodes[part].is_visible() {
                let first = *toggle.get_or_insert(part);
                toggles_disagree |= first != control.node
                    && nodes[first].is(Marks::CHECKED) != nodes[part].is(Marks::CHECKED);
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
                || (control.origin == Origin::ListItem && node.is(Marks::FOCUSABLE))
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

    fn is_behind_keyboard(&self, node: NodeId) -> bool {
        let bounds = self.nodes[node].bounds;
        self.layout.is_under_keyboard(node)
            && self
                .layout
                .panes
                .keyboard()
                .is_some_and(|keyboard| keyboard.bounds.intersection(bounds) == bounds)
    }

    fn push_unless_repeat(&mut self, row: Row) {
        let rows = &mut self.rows;
        let last = self.last_at.entry(row.point().map_or(row.bounds, Rect::at)).or_insert(rows.next_idx());
        let texts = |row: &Row| row.label.iter().map(|phrase| &self.phrases[phrase].text).collect::<Vec<_>>();
        let identity =
            |row: &Row| (row.kind, row.flags, self.nodes[row.node].id, self.nodes[row.node].widget);
        if !rows
            .get(*last)
            .is_some_and(|earlier| identity(earlier) == identity(&row) && texts(earlier) == texts(&row))
        {
            *last = rows.next_idx();
            rows.push(row);
        }
    }
}
