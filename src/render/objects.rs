//! The screen as data, for programs. Strings are whole and unescaped.

use super::cells::type_of;
use crate::geometry::{Point, Rect};
use crate::screen::{Row, Screen};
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
}

#[derive(Serialize)]
struct TextObject<'s> {
    text: &'s str,
    point: Option<Point>,
    bounds: Rect,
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
    let text = screen.static_text().into_iter().map(|(node, text)| TextObject {
        text: text.kept,
        point: screen.point_of(node),
        bounds: screen.nodes[node].bounds,
    });
    ScreenObject {
        nodes: screen.nodes.len(),
        package: clean(screen.package()),
        rows: screen.rows.iter().map(|row| row_object(screen, row)).collect(),
        text: text.collect(),
        offscreen: screen.offscreen(),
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
            };
            HitObject { kind: "text", row }
        }
    }
}

fn row_object<'s>(screen: &'s Screen, row: &Row) -> RowObject<'s> {
    RowObject {
        r#type: type_of(screen, row),
        label: screen.label(row).map(|text| text.kept).collect::<Vec<_>>().join("; "),
        context: screen.borrowed(row).map(|context| context.to_string()),
        id: screen.id_of(row),
        point: row.point(),
        bounds: row.bounds,
        flags: row.flags.names().collect(),
    }
}
