//! The patcher's arguments.

use super::form::Wishes;
use crate::render::Format;
use lexopt::prelude::*;
use std::ffi::OsString;
use std::path::PathBuf;

pub const HELP: &str = "\
Makes the android_ui_dump tool of the DSH plugin dsh-android-control give the compact list.

Usage:
  dsh-android-compact-ui patch [options] [DIR]   with no DIR, finds the plugin itself
  node bin/patch.js [options] DIR

Options:
  --actions         also add the tool android_act, which acts and lists the new screen; implies lean
  --no-actions      take that tool out again; with neither, an earlier patch's choice stays
  --format FORMAT   the tool's: compact or lean; by default an earlier patch's, else compact
  --format json     print the result of this run as JSON
  --dry-run         show all that would change, and write nothing
  --check           exit 0 only if the patch is in place and current
  --revert          take the patch out
  --package DIR     the copy of this package to install; by default this one
  -h, --help

Exit status: 0 done, or nothing to do; 1 refused or failed; 2 bad usage.
";

#[derive(Default)]
pub struct Options {
    pub folder: Option<PathBuf>,
    pub package: Option<PathBuf>,
    pub wishes: Wishes,
    pub is_dry_run: bool,
    pub is_check: bool,
    pub is_revert: bool,
    pub is_help: bool,
}

pub fn parse(args: Vec<OsString>) -> Result<Options, lexopt::Error> {
    let (mut options, mut parser) = (Options::default(), lexopt::Parser::from_args(args));
    while let Some(arg) = parser.next()? {
        match arg {
            Long("dry-run") => options.is_dry_run = true,
            Long(flag @ ("actions" | "no-actions")) => {
                let is_wanted = flag == "actions";
                if options.wishes.actions.replace(is_wanted) == Some(!is_wanted) {
                    return Err("--actions and --no-actions cannot be combined".into());
                }
            }
            Long("check") => options.is_check = true,
            Long("revert") => options.is_revert = true,
            Long("help") | Short('h') => options.is_help = true,
            Long("package") => options.package = Some(parser.value()?.into()),
            Long("format") => match parser.value()?.string()?.as_str() {
                "compact" => options.wishes.format = Some(Format::Compact),
                "lean" => options.wishes.format = Some(Format::Lean),
                // The command has seen to this already.
                "json" => {}
                other => return Err(format!("--format takes compact, lean or json, not '{other}'").into()),
            },
            Value(folder) if options.folder.is_none() && !folder.is_empty() => {
                options.folder = Some(folder.into())
            }
            _ => return Err(arg.unexpected()),
        }
    }
    if options.is_check && options.is_revert {
        return Err("--check and --revert cannot be combined".into());
    }
    if options.is_revert && options.wishes.actions.is_some() {
        return Err(
            "--revert takes the whole patch out; to take out only android_act, use --no-actions alone".into(),
        );
    }
    Ok(options)
}
