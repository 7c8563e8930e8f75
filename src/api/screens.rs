//! The requests that read a dump. Text reports a failure in a line of its own; data refuses.
//!
//! None is inlined into `call`: V8 compiles a WebAssembly function whole when it is first called, and a short
//! run would pay for them all.

use super::request::{Elements, Find, ListingOptions, Text};
use super::{Refusal, json};
use crate::dump::{Dump, DumpText, Input, Limit, Marks};
use crate::elements::{self, elements};
use crate::measure::{Savings, measure};
use crate::render::{self, Screenshot, View};
use crate::screen::{Caps, Screen};
use crate::search::{self, Query};
use serde::Serialize;

/// Text for a model, with what a program needs to know about it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub text: String,
    /// Why the dump gave no screen, or only part of one.
    problem: Option<Problem>,
    found_nothing: bool,
}

#[derive(Serialize)]
struct Problem {
    code: &'static str,
    message: String,
}

pub fn compact(xml: Input, options: &ListingOptions) -> Result<String, Refusal> {
    let xml = DumpText::decode(xml)?;
    // Version 1.0 says nothing about no input at all.
    if xml.text().is_empty() {
        return Ok(render::failure(None));
    }
    Ok(listing_of(&xml, options)?.text)
}

/// A report, with the sizes that the command prints. `companion` is a find's query, or a diff's earlier dump.
#[inline(never)]
pub fn report(request: &Text, xml: Input, companion: Input) -> Result<String, Refusal> {
    #[derive(Serialize)]
    struct Measured {
        #[serde(flatten)]
        report: Report,
        savings: Savings,
    }
    let decoded = DumpText::decode(xml)?;
    let report = match request {
        Text::Listing(options) => listing_of(&decoded, options),
        Text::Find(options) => find(xml, companion, options),
        Text::Diff(options) => diff(companion, xml, options),
    }?;
    let savings = measure(decoded.utf16_length() as f64, report.text.encode_utf16().count() as f64, None);
    Ok(json(&Measured { report, savings }))
}

fn listing_of(xml: &DumpText, options: &ListingOptions) -> Result<Report, Refusal> {
    text(xml, |dump| render::listing(&Screen::new(dump, options.caps()), options.format))
}

#[inline(never)]
pub fn find(xml: Input, query: Input, options: &Find) -> Result<Report, Refusal> {
    let query = read_query(query)?;
    let mut found_nothing = true;
    let report = text(&DumpText::decode(xml)?, |dump| {
        // Names are made as the list makes them, so that one copied from it is found.
        let screen = Screen::new(dump, options.format.default_caps());
        let found = search::find(&screen, &query);
        found_nothing = found.targets.is_empty();
        render::matches(&screen, &found, options.limit.unwrap_or(render::DEFAULT_LIMIT), options.format)
    })?;
    Ok(Report { found_nothing, ..report })
}

#[inline(never)]
pub fn find_rows(xml: Input, query: Input, options: &Find) -> Result<String, Refusal> {
    let query = read_query(query)?;
    data(xml, |dump| {
        let screen = Screen::new(dump, Caps::LEAN);
        let best =
            search::find(&screen, &query).targets.into_iter().take(options.limit.unwrap_or(usize::MAX));
        Ok(json(&best.map(|target| render::hit_object(&screen, target)).collect::<Vec<_>>()))
    })
}

fn read_query(query: Input) -> Result<Query, Refusal> {
    Query::new(DumpText::decode(query)?.text())
        .ok_or_else(|| Refusal::bad_option("the query is empty; give the text to look for"))
}

#[inline(never)]
pub fn diff(before: Input, after: Input, options: &ListingOptions) -> Result<Report, Refusal> {
    let view = |dump: &Dump| View::of(&Screen::new(dump, options.caps()), options.format);
    let earlier = Dump::read(&DumpText::decode(before)?)?.ok().as_ref().map(view);
    text(&DumpText::decode(after)?, |dump| render::diff(earlier.as_ref(), &view(dump)).into_text())
}

#[inline(never)]
pub fn parse(xml: Input) -> Result<String, Refusal> {
    data(xml, |dump| Ok(json(&render::objects(&Screen::new(dump, Caps::NONE)))))
}

#[inline(never)]
pub fn list_elements(xml: Input, options: &Elements) -> Result<String, Refusal> {
    let attribute = options.attribute.as_deref().unwrap_or(elements::DEFAULT_ATTRIBUTE);
    let unknown = || {
        Refusal::bad_option(format!(
            "attribute must be one that is true or false, such as 'focusable', not '{attribute}'"
        ))
    };
    let mark = Marks::named(attribute).ok_or_else(unknown)?;
    let min_distance = options.min_distance.unwrap_or(elements::DEFAULT_MIN_DISTANCE);
    // AppAgent keeps the first of two elements that are close, so the file's order matters.
    write_data(Dump::read_in_file_order(&DumpText::decode(xml)?)??, |dump| {
        Ok(json(&elements(&dump.nodes, (attribute, mark), options.add_index.unwrap_or(true), min_distance)?))
    })
}

#[inline(never)]
pub fn draw(xml: Input, screenshot: Option<&[u8]>, options: &ListingOptions) -> Result<String, Refusal> {
    let not_an_image = || {
        Refusal::new(
            "BAD_SCREENSHOT",
            "the screenshot is not a PNG, JPEG or WebP image; save one with `adb exec-out screencap -p` or `adb pull`",
        )
    };
    let screenshot = screenshot.map(|bytes| Screenshot::read(bytes).ok_or_else(not_an_image)).transpose()?;
    data(xml, |dump| Ok(render::svg(&Screen::new(dump, options.caps()), screenshot.as_ref())))
}

fn text(xml: &DumpText, write: impl FnOnce(&Dump) -> String) -> Result<Report, Refusal> {
    let (text, problem) = match Dump::read(xml)? {
        Ok(dump) => (
            write(&dump),
            dump.flaw.map(|flaw| Problem { code: flaw.code(), message: format!("incomplete: {flaw}") }),
        ),
        Err(fault) => {
            (render::failure(Some(fault)), Some(Problem { code: fault.code(), message: fault.to_string() }))
        }
    };
    Ok(Report { text, problem, found_nothing: false })
}

fn data(xml: Input, write: impl FnOnce(&Dump) -> Result<String, Limit>) -> Result<String, Refusal> {
    write_data(Dump::read(&DumpText::decode(xml)?)??, write)
}

fn write_data(dump: Dump, write: impl FnOnce(&Dump) -> Result<String, Limit>) -> Result<String, Refusal> {
    let reply = write(&dump)?;
    match dump.flaw {
        Some(flaw) => Err(Refusal::incomplete(flaw, reply)),
        None => Ok(reply),
    }
}
