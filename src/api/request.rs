//! What JavaScript can ask for. It checks the types; the defaults are here.

use super::device;
use crate::render::Format;
use crate::screen::Caps;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// The companion is the query.
    Find(Find),
    /// The companion is the query.
    FindRows(Find),
    /// Text, with whether it tells of a failure.
    Report(Text),
    /// The companion is the earlier dump.
    Diff(ListingOptions),
    ParseScreen {},
    ListElements(Elements),
    /// The companion is the screenshot.
    Draw(ListingOptions),
    ParseCentre {},
    ShortType {},
    Device(#[serde(deserialize_with = "out_of_line")] device::Request),
}

/// Keeps the code that reads a large request apart, so that V8 compiles it only for a run that sends one.
#[inline(never)]
fn out_of_line<'de, T: Deserialize<'de>, D: Deserializer<'de>>(json: D) -> Result<T, D::Error> {
    T::deserialize(json)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Text {
    Listing(ListingOptions),
    Find(Find),
    Diff(ListingOptions),
}

#[derive(Deserialize)]
pub struct Find {
    #[serde(default)]
    pub format: Format,
    pub limit: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Elements {
    pub attribute: Option<String>,
    pub add_index: Option<bool>,
    pub min_distance: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListingOptions {
    #[serde(default)]
    pub format: Format,
    pub max_text: Option<usize>,
    pub max_label: Option<usize>,
    pub max_line: Option<usize>,
}

impl ListingOptions {
    pub fn caps(&self) -> Caps {
        let default = self.format.default_caps();
        let caps = Caps {
            text: self.max_text.unwrap_or(default.text),
            line: self.max_line.unwrap_or(default.line),
            ..default
        };
        self.max_label.map_or(caps, |max| caps.with_label(max))
    }
}
