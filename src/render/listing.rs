//! The whole screen as lines of text.

use super::cells::{Format, push_number, push_row};
use crate::class::Widget;
use crate::dump::Fault;
use crate::geometry::Point;
use crate::index::PhraseId;
use crate::screen::{BlindSpot, Layer, Screen};
use crate::text::{Place, cut, push_guarded};

/// The line is a hint to scroll, not a second screen.
const MAX_OFFSCREEN: usize = 8;
/// Enough to tell which page is behind.
const MAX_TEXT_BEHIND: usize = 3;

/// A list, with what a diff needs to know about its lines.
pub struct Listing {
    pub text: String,
    /// Where each control's line starts in the text, and its point.
    pub points: Vec<(usize, Point)>,
    /// The static text that it has a line for.
    pub listed: Vec<PhraseId>,
    /// The static text in front that it had no room for.
    pub left_out: Vec<PhraseId>,
}

pub fn listing(screen: &Screen, format: Format) -> String {
    Listing::of(screen, format).text
}

impl Listing {
    pub fn of(screen: &Screen, format: Format) -> Listing {
        const BYTES_PER_LINE: usize = 64;
        let text = screen.static_text();
        let mut listing = Listing {
            text: String::with_capacity(
                (screen.rows.len() + text.len().min(screen.caps.text) + 2) * BYTES_PER_LINE,
            ),
            points: Vec::with_capacity(screen.rows.len()),
            listed: Vec::with_capacity(text.len()),
            left_out: Vec::new(),
        };
        if format == Format::Compact {
            push_header(&mut listing.text, screen.nodes.len(), screen.rows.len());
        }
        listing.push_layer(screen, &text, Layer::Front, format);
        push_offscreen(&mut listing.text, &screen.offscreen(), screen.caps.borrowed);
        if let Some(blind_spot) = screen.blind_spot() {
            new_line(&mut listing.text).push_str(match blind_spot {
                BlindSpot::Screen => "# blind: the app exposes nothing here; take a screenshot",
                BlindSpot::WebView => "# blind: a web view exposes nothing; take a screenshot to see it",
            });
        }
        for (layer, heading) in [
            (Layer::Behind, "# behind"),
            (Layer::OtherDisplay, "# on another display, which a plain tap does not reach"),
        ] {
            if screen.rows.iter().any(|row| row.layer == layer)
                || text.iter().any(|&id| screen.phrase(id).layer == layer)
            {
                new_line(&mut listing.text).push_str(heading);
                listing.push_layer(screen, &text, layer, format);
            }
        }
        // Lean has no header, but a screen with nothing to list must not read as no answer.
        if listing.text.is_empty() {
            push_header(&mut listing.text, screen.nodes.len(), 0);
        }
        push_flaw(&mut listing.text, screen);
        listing
    }

    fn push_layer(&mut self, screen: &Screen, all_text: &[PhraseId], layer: Layer, format: Format) {
        let out = &mut self.text;
        let text = all_text.iter().copied().filter(|&id| screen.phrase(id).layer == layer);
        let room = (screen.caps.text - self.listed.len()).min(if layer == Layer::Behind {
            MAX_TEXT_BEHIND
        } else {
            usize::MAX
        });
        self.listed.extend(text.clone().take(room));
        let mut lines = text.clone().take(room).peekable();
        let push_text =
            |out: &mut String, id: PhraseId| push_guarded(new_line(out), screen.line(id), Place::Line);
        for row in screen.rows.iter().filter(|row| row.layer == layer) {
            let comes_first = |&id: &PhraseId| {
                let node = screen.phrase(id).node;
                format == Format::Lean && (node < row.node || screen.nodes[node].widget == Widget::Toast)
            };
            while let Some(line) = lines.next_if(comes_first) {
                push_text(out, line);
            }
            let start = new_line(out).len();
            self.points.extend(row.point().map(|point| (start, point)));
            push_row(out, screen, row, format);
        }
        if format == Format::Compact && text.clone().next().is_some() {
            new_line(out).push_str("# text");
        }
        lines.for_each(|line| push_text(out, line));
        push_left_out(out, text.clone().skip(room).count());
        if layer == Layer::Front {
            self.left_out.extend(text.skip(room));
        }
    }
}

/// What stands in for the listing when there is no screen. No fault means that there was no input either.
pub fn failure(fault: Option<Fault>) -> String {
    let mut out = String::new();
    push_header(&mut out, 0, 0);
    out.extend(fault.map(|fault| format!("\n# error: {fault}")));
    out
}

pub fn new_line(out: &mut String) -> &mut String {
    if !out.is_empty() {
        out.push('\n');
    }
    out
}

fn push_header(out: &mut String, nodes: usize, rows: usize) {
    out.push_str("# ");
    push_number(out, nodes);
    out.push_str(" nodes -> ");
    push_number(out, rows);
    out.push_str(" actionable");
}

pub fn push_left_out(out: &mut String, count: usize) {
    if count > 0 {
        new_line(out).push_str("... +");
        push_number(out, count);
    }
}

pub fn push_offscreen(out: &mut String, names: &[impl AsRef<str>], max_label: usize) {
    if names.is_empty() || max_label == 0 {
        return;
    }
    new_line(out).push_str("# offscreen: ");
    for (position, name) in names.iter().take(MAX_OFFSCREEN).enumerate() {
        out.push_str(if position == 0 { "" } else { "; " });
        push_guarded(out, cut(name.as_ref(), max_label), Place::Line);
    }
    if names.len() > MAX_OFFSCREEN {
        out.push_str("; +");
        push_number(out, names.len() - MAX_OFFSCREEN);
    }
}

pub fn push_flaw(out: &mut String, screen: &Screen) {
    if let Some(flaw) = screen.flaw {
        new_line(out).push_str(&format!("# incomplete: {flaw}"));
    }
}
