//! The screen as data, for programs. Strings are whole and unescaped.

use super::cells::{id_of, type_of};
use crate::geometry::{Point, Rect};
use crate::screen::Screen;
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
    context: Option<&'s str>,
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

pub fn objects<'s>(screen: &'s Screen) -> ScreenObject<'s> {
    let rows = screen.rows.iter().map(|row| RowObject {
        r#type: type_of(screen, row),
        label: screen.label(row).map(|text| text.kept).collect::<Vec<_>>().join("; "),
        context: screen.borrowed(row).map(|context| context.kept),
        id: id_of(screen, row),
        point: row.point(),
        bounds: row.bounds,
        flags: row.flags.names().collect(),
    });
    let text = screen.static_text().into_iter().map(|(node, text)| TextObject {
        text: text.kept,
        point: screen.point_of(node),
        bounds: screen.nodes[node].bounds,
    });
    ScreenObject {
        nodes: screen.nodes.len(),
        package: clean(screen.package()),
        rows: rows.collect(),
        text: text.collect(),
        offscreen: screen.offscreen(),
    }
}
