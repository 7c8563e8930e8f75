//! Gives each control its row, and leaves out those that would add nothing.

use super::clues::{SaidBy, TEXT_IN_BOX};
use super::clutter::{MOST_OF_TILE, is_decoration, is_wrapper};
use crate::class::Widget;
use crate::dump::{Marks, Nodes};
use crate::geometry::Rect;
use crate::index::{NodeId, PhraseId, RowId, each};
use crate::screen::phrases::Phrases;
use crate::screen::reach::{Axis, Control, Controls, Layer, Layout, Origin, Role, Scroller, scroller};
use crate::screen::row::{Flags, Label, Row, RowKind, Rows};
use oxc_index::index_vec;
use rustc_hash::FxHashMap;

struct Builder<'b> {
    layout: &'b Layout<'b>,
    nodes: &'b Nodes<'b>,
    controls: &'b Controls,
    phrases: &'b Phrases<'b>,
    rows: Rows,
    said_by: SaidBy,
    /// The phrases that the label being built says.
    said: Vec<PhraseId>,
    /// The latest row at each place: a control's point, or an indicator's bounds.
    last_at: FxHashMap<Rect, RowId>,
    /// Containers with the same bounds share a row.
    scroll_at: FxHashMap<(Rect, Layer), RowId>,
    has_progress: bool,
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
        scroll_at: FxHashMap::default(),
        has_progress: false,
        last_at: FxHashMap::with_capacity_and_hasher(controls.all.len() + 2, Default::default()),
    };
    for pane in &panes.all {
        if pane.role == Role::Shown {
            each(pane.nodes.clone()).for_each(|node| builder.visit(node));
        } else if panes.keyboard().is_some_and(|keyboard| std::ptr::eq(keyboard, pane)) {
            builder.rows.push(Row::unnamed(
                RowKind::Keyboard,
                pane.nodes.start.min(nodes.last_idx()),
                pane.bounds,
                Layer::Front,
            ));
        }
    }
    (builder.rows, builder.said_by)
}

impl Builder<'_> {
    fn visit(&mut self, index: NodeId) {
        let node = &self.nodes[index];
        let row = match self.controls.at(index) {
            Some(control) => self.control_row(control),
            None if node.widget == Widget::Progress => self.progress_row(index),
            None => None,
        };
        if let Some(row) = row {
            self.said.iter().for_each(|&phrase| self.said_by[phrase] = Some(index));
            self.push_unless_repeat(row);
        }
        if node.is(Marks::SCROLLABLE) {
            self.push_scroll_row(index);
        }
    }

    fn control_row(&mut self, control: &Control) -> Option<Row> {
        let node = &self.nodes[control.node];
        let reach = self.layout.reach(control.node)?;
        let (label, toggle) = self.describe(control);
        let is_hold = control.origin == Origin::Marked && node.is_hold_only();
        let mut flags = Flags::of(node, toggle.map(|toggle| &self.nodes[toggle]), is_hold);
        // A page takes the focus only so that no field has it.
        flags.remove(if control.is_backdrop { Flags::FOCUSED } else { Flags::empty() });
        let says_nothing = label.is_empty() && !flags.has_choice() && !node.is_editable();
        if says_nothing
            && (is_wrapper(self.layout, control, reach)
                || is_decoration(self.layout, self.phrases, control, self.rows.last()))
        {
            return None;
        }
        let layer = self.layout.layer_at(control.node, reach.point);
        Some(Row {
            label,
            flags,
            ..Row::unnamed(RowKind::Control(reach.point), control.node, node.bounds, layer)
        })
    }

    /// One line says that the screen is busy, however many nameless indicators it has.
    fn progress_row(&mut self, index: NodeId) -> Option<Row> {
        let node = &self.nodes[index];
        if node.bounds.is_empty() || node.is_hidden() || self.layout.is_under_keyboard(index) {
            return None;
        }
        let mut row = Row::unnamed(
            RowKind::Progress,
            index,
            node.bounds,
            self.layout.layer_at(index, node.bounds.centre()),
        );
        self.said.clear();
        let own = each(self.phrases.of(index)).filter(|&phrase| self.said_by[phrase].is_none());
        self.said.extend(own.filter(|&phrase| row.label.add(self.nodes, self.phrases, phrase)));
        let is_news = !row.label.is_empty()
            || (row.layer == Layer::Front && !std::mem::replace(&mut self.has_progress, true));
        is_news.then_some(row)
    }

    fn push_scroll_row(&mut self, index: NodeId) {
        let Some(new) = scroller(self.layout, index) else { return };
        let bounds = self.nodes[index].bounds;
        let row = Row::unnamed(RowKind::Scroll(new), index, bounds, self.layout.layer_at(index, new.point));
        let same_place = *self.scroll_at.entry((bounds, row.layer)).or_insert(self.rows.next_idx());
        let Some(Row { kind: RowKind::Scroll(old), .. }) = self.rows.get_mut(same_place) else {
            self.rows.push(row);
            return;
        };
        let moves_both_ways = old.moves_both_ways || old.axis != new.axis;
        *old = Scroller { moves_both_ways, ..if new.axis == Axis::Vertical { new } else { *old } };
    }

    /// A control's label, and the node whose on or off state is the row's.
    fn describe(&mut self, control: &Control) -> (Label, Option<NodeId>) {
        let (nodes, phrases) = (self.nodes, self.phrases);
        let mut label = Label::default();
        self.said.clear();
        self.said.extend(each(phrases.of(control.node)).filter(|&phrase| label.add(nodes, phrases, phrase)));
        let node = &nodes[control.node];
        let mut toggle = (node.is_toggle() || node.is(Marks::CHECKED)).then_some(control.node);
        if control.is_backdrop {
            return (label, toggle);
        }
        let passive_parts =
            || self.controls.parts(nodes, control.node).filter(|&part| self.controls.at(part).is_none());
        let segments = self.nameless_segments(control);
        let is_on_segment =
            |part: NodeId| segments.iter().any(|&segment| nodes[part].bounds.lies_in(TEXT_IN_BOX, segment));
        let has_own_text = !segments.is_empty()
            && (!label.is_empty()
                || passive_parts().any(|part| nodes[part].has_text() && !is_on_segment(part)));
        let mut toggles_disagree = false;
        for part in passive_parts() {
            if !(has_own_text && is_on_segment(part)) {
                self.said.extend(
                    each(phrases.of(part)).filter(|&phrase| {
                        phrases[phrase].is_separator() || label.add(nodes, phrases, phrase)
                    }),
                );
            }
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

    /// The boxes of the nameless controls in `control`. Text that lies in one is that control's name.
    fn nameless_segments(&self, control: &Control) -> Vec<Rect> {
        const MAX_SEGMENTS: usize = 8;
        let inner = self.controls.under(self.nodes, control.node).iter().take(MAX_SEGMENTS);
        let nameless =
            inner.filter(|inner| self.phrases.of_nodes(inner.node..self.nodes[inner.node].end).is_empty());
        nameless
            .map(|inner| self.nodes[inner.node].bounds)
            .filter(|bounds| !bounds.fills(MOST_OF_TILE, self.nodes[control.node].bounds))
            .collect()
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
