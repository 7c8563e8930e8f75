//! The text fields of a screen, and which of them is which on the next one.

use crate::class::Widget;
use crate::dump::{Marks, Node};
use crate::geometry::{Point, Rect};
use crate::render::{Format, target_line};
use crate::screen::{Layer, Screen};
use crate::search::Target;
use crate::text::decode_entities;
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Field {
    id: String,
    name: String,
    /// Its place among the screen's fields.
    position: usize,
    pub bounds: Rect,
    /// `None` if something covers it.
    pub point: Option<Point>,
    /// Its row, if it has one.
    pub line: Option<String>,
    /// What the dump gives as its text, which for an empty field may be its hint. Never a password.
    pub text: String,
    /// How many characters there are to delete.
    pub length: usize,
    pub is_password: bool,
    pub is_focused: bool,
    pub is_in_front: bool,
}

pub fn is_field(node: &Node) -> bool {
    node.widget == Widget::Field || (node.is(Marks::PASSWORD) && node.is(Marks::FOCUSABLE))
}

pub struct Fields(pub Vec<Field>);

impl Fields {
    pub fn of(screen: &Screen, format: Format) -> Fields {
        let controls = screen.rows.iter_enumerated().filter(|(_, row)| row.point().is_some());
        let rows: FxHashMap<_, _> = controls.map(|(id, row)| (row.node, (id, row))).collect();
        let nodes = screen.nodes.iter_enumerated().filter(|(_, node)| is_field(node) && node.is_visible());
        let fields = nodes.enumerate().map(|(position, (id, node))| {
            let row = rows.get(&id);
            let text = decode_entities(node.text).into_owned();
            Field {
                id: node.id.into(),
                name: row.map(|(_, row)| screen.name_of(row)).unwrap_or_default(),
                position,
                bounds: node.bounds,
                point: row.and_then(|(_, row)| row.point()),
                line: row.map(|&(id, _)| target_line(screen, Target::Row(id), format)),
                length: if node.has_value {
                    text.chars().count().max(node.secret_length as usize)
                } else {
                    0
                },
                text,
                is_password: node.is(Marks::PASSWORD),
                is_focused: node.is(Marks::FOCUSED) && !node.is_not(Marks::ENABLED),
                is_in_front: row.is_some_and(|(_, row)| row.layer == Layer::Front),
            }
        });
        Fields(fields.collect())
    }

    /// Each window has a focus of its own, so several fields may claim it.
    pub fn focused(&self) -> Option<&Field> {
        let claims = || self.0.iter().filter(|field| field.is_focused);
        only(claims()).or_else(|| only(claims().filter(|field| field.is_in_front)))
    }

    /// The field that a tap at `point` reaches.
    pub fn at(&self, point: Point) -> Option<&Field> {
        let there = self.0.iter().filter(|field| field.point.is_some() && field.bounds.contains(point));
        there.min_by_key(|field| field.bounds.area())
    }

    /// Which of these is `field`, one of `others`. A keyboard moves fields, and typing can hide their names.
    pub fn counterpart(&self, field: &Field, others: &Fields) -> Option<&Field> {
        let alike = || self.0.iter().filter(|it| it.id == field.id && it.is_password == field.is_password);
        let others_alike =
            || others.0.iter().filter(|it| it.id == field.id && it.is_password == field.is_password);
        let by_name = || only(alike().filter(|it| !field.name.is_empty() && it.name == field.name));
        let by_order = || {
            let order = others_alike().position(|it| it.position == field.position)?;
            alike().nth(order).filter(|_| alike().count() == others_alike().count())
        };
        by_name().or_else(by_order).or_else(|| only(alike().filter(|it| it.bounds == field.bounds)))
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.iter().filter_map(|field| field.line.clone()).take(super::aim::MAX_CANDIDATES).collect()
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
