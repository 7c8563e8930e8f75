//! One run of the patcher: options in, text and an exit status out.

use super::error::Error;
use super::form::Wishes;
use super::locate::{Places, locate};
use super::options::{HELP, Options, parse};
use super::plan::{self, Plan, Step};
use super::plugin::Plugin;
use super::system::{RunId, System};
use super::workspace::{Workspace, workspaces};
use serde::Serialize;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const RESTART: &str = "Restart `dsh web` to load the change.\n";
const ACTIONS_HINT: &str =
    "With --actions, the model also gets android_act, which acts and lists the new screen in one call.\n";
const ALREADY_PATCHED: &str = "already patched";
const VERSION_1_STAYS: &str =
    "index.js has version 1.0's patch, which kept no backup; reinstall the plugin to take that out";

/// What the caller knows about the machine.
pub struct Environment<'a> {
    pub system: &'a dyn System,
    /// This package's folder.
    pub package: PathBuf,
    pub is_android_root: bool,
    pub run_id: RunId,
    /// Where to look when no folder is given. Without it, one must be.
    pub places: Option<&'a dyn Fn() -> Places>,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
}

/// What `--format json` prints.
#[derive(Serialize)]
struct JsonReport<'a> {
    ok: bool,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

/// Version 1.0's result of `patch()`.
#[derive(Debug, Serialize)]
pub struct PatchResult {
    /// On a dry run, whether it would change.
    changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    target: String,
}

pub fn run(args: Vec<OsString>, environment: &Environment) -> Report {
    // From the bare arguments, since the failure may be that they cannot be parsed.
    let is_json = args.iter().any(|arg| arg == "--format=json")
        || args.windows(2).any(|pair| pair == ["--format", "json"]);
    let mut report = run_for_text(args, environment);
    if is_json {
        let code = [None, Some("NOT_PATCHED"), Some("BAD_OPTION")][usize::from(report.status)];
        let result = JsonReport {
            ok: code.is_none(),
            text: &report.stdout,
            code,
            message: report.stderr.lines().next(),
        };
        report.stdout = serde_json::to_string(&result).unwrap_or_default() + "\n";
    }
    report
}

fn run_for_text(args: Vec<OsString>, environment: &Environment) -> Report {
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
        (None, Some(places)) => locate(environment.system, &places())
            .inspect(|found| report.stdout = format!("found: {}\n", found.display())),
        (None, None) => return usage(&"give the plugin's folder"),
    };
    let summary = folder.and_then(|folder| match options.is_check {
        true => check(&folder, &options, environment),
        false => change(&folder, &options, environment).map(|job| job.summary(&options)),
    });
    let Summary { text, why_not, is_failure } =
        summary.unwrap_or_else(|error| Summary::failure(error.to_string()));
    let refusal = if options.is_revert { "not reverted" } else { "not patched" };
    report.stdout += &text;
    report.stderr = why_not.map(|reason| format!("{refusal}: {reason}\n")).unwrap_or_default();
    report.status = is_failure.into();
    report
}

pub fn patch(folder: &Path, is_dry_run: bool, wishes: Wishes, environment: &Environment) -> PatchResult {
    let options = Options { is_dry_run, wishes, ..Options::default() };
    let named = folder.join("index.js");
    let target = environment.system.real_path(&named).unwrap_or(named).display().to_string();
    let (changed, reason) = match change(folder, &options, environment) {
        Ok(job) if job.plan.changes_code() => (true, is_dry_run.then(|| "dry run".into())),
        Ok(_) => (false, Some(ALREADY_PATCHED.into())),
        Err(error) => (false, Some(error.to_string())),
    };
    PatchResult { changed, reason, target }
}

#[derive(Default)]
struct Summary {
    text: String,
    /// Why the plugin is not patched, or not reverted, by this run.
    why_not: Option<String>,
    is_failure: bool,
}

impl Summary {
    fn failure(reason: String) -> Summary {
        Summary { why_not: Some(reason), is_failure: true, ..Summary::default() }
    }
}

fn check(folder: &Path, options: &Options, environment: &Environment) -> Result<Summary, Error> {
    let plugin = Plugin::open(environment.system, folder)?;
    let file = plugin.file.display();
    let package = options.package.as_ref().unwrap_or(&environment.package);
    let state = if plugin.has_version_1_patch() && !plugin.is_patched() {
        "version 1.0's patch"
    } else if plan::patch(&plugin, package, options.wishes)?.is_current {
        return Ok(Summary { text: format!("patched and current: {file}\n"), ..Summary::default() });
    } else if plugin.is_patched() {
        "an outdated or incomplete patch"
    } else {
        "no patch"
    };
    Ok(Summary::failure(format!("{file} has {state}; run `dsh-android-compact-ui patch`")))
}

