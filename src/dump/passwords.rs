//! Takes passwords out of the tree, so that no later stage can show one.
//!
//! Web views and cross-platform toolkits repeat a field's value in its description, in a child, in a view
//! over it, or in a group that reads out its contents. Only those places are looked at: elsewhere the same
//! characters are a coincidence, and erasing them would give the password away too.

use super::secret::Secret;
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

pub fn withhold(nodes: &mut Nodes) {
    let fields = find_fields(nodes);
    let secrets: Vec<Secret> = fields.iter().map(|&field| take_secret(&mut nodes[field])).collect();
    for (&field, secret) in fields.iter().zip(&secrets).take(MAX_FIELDS_READ) {
        let mut known = withhold_on_field(nodes, field, secret);
        known.extend(secret.clear_text().map(str::to_owned));
        known.iter().for_each(|value| withhold_read_out(nodes, field, value));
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
    let (bounds, inside) = (nodes[field].bounds, field..nodes[field].end);
    let mut guesses = Vec::new();
    for (id, node) in nodes.iter_mut_enumerated() {
        let is_on_field = if node.is_editable() && !inside.contains(&id) {
            node.bounds == bounds
        } else {
            inside.contains(&id) || lies_on(node.bounds, bounds)
        };
        if !is_on_field {
            continue;
        }
        let is_button = id != field && node.takes_taps() && !node.is_editable();
        let is_floating_label = node.is_placed() && node.bounds.bottom <= bounds.centre().y;
        for string in [&mut node.text, &mut node.description] {
            let text = decode_entities(string);
            if secret.may_be_in(&text, id == field || is_button || is_floating_label) {
                if secret.clear_text().is_none() && guesses.len() < MAX_GUESSES {
                    guesses.push(text.trim().to_owned());
                }
                *string = "";
            }
        }
        for prompt in [&mut node.hint, &mut node.error] {
            if secret.is_in_prompt(&decode_entities(prompt)) {
                *prompt = "";
            }
        }
    }
    guesses
}

fn lies_on(view: Rect, field: Rect) -> bool {
    view == field
        || ((field.contains(view.centre()) || view.contains(field.centre()))
            && view.area() <= field.area().saturating_mul(MAX_COVER_AREAS))
}

/// A group's description can read out everything in it.
fn withhold_read_out(nodes: &mut Nodes, field: NodeId, value: &str) {
    for group in ancestors(nodes, field).collect::<Vec<_>>() {
        let group = &mut nodes[group];
        for string in [&mut group.text, &mut group.description] {
            if Secret::is_read_out(value, &decode_entities(string)) {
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
