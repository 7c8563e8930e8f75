//! What text is left once every row has its name: on the screen, and off it.

mod offscreen;
mod static_text;

pub use offscreen::{offscreen_names, offscreen_strings};
pub use static_text::{passive_phrases, static_text};
