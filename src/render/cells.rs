//! One row as text, in either format.

use crate::class::{Widget, short_type};
use crate::dump::Node;
use crate::geometry::Point;
use crate::screen::{Row, RowKind, Screen};
use crate::text::{Cut, Place, prefix, push_escaped};
use serde::Deserialize;
use std::borrow::Cow;

/// Version 1.0's cap on an id. It serves for a type too, since an app can choose both.
const MAX_NAME_CHARS: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Compact,
    Lean,
}

impl Format {
    pub fn separator(self) -> &'static str {
        match self {
            Format::Compact => " | ",
            Format::Lean => " ",
        }
    }
}

pub fn push_number(out: &mut String, number: impl itoa::Integer) {
    out.push_str(itoa::Buffer::new().format(number));
}

/// `x,y`, or `-` for something that cannot be tapped.
pub fn push_point(out: &mut String, point: Option<Point>) {
    let Some(Point { x, y }) = point else { return out.push('-') };
    push_number(out, x);
    out.push(',');
    push_number(out, y);
}

pub fn push_row(out: &mut String, screen: &Screen, row: &Row, format: Format) {
    push_point(out, row.point());
    push_cells(out, screen, row, format);
}

/// What follows a row's point, each cell after a separator.
pub fn push_cells(out: &mut String, screen: &Screen, row: &Row, format: Format) {
    let separator = format.separator();
    let has_type = format == Format::Compact || row.point().is_none() || screen.nodes[row.node].is_editable();
    if has_type {
        out.push_str(separator);
        out.push_str(&type_of(screen, row));
    }
    let name = screen.name(row);
    if !name.is_empty() {
        out.push_str(separator);
        name.push_to(out, if has_type { Place::Cell } else { Place::AfterPoint });
    }
    // In lean an id only stands in for the name of something to tap.
    if format == Format::Compact || (row.label.is_empty() && row.point().is_some()) {
        let id = screen.id_of(row);
        if !id.is_empty() {
            out.push_str(separator);
            out.push('#');
            push_escaped(out, Cut { kept: prefix(&id, MAX_NAME_CHARS).trim_end(), has_more: false });
        }
    }
    for flag in row.flags.names() {
        out.extend([separator, "[", flag, "]"]);
    }
}

pub fn type_of(screen: &Screen, row: &Row) -> Cow<'static, str> {
    match row.kind {
        RowKind::Keyboard => "keyboard".into(),
        RowKind::Scroll => "scroll".into(),
        RowKind::Control(_) => control_type(&screen.nodes[row.node]),
    }
}

fn control_type(node: &Node) -> Cow<'static, str> {
    match (node.widget, short_type(node.class)) {
        (Widget::Field, _) => "edit".into(),
        (Widget::Slider, _) => "slider".into(),
        (_, Cow::Borrowed(known)) => known.into(),
        // A class name is the app's to choose, like any text.
        (_, Cow::Owned(name)) => {
            let name: String = name
                .chars()
                .filter(|&char| char.is_alphanumeric() || "_$".contains(char))
                .take(MAX_NAME_CHARS)
                .collect();
            match name.as_str() {
                "" => "?".into(),
                // These say what a line is.
                "text" | "edit" | "slider" | "scroll" | "keyboard" | "progress" => "view".into(),
                _ => name.into(),
            }
        }
    }
}