/// Patches or reverts, unless it is a dry run.
fn change<'s>(folder: &Path, options: &Options, environment: &Environment<'s>) -> Result<Job<'s>, Error> {
    let open = || Plugin::open(environment.system, folder);
    let plugin = open()?;
    // Such files get a security label that the plugin's owner cannot read, whatever their owner and mode.
    let is_foreign_root =
        environment.is_android_root && plugin.access.owner.is_some_and(|owner| owner.user != 0);
    if is_foreign_root && !options.is_dry_run {
        return Err(Error::AndroidRoot);
    }
    // A refusal, or a run with nothing to do, writes nothing: not even a workspace.
    let prepare = |was_interrupted| Job::prepare(open()?, was_interrupted, options, environment);
    let was_interrupted = !workspaces(&plugin).is_empty();
    match prepare(was_interrupted) {
        preview if options.is_dry_run => return preview,
        _ if !workspaces(&plugin).is_empty() => {}
        Ok(job) if job.plan.steps.is_empty() => return Ok(job),
        Ok(_) => {}
        // Another patcher may have come and gone while the copy was being read.
        Err(_) => drop(prepare(was_interrupted)?),
    }
    let workspace = Workspace::claim(&plugin, environment.run_id)?;
    let job = prepare(was_interrupted)?;
    workspace.carry_out(&job.plugin, &job.plan.steps)?;
    Ok(job)
}

/// A plugin as it was before the run, and what the run does to it.
struct Job<'s> {
    plugin: Plugin<'s>,
    plan: Plan,
}

impl<'s> Job<'s> {
    fn prepare(
        plugin: Plugin<'s>,
        was_interrupted: bool,
        options: &Options,
        environment: &Environment,
    ) -> Result<Job<'s>, Error> {
        let package = options.package.as_ref().unwrap_or(&environment.package);
        let plan = match options.is_revert {
            true => plan::revert(&plugin, package, was_interrupted),
            false => plan::patch(&plugin, package, options.wishes)?,
        };
        Ok(Job { plugin, plan })
    }

    fn summary(&self, options: &Options) -> Summary {
        let (file, is_change) = (self.plugin.file.display(), self.plan.changes_code());
        let verb = if options.is_revert { "revert" } else { "patch" };
        let mut text = match (is_change, options.is_dry_run) {
            (true, true) => format!("would {verb}: {file}\n{}{}", self.unified_diff(), self.other_changes()),
            (true, false) => format!("{verb}ed: {file}\n{RESTART}"),
            (false, true) => self.other_changes(),
            (false, false) => self.removals().map(|path| format!("removed: {}\n", path.display())).collect(),
        };
        let is_plain_patch = !options.is_revert && !self.plan.has_actions && options.wishes.actions.is_none();
        if is_change && is_plain_patch && !options.is_dry_run {
            text += ACTIONS_HINT;
        }
        for path in &self.plan.kept {
            text += &format!("kept, since it is not as the patcher wrote it: {}\n", path.display());
        }
        let does_version_1_stay = options.is_revert && self.plugin.has_version_1_patch();
        if does_version_1_stay && is_change {
            text += &format!("{VERSION_1_STAYS}\n");
        }
        let why_not = match (does_version_1_stay, options.is_revert) {
            (true, _) => VERSION_1_STAYS,
            (_, true) => "index.js is not patched (it may have been updated since), so it is left as it is",
            (_, false) => ALREADY_PATCHED,
        };
        Summary {
            text,
            why_not: (!is_change).then(|| why_not.into()),
            is_failure: does_version_1_stay && !is_change,
        }
    }

    fn removals(&self) -> impl Iterator<Item = &PathBuf> {
        self.plan.steps.iter().filter_map(|step| match step {
            Step::Remove(path) => Some(path),
            _ => None,
        })
    }

    /// A line for each thing but `index.js` that would go or come.
    fn other_changes(&self) -> String {
        let (plugin, copy) = (&self.plugin, self.plugin.copy());
        let workspaces = workspaces(plugin);
        let removals = workspaces.iter().chain(self.removals()).map(|path| ("remove", path));
        let writes = self.plan.steps.iter().filter_map(|step| match step {
            Step::WriteFile(path, _) if *path != plugin.file => Some(("write", path)),
            Step::WriteCopy(_) if plugin.system.entry(&copy).is_ok() => Some(("replace", &copy)),
            Step::WriteCopy(_) => Some(("write", &copy)),
            _ => None,
        });
        removals.chain(writes).map(|(verb, path)| format!("would {verb}: {}\n", path.display())).collect()
    }

    fn unified_diff(&self) -> String {
        similar::TextDiff::from_lines(&self.plugin.source, &self.plan.source)
            .unified_diff()
            .header("a/index.js", "b/index.js")
            .to_string()
    }
}
