//! The patcher's command line: arguments in, text and an exit status out.

use super::error::Error;
use super::files::FileSystem;
use super::locate::{Places, locate};
use super::plugin::Plugin;
use crate::render::Format;
use lexopt::prelude::*;
use serde::Serialize;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const HELP: &str = "\
Makes the android_ui_dump tool of the DSH plugin dsh-android-control give the compact list.

Usage:
  dsh-android-compact-ui patch [options] [DIR]   with no DIR, finds the plugin itself
  node bin/patch.js [options] DIR

Options:
  --format FORMAT   compact or lean; by default an earlier patch's, else compact
  --dry-run         show the change as a diff, and write nothing
  --check           exit 0 only if the patch is in place and current
  --revert          take the patch out
  --package DIR     the copy of this package to install; by default this one
  -h, --help

Exit status: 0 done, or nothing to do; 1 refused or failed; 2 bad usage.
";
const RESTART: &str = "Restart `dsh web` to load the change.\n";
const ALREADY_PATCHED: &str = "already patched";

/// What the caller knows about the machine.
pub struct Environment<'a> {
    pub files: &'a dyn FileSystem,
    /// This package's folder.
    pub package: PathBuf,
    pub is_android_root: bool,
    /// Where to look when no folder is given. Without it, one must be.
    pub places: Option<&'a dyn Fn() -> Places>,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
}

/// Version 1.0's result of `patch()`.
#[derive(Debug, Serialize)]
pub struct PatchResult {
    changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    target: String,
}

#[derive(Default)]
struct Options {
    folder: Option<PathBuf>,
    package: Option<PathBuf>,
    format: Option<Format>,
    is_dry_run: bool,
    is_check: bool,
    is_revert: bool,
    is_help: bool,
}

fn parse(args: Vec<OsString>) -> Result<Options, lexopt::Error> {
    let (mut options, mut parser) = (Options::default(), lexopt::Parser::from_args(args));
    while let Some(arg) = parser.next()? {
        match arg {
            Long("dry-run") => options.is_dry_run = true,
            Long("check") => options.is_check = true,
            Long("revert") => options.is_revert = true,
            Long("help") | Short('h') => options.is_help = true,
            Long("package") => options.package = Some(parser.value()?.into()),
            Long("format") => {
                options.format = Some(match parser.value()?.string()?.as_str() {
                    "compact" => Format::Compact,
                    "lean" => Format::Lean,
                    other => return Err(format!("--format takes compact or lean, not '{other}'").into()),
                });
            }
            Value(folder) if options.folder.is_none() && !folder.is_empty() => {
                options.folder = Some(folder.into())
            }
            _ => return Err(arg.unexpected()),
        }
    }
    if options.is_check && options.is_revert {
        return Err("--check and --revert cannot be combined".into());
    }
    Ok(options)
}

pub fn run(args: Vec<OsString>, environment: &Environment) -> Report {
    let usage = |problem: &dyn std::fmt::Display| Report {
        stderr: format!("{problem}\n\n{HELP}"),
        status: 2,
        ..Report::default()
    };
    let options = match parse(args) {
        Ok(options) if options.is_help => return Report { stdout: HELP.into(), ..Report::default() },
        Ok(options) => options,
        Err(problem) => return usage(&problem),
    };
    let mut report = Report::default();
    let folder = match (&options.folder, environment.places) {
        (Some(folder), _) => Ok(folder.clone()),
        (None, Some(places)) => locate(environment.files, &places())
            .inspect(|found| report.stdout = format!("found: {}\n", found.display())),
        (None, None) => return usage(&"give the plugin's folder"),
    };
    let refusal = if options.is_revert { "not reverted" } else { "not patched" };
    match folder.and_then(|folder| act(&Plugin::open(environment.files, &folder)?, &options, environment)) {
        Ok(Done::Written(text) | Done::Shown(text)) => report.stdout += &text,
        Ok(Done::Nothing(reason)) => report.stderr = format!("{refusal}: {reason}\n"),
        Ok(Done::Lacking(reason)) => (report.stderr, report.status) = (format!("{refusal}: {reason}\n"), 1),
        Err(error) => (report.stderr, report.status) = (format!("{refusal}: {error}\n"), 1),
    }
    report
}

pub fn patch(
    folder: &Path,
    is_dry_run: bool,
    format: Option<Format>,
    environment: &Environment,
) -> PatchResult {
    let options = Options { is_dry_run, format, ..Options::default() };
    let named = folder.join("index.js");
    let target = environment.files.real_path(&named).unwrap_or(named).display().to_string();
    let reason = match Plugin::open(environment.files, folder)
        .and_then(|plugin| act(&plugin, &options, environment))
    {
        Ok(Done::Written(_)) => None,
        Ok(Done::Shown(_)) => Some("dry run".into()),
        Ok(Done::Nothing(reason)) => Some(reason.into()),
        Ok(Done::Lacking(reason)) => Some(reason),
        Err(error) => Some(error.to_string()),
    };
    PatchResult { changed: reason.is_none(), reason, target }
}

enum Done {
    Written(String),
    Shown(String),
    Nothing(&'static str),
    /// What `--check` found wrong.
    Lacking(String),
}

fn act(plugin: &Plugin, options: &Options, environment: &Environment) -> Result<Done, Error> {
    // Such files get a security label that the plugin's owner cannot read, whatever their owner and mode.
    let is_foreign_root =
        environment.is_android_root && plugin.access.owner.is_some_and(|owner| owner.user != 0);
    if is_foreign_root && !options.is_dry_run && !options.is_check {
        return Err(Error::AndroidRoot);
    }
    if options.is_revert {
        return revert(plugin, options.is_dry_run);
    }
    let file = plugin.file.display();
    let plan = plugin.plan(options.package.as_ref().unwrap_or(&environment.package), options.format)?;
    let is_current = plugin.follows(&plan);
    if options.is_check {
        let state =
            if plugin.original.patched_as.is_some() { "an outdated or incomplete patch" } else { "no patch" };
        let lacking = || Done::Lacking(format!("{file} has {state}; run `dsh-android-compact-ui patch`"));
        return Ok(if is_current {
            Done::Shown(format!("patched and current: {file}\n"))
        } else {
            lacking()
        });
    }
    if !options.is_dry_run {
        plugin.patch(&plan)?;
    }
    Ok(match (is_current, options.is_dry_run) {
        (true, _) => Done::Nothing(ALREADY_PATCHED),
        (false, true) => Done::Shown(format!("would patch: {file}\n{}", unified_diff(plugin, &plan.source))),
        (false, false) => Done::Written(format!("patched: {file}\n{RESTART}")),
    })
}

fn revert(plugin: &Plugin, is_dry_run: bool) -> Result<Done, Error> {
    let file = plugin.file.display();
    if !is_dry_run {
        plugin.revert()?;
    }
    Ok(match (plugin.original.patched_as, is_dry_run) {
        (None, _) => {
            Done::Nothing("index.js is not patched (it may have been updated since), so it is left as it is")
        }
        (Some(_), true) => {
            Done::Shown(format!("would revert: {file}\n{}", unified_diff(plugin, &plugin.original.source)))
        }
        (Some(_), false) => Done::Written(format!("reverted: {file}\n{RESTART}")),
    })
}

fn unified_diff(plugin: &Plugin, new: &str) -> String {
    similar::TextDiff::from_lines(plugin.source.as_str(), new)
        .unified_diff()
        .header("a/index.js", "b/index.js")
        .to_string()
}
