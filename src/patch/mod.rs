//! Rewires the `android_ui_dump` tool of the DSH plugin `dsh-android-control` to call this package,
//! and on request adds `android_act` beside it.
//!
//! `recognise` and `shape` read the plugin's source, and `rewrite` adds or removes the text in `form`. `plan`
//! decides which files change, asking `copy` and `backup` which are ours, and `workspace` changes them, one
//! patcher at a time. All of it reaches the machine through [`System`], so the `patch` binary and
//! `bin/patch.js` run the same code.

mod backup;
mod command;
mod copy;
mod error;
mod form;
mod locate;
mod options;
mod package;
mod plan;
mod plugin;
mod recognise;
mod record;
mod rewrite;
mod shape;
mod system;
mod workspace;

pub use command::{Environment, Report, patch, run};
pub use form::Wishes;
pub use locate::Places;
pub use package::is_package;
pub use system::{Access, Entry, Owner, RunId, Stat, System};
