//! The requests that read a dump. Text reports a failure in a line of its own; data refuses.

use super::request::{Elements, Find, Listing};
use super::{Refusal, json};
use crate::dump::{Dump, DumpText, Input, Limit, Marks};
use crate::elements::{self, elements};
use crate::render::{self, Query, Screenshot, View};
use crate::screen::{Caps, Screen};

pub fn compact(xml: Input, options: &Listing) -> Result<String, Refusal> {
    let source = DumpText::decode(xml)?;
    if source.text().is_empty() {
        return Ok(render::failure(None));
    }
    text(&source, |dump| render::listing(&Screen::new(dump, options.caps()), options.format))
}

pub fn find(xml: Input, query: Input, options: &Find) -> Result<String, Refusal> {
    let mut query = Query::new(DumpText::decode(query)?.text())
        .ok_or_else(|| Refusal::bad_option("the query is empty; give the text to look for"))?;
    let limit = options.limit.unwrap_or(render::DEFAULT_LIMIT);
    text(&DumpText::decode(xml)?, |dump| {
        render::find(&Screen::new(dump, Caps::NONE), &mut query, limit, options.format)
    })
}

pub fn diff(before: Input, after: Input, options: &Listing) -> Result<String, Refusal> {
    let view = |dump: &Dump| View::of(&Screen::new(dump, options.caps()), options.format);
    let earlier = Dump::read(&DumpText::decode(before)?)?.ok().as_ref().map(view);
    text(&DumpText::decode(after)?, |dump| render::diff(earlier, view(dump)))
}

pub fn parse(xml: Input) -> Result<String, Refusal> {
    data(xml, |dump| Ok(json(&render::objects(&Screen::new(dump, Caps::NONE)))))
}

pub fn list_elements(xml: Input, options: &Elements) -> Result<String, Refusal> {
    let attribute = options.attribute.as_deref().unwrap_or(elements::DEFAULT_ATTRIBUTE);
    let unknown = || {
        Refusal::bad_option(format!(
            "attribute must be one that is true or false, such as 'focusable', not '{attribute}'"
        ))
    };
    let mark = Marks::named(attribute).ok_or_else(unknown)?;
    let min_distance = options.min_distance.unwrap_or(elements::DEFAULT_MIN_DISTANCE);
    data(xml, |dump| {
        Ok(json(&elements(&dump.nodes, (attribute, mark), options.add_index.unwrap_or(true), min_distance)?))
    })
}

pub fn draw(xml: Input, screenshot: Option<&[u8]>, options: &Listing) -> Result<String, Refusal> {
    let not_an_image = || {
        Refusal::new(
            "BAD_SCREENSHOT",
            "the screenshot is not a PNG, JPEG or WebP image; save one with `adb exec-out screencap -p` or `adb pull`",
        )
    };
    let screenshot = screenshot.map(|bytes| Screenshot::read(bytes).ok_or_else(not_an_image)).transpose()?;
    data(xml, |dump| Ok(render::svg(&Screen::new(dump, options.caps()), screenshot.as_ref())))
}

fn text(source: &DumpText, write: impl FnOnce(&Dump) -> String) -> Result<String, Refusal> {
    Ok(Dump::read(source)?.map_or_else(|fault| render::failure(Some(fault)), |dump| write(&dump)))
}

fn data(xml: Input, write: impl FnOnce(&Dump) -> Result<String, Limit>) -> Result<String, Refusal> {
    let source = DumpText::decode(xml)?;
    let dump = Dump::read(&source)??;
    let reply = write(&dump)?;
    match dump.flaw {
        Some(flaw) => Err(Refusal::incomplete(flaw, reply)),
        None => Ok(reply),
    }
}
