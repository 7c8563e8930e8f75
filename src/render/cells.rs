//! One row as text, in either format.

use crate::class::{Widget, short_type};
use crate::dump::Node;
use crate::geometry::{Point, Rect};
use crate::screen::{Axis, Caps, Name, Row, RowKind, Screen, Scroller};
use crate::text::{Cut, Place, prefix, push_escaped};
use serde::Deserialize;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Compact,
    Lean,
}

impl Format {
    pub fn default_caps(self) -> Caps {
        match self {
            Format::Compact => Caps::COMPACT,
            Format::Lean => Caps::LEAN,
        }
    }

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
    push_cells(out, screen.name(row), screen, format);
}

/// What follows a row's point, each cell after a separator.
pub fn push_cells(out: &mut String, name: Name, screen: &Screen, format: Format) {
    let (row, separator) = (name.row, format.separator());
    let has_type = format == Format::Compact || row.point().is_none() || screen.nodes[row.node].is_editable();
    if has_type {
        out.push_str(separator);
        out.push_str(&type_of(screen, row));
    }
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
            push_escaped(out, Cut { kept: prefix(&id, Row::MAX_ID_CHARS).trim_end(), has_more: false });
        }
    }
    if let RowKind::Scroll(scroller) = &row.kind {
        push_scroller(out, screen, scroller, separator);
    }
    for flag in row.flags.names() {
        out.extend([separator, "[", flag, "]"]);
    }
    if let Some([start, end]) = slider_ends(screen, row) {
        let (axis, from, to) = if start.y == end.y { ('X', start.x, end.x) } else { ('Y', start.y, end.y) };
        *out += &format!("{separator}[{axis} {from}-{to}]");
    }
}

fn push_scroller(out: &mut String, screen: &Screen, scroller: &Scroller, separator: &str) {
    out.push_str(separator);
    push_point(out, Some(scroller.point));
    if scroller.moves_both_ways {
        out.extend([separator, "both ways"]);
    } else if scroller.axis == Axis::Sideways {
        out.extend([separator, "sideways"]);
    }
    if scroller.is_wheel {
        out.extend([separator, "wheel"]);
    }
    if let Some(value) = screen.chosen_value(scroller).filter(|value| !value.brief().is_empty()) {
        out.push_str(" at ");
        push_escaped(out, value.brief());
    }
}

/// The two ends of a slider's track.
pub fn slider_ends(screen: &Screen, row: &Row) -> Option<[Point; 2]> {
    let Point { x, y } = row.point().filter(|_| screen.nodes[row.node].widget == Widget::Slider)?;
    let Rect { left, top, right, bottom } = row.bounds.intersection(Rect::TAPPABLE);
    Some(if row.bounds.width() >= row.bounds.height() {
        [Point { x: left, y }, Point { x: right, y }]
    } else {
        [Point { x, y: top }, Point { x, y: bottom }]
    })
}

pub fn type_of(screen: &Screen, row: &Row) -> Cow<'static, str> {
    match row.kind {
        RowKind::Keyboard => "keyboard".into(),
        RowKind::Scroll(_) => "scroll".into(),
        RowKind::Progress => "progress".into(),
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
                .take(Row::MAX_ID_CHARS)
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
