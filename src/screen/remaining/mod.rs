//! What text is left once every row has its name: on the screen, and off it.

mod blind;
mod offscreen;
mod static_text;

pub use blind::{BlindSpot, blind_spot};
pub use offscreen::{offscreen_names, offscreen_strings};
pub use static_text::static_text;
