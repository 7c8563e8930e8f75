//! The screen as data, for programs. Strings are whole and unescaped.

use super::cells::{slider_ends, type_of};
use crate::geometry::{Point, Rect};
use crate::screen::{Axis, BlindSpot, Layer, Row, RowKind, Screen};
use crate::search::Target;
use crate::text::clean;
use serde::Serialize;
use std::borrow::Cow;

#[derive(Serialize)]
pub struct ScreenObject<'s> {
    nodes: usize,
    package: Cow<'s, str>,
    rows: Vec<RowObject<'s>>,
    text: Vec<TextObject<'s>>,
    offscreen: Vec<Cow<'s, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind: Option<BlindSpot>,
}

/// Empty strings are left out, as empty cells are in a row.
#[derive(Serialize)]
struct RowObject<'s> {
    r#type: Cow<'static, str>,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    context: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    id: Cow<'s, str>,
    point: Option<Point>,
    bounds: Rect,
    flags: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scroll: Option<ScrollObject<'s>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ends: Option<[Point; 2]>,
}

#[derive(Serialize)]
struct ScrollObject<'s> {
    point: Point,
    vertical: bool,
    sideways: bool,
    wheel: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'s str>,
}

#[derive(Serialize)]
struct TextObject<'s> {
    text: &'s str,
    point: Option<Point>,
    bounds: Rect,
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<&'static str>,
}

/// A match of a search. Static text has the type `text`.
#[derive(Serialize)]
pub struct HitObject<'s> {
    /// Unlike the type, which an app's class name can decide, this cannot be mistaken.
    kind: &'static str,
    #[serde(flatten)]
    row: RowObject<'s>,
}

pub fn objects<'s>(screen: &'s Screen) -> ScreenObject<'s> {
    let (mut rows, mut lines) = (screen.rows.iter().collect::<Vec<_>>(), screen.static_text());
    rows.sort_by_key(|row| row.layer);
    lines.sort_by_key(|&id| screen.phrase(id).layer);
    let text = lines.into_iter().map(|id| screen.phrase(id)).map(|phrase| TextObject {
        text: &phrase.text,
        point: screen.point_of(phrase.node),
        bounds: screen.nodes[phrase.node].bounds,
        layer: layer_name(phrase.layer),
    });
    ScreenObject {
        nodes: screen.nodes.len(),
        package: clean(screen.package()),
        rows: rows.into_iter().map(|row| row_object(screen, row)).collect(),
        text: text.collect(),
        offscreen: screen.offscreen(),
        blind: screen.blind_spot(),
    }
}

fn layer_name(layer: Layer) -> Option<&'static str> {
    match layer {
        Layer::Front => None,
        Layer::Behind => Some("behind"),
        Layer::OtherDisplay => Some("otherDisplay"),
    }
}

pub fn hit_object<'s>(screen: &'s Screen, target: Target) -> HitObject<'s> {
    match target {
        Target::Row(row) => HitObject { kind: "row", row: row_object(screen, &screen.rows[row]) },
        Target::Text(phrase) => {
            let phrase = screen.phrase(phrase);
            let node = &screen.nodes[phrase.node];
            let row = RowObject {
                r#type: "text".into(),
                label: phrase.text.to_string(),
                context: None,
                id: node.short_id(),
                point: target.point(screen),
                bounds: node.bounds,
                flags: Vec::new(),
                layer: layer_name(phrase.layer),
                scroll: None,
                ends: None,
            };
            HitObject { kind: "text", row }
        }
    }
}

fn row_object<'s>(screen: &'s Screen, row: &Row) -> RowObject<'s> {
    RowObject {
        r#type: type_of(screen, row),
        label: row.label.iter().map(|id| &*screen.phrase(id).text).collect::<Vec<_>>().join("; "),
        context: screen.name(row).whole().borrowed().map(|context| context.to_string()),
        id: screen.id_of(row),
        point: row.point(),
        bounds: row.bounds,
        flags: row.flags.names().collect(),
        layer: layer_name(row.layer),
        scroll: match &row.kind {
            RowKind::Scroll(scroller) => Some(ScrollObject {
                point: scroller.point,
                vertical: scroller.moves(Axis::Vertical),
                sideways: scroller.moves(Axis::Sideways),
                wheel: scroller.is_wheel,
                value: screen.chosen_value(scroller).map(|value| &*value.text),
            }),
            _ => None,
        },
        ends: slider_ends(screen, row),
    }
}
