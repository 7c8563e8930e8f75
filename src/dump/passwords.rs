//! Takes passwords out of the tree, so that no later stage can show one.
//!
//! Web views and cross-platform toolkits repeat a field's value in its description, in a child, in a view
//! over it, or in a group that reads out its contents. Only those places are looked at: elsewhere the same
//! characters are a coincidence, and erasing them would give the password away too.

use super::secret::{Relation, Secret, is_label, is_read_out};
use super::{Marks, Node, Nodes, ancestors};
use crate::class::Widget;
use crate::geometry::Rect;
use crate::index::{NodeId, each};
use crate::text::decode_entities;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Each field is compared with the whole screen. Past this many, which no real screen has, every string
/// near the others is withheld unread, so that the time stays linear.
const MAX_FIELDS_READ: usize = 32;
/// A view that repeats a field has about its size. One over this many times its area is the page around it.
const MAX_COVER_AREAS: i64 = 3;

/// In percent of both boxes.
const SAME_PLACE: i128 = 80;
/// In percent of the field. A control that fills more is a cover, not a button on it.
const BUTTON_SHARE: i128 = 40;

pub fn withhold(nodes: &mut Nodes) {
    let fields = find_fields(nodes);
    let secrets: Vec<Secret> = fields.iter().map(|&field| take_secret(&mut nodes[field])).collect();
    for (&field, secret) in fields.iter().zip(&secrets).take(MAX_FIELDS_READ) {
        let guesses = withhold_on_field(nodes, field, secret);
        withhold_read_out(nodes, field, |text| {
            secret.is_in_group(text) || guesses.iter().any(|guess| is_read_out(guess, text))
        });
    }
    if let Some(rest) = fields.get(MAX_FIELDS_READ..).filter(|rest| !rest.is_empty()) {
        withhold_near(nodes, rest);
    }
}

/// The nodes that may hold a password. Each text field among them gets the mark.
fn find_fields(nodes: &mut Nodes) -> Vec<NodeId> {
    // Where the root states the mark, every node does, so a field without one has lost it.
    let is_always_stated = nodes.first().is_some_and(|root| root.is_not(Marks::PASSWORD));
    let mut fields = Vec::new();
    let mut wrapper_end = NodeId::new(0);
    for (id, node) in nodes.iter_mut_enumerated() {
        let is_field = node.widget == Widget::Field;
        let may_have_lost_mark = node.is_salvaged || (is_field && is_always_stated);
        let is_marked = node.is(Marks::PASSWORD) || (may_have_lost_mark && !node.is_not(Marks::PASSWORD));
        if is_marked || (is_field && id < wrapper_end) {
            wrapper_end = wrapper_end.max(node.end);
            if is_field {
                node.mark(Marks::PASSWORD, true);
            }
            fields.push(id);
        }
    }
    fields
}

/// Leaves only what tells one value from the next.
fn take_secret(field: &mut Node) -> Secret {
    let text = std::mem::take(&mut field.text);
    if !field.has_value {
        if field.hint.is_empty() {
            field.hint = text;
        }
        return Secret::new("");
    }
    let value = decode_entities(text);
    field.secret_length = value.chars().count() as u32;
    field.secret_hash = FxBuildHasher.hash_one(&value) as u32;
    Secret::new(&value)
}

/// Returns the strings that were taken for the value of a field that shows dots.
fn withhold_on_field(nodes: &mut Nodes, field: NodeId, secret: &Secret) -> Vec<String> {
    /// A field has one value; this allows for a few forms of it.
    const MAX_GUESSES: usize = 4;
    let inside = field..nodes[field].end;
    let root = ancestors(nodes, field).last().unwrap_or(field);
    let area = area_of(nodes, field);
    // A marked view that is no text field, and holds none, has its value in a place that only it knows.
    let is_opaque =
        !nodes[inside.clone()].iter().any(|node| node.widget == Widget::Field) && !nodes[field].is_salvaged;
    let mut guesses = Vec::new();
    for id in each(root..nodes[root].end) {
        let node = &mut nodes[id];
        // Another field may overlap this one, and keeps its own value unless it is a copy.
        let is_copy = node.bounds.lies_in(SAME_PLACE, area) && area.lies_in(SAME_PLACE, node.bounds);
        let is_over = if node.is_editable() { is_copy } else { lies_on(node.bounds, area) };
        let is_repeat = node.bounds.overlaps(area)
            && node.end == id + 1
            && secret.clear_text().is_some_and(|value| value == node.text);
        if !(inside.contains(&id) || is_over || is_repeat) {
            continue;
        }
        let relation =
            if id != field && node.takes_taps() && node.is_placed() && !node.bounds.fills(BUTTON_SHARE, area)
            {
                Relation::Button
            } else if id == field || (node.is_placed() && node.bounds.bottom <= area.centre().y) {
                Relation::Name
            } else {
                Relation::View
            };
        for string in [&mut node.text, &mut node.description] {
            let text = decode_entities(string);
            let is_unexplained = is_opaque
                && inside.contains(&id)
                && relation != Relation::Button
                && !text.is_empty()
                && !is_label(&text);
            if is_unexplained || secret.may_be_in(&text, relation) {
                if secret.clear_text().is_none() && guesses.len() < MAX_GUESSES {
                    guesses.push(text.trim().to_owned());
                }
                *string = "";
            }
        }
        if secret.is_in_hint(&decode_entities(node.hint)) {
            node.hint = "";
        }
        if secret.is_in_error(&decode_entities(node.error)) {
            node.error = "";
        }
    }
    guesses
}

/// Where a field's value is drawn. One that is hidden as a dot has the group around it draw the value.
fn area_of(nodes: &Nodes, field: NodeId) -> Rect {
    /// That group is a strip, at least this many times as wide as it is tall.
    const STRIP_ASPECT: i64 = 2;
    let node = &nodes[field];
    let group = node.parent.map(|parent| nodes[parent].bounds);
    group
        .filter(|group| !node.is_placed() && group.width() >= STRIP_ASPECT * group.height())
        .unwrap_or(node.bounds)
}

fn lies_on(view: Rect, field: Rect) -> bool {
    view == field
        || ((field.contains(view.centre()) || view.contains(field.centre()))
            && view.area() <= field.area().saturating_mul(MAX_COVER_AREAS))
}

/// A group's description can read out everything in it.
fn withhold_read_out(nodes: &mut Nodes, field: NodeId, has_value: impl Fn(&str) -> bool) {
    for group in ancestors(nodes, field).collect::<Vec<_>>() {
        let group = &mut nodes[group];
        for string in [&mut group.text, &mut group.description] {
            if has_value(&decode_entities(string)) {
                *string = "";
            }
        }
    }
}

fn withhold_near(nodes: &mut Nodes, fields: &[NodeId]) {
    let area = fields.iter().map(|&field| nodes[field].bounds).reduce(Rect::union).unwrap_or_default();
    let end = fields.iter().map(|&field| nodes[field].end).max().unwrap_or_default();
    for id in each(NodeId::new(0)..nodes.len_idx()) {
        let node = &mut nodes[id];
        if node.bounds.overlaps(area) || (node.end > fields[0] && id < end) {
            (node.text, node.description, node.hint, node.error) = ("", "", "", "");
        }
    }
}
