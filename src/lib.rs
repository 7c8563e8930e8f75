//! Turns an Android `uiautomator` dump into a short, tap-ready list for an LLM phone agent.
//!
//! Data flows one way: `dump` reads the XML into a flat tree, `screen` applies the row rules, `search` looks
//! things up, and `render` writes the result. `device` decides what to send to a phone, and [`patch`] edits
//! the DSH plugin. [`api`] has the entry points, which `node` and `wasm` expose to JavaScript.
//! Nothing here touches a file, a clock or a thread.

#[cfg(all(target_os = "android", feature = "bundled-unwinder"))]
extern crate unwinding;

pub mod api;
mod class;
mod device;
mod dump;
mod elements;
mod geometry;
mod index;
mod measure;
#[cfg(not(target_family = "wasm"))]
mod node;
pub mod patch;
mod render;
mod screen;
mod search;
mod text;
#[cfg(target_family = "wasm")]
mod wasm;
