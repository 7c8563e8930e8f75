//! Rewires the `android_ui_dump` tool of the DSH plugin `dsh-android-control` to call this package.
//!
//! `recognise` and `shape` read the plugin's source, `rewrite` edits it, `copy` puts this package beside it,
//! and `plugin` does those in an order that is safe to interrupt. All of it reaches files through
//! [`FileSystem`], so the `patch` binary and `bin/patch.js` run the same code.

mod command;
mod copy;
mod error;
mod files;
mod locate;
mod plugin;
mod recognise;
mod rewrite;
mod shape;

pub use command::{Environment, Report, patch, run};
pub use copy::is_package;
pub use files::{Access, FileSystem, Owner, Stat};
pub use locate::Places;
