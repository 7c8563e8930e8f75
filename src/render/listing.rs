//! The whole screen as lines of text.

use super::cells::{Format, push_number, push_row};
use crate::dump::Fault;
use crate::screen::Screen;
use crate::text::{Cut, Place, cut, push_guarded};

/// The line is a hint to scroll, not a second screen.
const MAX_OFFSCREEN: usize = 8;

pub fn listing(screen: &Screen, format: Format) -> String {
    const BYTES_PER_LINE: usize = 64;
    let text = screen.static_text();
    let (listed, left_out) = text.split_at(text.len().min(screen.caps.text));
    let mut out = String::with_capacity((screen.rows.len() + listed.len() + 2) * BYTES_PER_LINE);
    let mut listed = listed.iter().peekable();
    // Lean has no header, but a screen with nothing on it must not read as no answer.
    if format == Format::Compact || (screen.rows.is_empty() && text.is_empty()) {
        push_header(&mut out, screen.nodes.len(), screen.rows.len());
    }
    for row in &screen.rows {
        while let Some(&(_, line)) = listed.next_if(|&&(node, _)| format == Format::Lean && node < row.node) {
            push_text(&mut out, line);
        }
        push_row(new_line(&mut out), screen, row, format);
    }
    if format == Format::Compact && !text.is_empty() {
        new_line(&mut out).push_str("# text");
    }
    listed.for_each(|&(_, line)| push_text(&mut out, line));
    push_left_out(&mut out, left_out.len());
    push_offscreen(&mut out, &screen.offscreen(), screen.caps.label);
    push_flaw(&mut out, screen);
    out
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

fn push_text(out: &mut String, line: Cut) {
    push_guarded(new_line(out), line, Place::Line);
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
