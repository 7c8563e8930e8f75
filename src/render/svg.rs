//! A picture of what the model was told is in front.

use super::cells::{Format, push_cells, push_row};
use crate::geometry::Rect;
use crate::screen::{Layer, Row, RowKind, Screen};
use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use quick_xml::escape::escape;
use unicode_segmentation::UnicodeSegmentation;

/// The screen's shorter side holds this many characters of a label.
const EMS_ACROSS: i64 = 42;

pub struct Screenshot<'a> {
    bytes: &'a [u8],
    media_type: &'static str,
    width: i64,
    height: i64,
}

impl<'a> Screenshot<'a> {
    /// `None` unless it is a PNG, a JPEG or a WebP.
    pub fn read(bytes: &'a [u8]) -> Option<Screenshot<'a>> {
        let media_type = match imagesize::image_type(bytes).ok()? {
            ImageType::Png => "image/png",
            ImageType::Jpeg => "image/jpeg",
            ImageType::Webp => "image/webp",
            _ => return None,
        };
        let size = imagesize::blob_size(bytes).ok()?;
        let side = |pixels: usize| i32::try_from(pixels).ok().filter(|&pixels| pixels > 0).map(i64::from);
        Some(Screenshot { bytes, media_type, width: side(size.width)?, height: side(size.height)? })
    }

    /// The screen's size. A screenshot that is narrower than the dump was scaled down.
    fn screen_size(&self, dump_width: i64) -> (i64, i64) {
        let width = self.width.max(dump_width);
        (width, self.height * width / self.width)
    }
}

pub fn svg(screen: &Screen, screenshot: Option<&Screenshot>) -> String {
    let extent = screen.extent();
    let (width, height) =
        screenshot.map_or((extent.width(), extent.height()), |shot| shot.screen_size(extent.width()));
    let em = (width.min(height) / EMS_ACROSS).max(8);
    let (line, halo) = ((em / 10).max(1), em / 5);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"{em}\">\n\
         <style>rect{{fill:none;stroke-width:{line}}}text{{stroke:#fff;stroke-width:{halo};paint-order:stroke;stroke-linejoin:round}}\
         .page{{fill:#fff;stroke:#999}}.control rect{{stroke:#1565c0;fill:#1565c00f}}.control text{{fill:#0d47a1}}circle{{fill:#d32f2f;stroke:#fff}}\
         .area rect{{stroke:#2e7d32;stroke-dasharray:{em}}}.area text{{fill:#2e7d32}}.static text{{fill:#555}}.static rect{{stroke:#bbb}}</style>\n\
         <rect class=\"page\" width=\"{width}\" height=\"{height}\"/>\n"
    );
    if let Some(shot) = screenshot {
        out += &format!(
            "<image width=\"{width}\" height=\"{height}\" opacity=\".6\" href=\"data:{};base64,",
            shot.media_type
        );
        BASE64_STANDARD.encode_string(shot.bytes, &mut out);
        out += "\"/>\n";
    }
    let in_front = screen.static_text().into_iter().filter(|&id| screen.phrase(id).layer == Layer::Front);
    for id in in_front.take(screen.caps.text) {
        let text = screen.line(id).to_string();
        push_box(&mut out, "static", screen.nodes[screen.phrase(id).node].bounds, &text, &text, em);
    }
    let rows = || screen.rows.iter().filter(|row| row.layer == Layer::Front);
    rows().for_each(|row| push_row_box(&mut out, screen, row, em));
    // Last, so that no label hides one.
    for point in rows().filter_map(Row::point) {
        out += &format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", point.x, point.y, em / 3);
    }
    out + "</svg>"
}

fn push_row_box(out: &mut String, screen: &Screen, row: &Row, em: i64) {
    let [mut full, mut lean] = [String::new(), String::new()];
    push_row(&mut full, screen, row, Format::Compact);
    push_cells(&mut lean, screen.name(row), screen, Format::Lean);
    let class = if matches!(row.kind, RowKind::Control(_)) { "control" } else { "area" };
    push_box(out, class, row.bounds, lean.trim_start(), &full, em);
}

/// A box with as much of `label` as fits in it, and all of `tooltip` on hover.
fn push_box(out: &mut String, class: &str, bounds: Rect, label: &str, tooltip: &str, em: i64) {
    let Rect { left, top, .. } = bounds;
    let (width, height, margin) = (bounds.width(), bounds.height(), em / 4);
    // A container's label goes in its last corner, clear of its first row's.
    let (x, y, anchor) = if class == "area" {
        (width - margin, height - 2 * margin, " text-anchor=\"end\"")
    } else {
        (margin, em.min(height), "")
    };
    *out += &format!(
        "<g class=\"{class}\"><title>{}</title><rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\"/>\
         <svg x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\">",
        escape(tooltip),
    );
    let baselines = (y..=height).step_by((em + margin) as usize);
    for (y, line) in baselines.zip(wrap(label, (width - margin) * 2 / em)) {
        *out += &format!("<text x=\"{x}\" y=\"{y}\"{anchor}>{}</text>", escape(line));
    }
    *out += "</svg></g>\n";
}

/// Breaks `text` into lines, at a space where there is one. A Latin letter is about half an em wide.
fn wrap(text: &str, half_ems: i64) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut used = 0;
        let overflow = rest.grapheme_indices(true).find(|&(at, grapheme)| {
            used += if grapheme.len() > 2 { 2 } else { 1 };
            at > 0 && used > half_ems
        });
        let end = overflow
            .map_or(rest.len(), |(at, grapheme)| rest[..at + grapheme.len()].rfind(' ').unwrap_or(at));
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        Some(line).filter(|line| !line.is_empty())
    })
}
