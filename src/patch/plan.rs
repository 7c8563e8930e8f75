//! Decides which files change, and in what order. Each step leaves a plugin that loads, and a plan holds only
//! the steps that are still needed, so running again finishes an interrupted job.
//! A plan removes or replaces nothing that is not provably ours.

use super::backup::{Content, backups};
use super::copy::{Ownership, ownership, read_record};
use super::error::Error;
use super::form::Wishes;
use super::package::Package;
use super::plugin::Plugin;
use super::record::{RECORD_FILE, Record, hash};
use super::rewrite;
use super::system::{Entry, read_plain_file, with_suffix};
use std::path::{Path, PathBuf};

pub enum Step {
    Remove(PathBuf),
    WriteFile(PathBuf, String),
    WriteCopy(Package),
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// What `index.js` will hold.
    pub source: String,
    /// Whether it will register the tool for actions.
    pub has_actions: bool,
    /// What has one of our names but is not provably ours.
    pub kept: Vec<PathBuf>,
    /// Whether the plugin already runs as wished. There may be an addon to add, or leftovers to clear.
    pub is_current: bool,
}

impl Plan {
    /// Whether DSH will load anything new.
    pub fn changes_code(&self) -> bool {
        !self.is_current || self.steps.iter().any(|step| matches!(step, Step::WriteCopy(_)))
    }
}

/// `package` as a proof that a file in the copy exists elsewhere too, which it is not if it is that copy.
fn elsewhere<'p>(plugin: &Plugin, package: &'p Path) -> Option<&'p Path> {
    let real = |path: &Path| plugin.system.real_path(path).ok();
    (real(package) != real(&plugin.copy())).then_some(package)
}

/// The copy goes in before the source that needs it.
pub fn patch(plugin: &Plugin, package_folder: &Path, wishes: Wishes) -> Result<Plan, Error> {
    let (system, copy) = (plugin.system, plugin.copy());
    let form = wishes.applied_to(plugin.original.patched_as.unwrap_or_default());
    let source = rewrite::apply(&plugin.original.source, form)?;
    let is_source_current = source == plugin.source;

    let package = Package::read(system, package_folder)?;
    let same_version = Package::read(system, &copy).ok().filter(|found| found.is_same_version(&package));
    // A copy of this version keeps the addons that this install lacks.
    let mut wanted = same_version.clone().unwrap_or_else(|| package.clone());
    wanted.0.extend(package.0.clone());

    let record = read_record(system, &copy);
    let mut backup_hash = record.as_ref().and_then(|record| record.backup.clone());
    let backups = backups(plugin, backup_hash.as_deref());
    let (mut steps, mut kept) = (leftovers_of_version_2_0(plugin, &source), Vec::new());
    let mut new_backup = None;
    if !is_source_current {
        // Before the record that vouches for them is replaced.
        steps.extend(holding(&backups, &[Content::Recorded]).map(Step::Remove));
        kept.extend(holding(&backups, &[Content::Foreign]));
        if holding(&backups, &[Content::Current]).next().is_none() {
            let free = holding(&backups, &[Content::Missing, Content::Recorded]).next();
            new_backup = Some(free.ok_or_else(|| Error::NotOurs(backups[0].0.clone()))?);
        }
    }
    if !is_source_current || record.is_none() {
        backup_hash = Some(hash(plugin.original.source.as_bytes()));
    }

    let new_record = Record::new(&wanted, backup_hash);
    let is_record_current = record.map_or(is_source_current, |record| record == new_record);
    if same_version.as_ref() != Some(&wanted) || !is_record_current {
        match ownership(system, &copy, elsewhere(plugin, package_folder)) {
            Ownership::Missing | Ownership::Ours => {
                wanted.0.insert(RECORD_FILE.into(), new_record.to_json());
                steps.push(Step::WriteCopy(wanted));
            }
            // Somebody's own install of this version serves as it is.
            Ownership::Foreign(_) if same_version.is_some() => {}
            Ownership::Foreign(path) => return Err(Error::NotOurs(path)),
        }
    }
    steps.extend(new_backup.map(|path| Step::WriteFile(path, plugin.original.source.clone())));
    if !is_source_current {
        steps.push(Step::WriteFile(plugin.file.clone(), source.clone()));
    }
    Ok(Plan {
        steps,
        source,
        has_actions: form.has_actions,
        kept,
        is_current: is_source_current && same_version.is_some(),
    })
}

/// Takes our text out of the file as it is now. The copy goes last, since its record vouches for the backup.
pub fn revert(plugin: &Plugin, package_folder: &Path, was_interrupted: bool) -> Plan {
    let (system, copy, source) = (plugin.system, plugin.copy(), plugin.original.source.clone());
    let (mut steps, mut kept) = (leftovers_of_version_2_0(plugin, &plugin.source), Vec::new());
    if plugin.is_patched() {
        steps.push(Step::WriteFile(plugin.file.clone(), source.clone()));
    }

    let ownership = ownership(system, &copy, elsewhere(plugin, package_folder));
    let record = read_record(system, &copy);
    let was_patched = plugin.is_patched() || record.is_some() || matches!(ownership, Ownership::Ours);
    for (path, content) in backups(plugin, record.and_then(|record| record.backup).as_deref()) {
        match content {
            Content::Missing => {}
            Content::Current | Content::Recorded if was_patched => steps.push(Step::Remove(path)),
            _ => kept.push(path),
        }
    }
    match ownership {
        Ownership::Missing => {}
        Ownership::Ours => steps.push(Step::Remove(copy)),
        Ownership::Foreign(_) => kept.push(copy),
    }
    if (was_patched || was_interrupted) && empties_modules(plugin, &steps) {
        steps.push(Step::Remove(plugin.modules()));
    }
    Plan { steps, source, has_actions: false, kept, is_current: !plugin.is_patched() }
}

/// Whether the plugin's `node_modules` would be an empty folder once `steps` are done.
fn empties_modules(plugin: &Plugin, steps: &[Step]) -> bool {
    let modules = plugin.modules();
    let goes = |name: &String| {
        steps.iter().any(|step| matches!(step, Step::Remove(path) if *path == modules.join(name)))
    };
    matches!(plugin.system.entry(&modules), Ok(Entry::Folder))
        && plugin.system.list(&modules).is_ok_and(|names| names.iter().all(goes))
}

fn holding<'b>(backups: &'b [(PathBuf, Content)], wanted: &'b [Content]) -> impl Iterator<Item = PathBuf> {
    backups.iter().filter(|(_, content)| wanted.contains(content)).map(|(path, _)| path.clone())
}

/// The drafts that version 2.0.0 left when it was interrupted. `patched` is the source with the patch in.
fn leftovers_of_version_2_0(plugin: &Plugin, patched: &str) -> Vec<Step> {
    let is_start_of_source = |path: &PathBuf| {
        read_plain_file(plugin.system, path).is_some_and(|bytes| {
            [patched, &plugin.original.source].iter().any(|source| source.as_bytes().starts_with(&bytes))
        })
    };
    let is_our_copy = |path: &PathBuf| matches!(ownership(plugin.system, path, None), Ownership::Ours);
    let files =
        [".compact-ui.tmp", ".compact-ui.bak.compact-ui.tmp"].map(|end| with_suffix(&plugin.file, end));
    let folders = [".compact-ui.tmp", ".compact-ui.old"].map(|end| with_suffix(&plugin.copy(), end));
    let files = files.into_iter().filter(is_start_of_source);
    files.chain(folders.into_iter().filter(is_our_copy)).map(Step::Remove).collect()
}
