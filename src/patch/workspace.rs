//! Carries out a plan, one patcher at a time.
//!
//! A patcher that wants to write makes a folder of its own in the plugin, and may go on only if it then sees
//! no other. It changes the plugin only by renaming things out of that folder or into it. So each change is
//! atomic, and taking the folder away stops its owner for certain, even one that was wrongly thought dead.
//! This needs neither hard links, which Android denies, nor file locks, which Node lacks.

use super::error::Error;
use super::package::Package;
use super::plan::Step;
use super::plugin::Plugin;
use super::system::{Owner, RunId, System, join};
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const PREFIX: &str = ".compact-ui.";
const SUFFIX: &str = ".tmp";

/// A patch takes well under a second. A folder that stays this long belongs to a process that is stopped, or
/// to a dead one whose id has been given out again.
const PATIENCE_MS: u32 = 5000;
/// Each run waits between one and two times this, so that two which collide do not collide again.
const POLL_MS: u32 = 20;
const FILE_MODE: u32 = 0o644;
const FOLDER_MODE: u32 = 0o755;

pub struct Workspace<'s> {
    system: &'s dyn System,
    folder: PathBuf,
    owner: Option<Owner>,
}

fn folder_of(home: &Path, run: RunId) -> PathBuf {
    home.join(format!("{PREFIX}{}.{}{SUFFIX}", run.process, run.nonce))
}

fn runs_in(system: &dyn System, home: &Path) -> io::Result<Vec<RunId>> {
    let run_of = |name: &String| {
        let (process, nonce) = name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.split_once('.')?;
        let run = RunId { process: process.parse().ok()?, nonce: nonce.parse().ok()? };
        (folder_of(home, run) == home.join(name)).then_some(run)
    };
    Ok(system.list(home)?.iter().filter_map(run_of).collect())
}

/// The folders of patchers that are at work on this plugin, or were killed at it.
pub fn workspaces(plugin: &Plugin) -> Vec<PathBuf> {
    let runs = runs_in(plugin.system, &plugin.home).unwrap_or_default();
    runs.into_iter().map(|run| folder_of(&plugin.home, run)).collect()
}

impl<'s> Workspace<'s> {
    /// Waits until no other patcher is at work on the plugin, which may have changed by then.
    pub fn claim(plugin: &Plugin<'s>, run: RunId) -> Result<Workspace<'s>, Error> {
        let (system, home) = (plugin.system, &plugin.home);
        let workspace = Workspace { system, folder: folder_of(home, run), owner: plugin.access.owner };
        let present = || runs_in(system, home).map_err(Error::on("list", home));
        let pause = POLL_MS + run.nonce % POLL_MS;
        let (mut awaited, mut waited) = (None, 0);
        loop {
            let rivals = present()?;
            if let Some(&rival) = rivals.iter().find(|&&rival| Some(rival) == awaited).or(rivals.first()) {
                if awaited.replace(rival) != Some(rival) {
                    waited = 0;
                }
                if waited >= PATIENCE_MS || !system.is_running(rival.process) {
                    workspace.evict(&folder_of(home, rival))?;
                    continue;
                }
            } else {
                // With no mode, it inherits a group that the plugin's folder hands down.
                workspace.make_folder(&workspace.folder, None).map_err(Error::on("write in", home))?;
                if present()? == [run] {
                    return Ok(workspace);
                }
                workspace.clear()?;
            }
            system.sleep(pause);
            waited += pause;
        }
    }

    fn evict(&self, rival: &Path) -> Result<(), Error> {
        match self.system.rename(rival, &self.folder) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::on("remove", rival)(cause)),
            _ => self.clear(),
        }
    }

    fn clear(&self) -> Result<(), Error> {
        self.system.remove(&self.folder).map_err(Error::on("remove", &self.folder))
    }

    pub fn carry_out(self, plugin: &Plugin, steps: &[Step]) -> Result<(), Error> {
        let done = steps.iter().enumerate().try_for_each(|(number, step)| {
            let (draft, retired) =
                (self.folder.join(format!("new-{number}")), self.folder.join(format!("old-{number}")));
            match step {
                Step::Remove(path) => self.system.rename(path, &retired).map_err(Error::on("remove", path)),
                Step::WriteFile(file, text) => self
                    .create(&draft, text.as_bytes(), plugin.access.mode)
                    .and_then(|()| self.system.rename(&draft, file))
                    .map_err(Error::on("write", file)),
                Step::WriteCopy(package) => self
                    .write_package(package, &draft)
                    .and_then(|()| self.swap_copy(plugin, &draft, &retired))
                    .map_err(Error::on("write", &plugin.copy())),
            }
        });
        if done.is_err() && self.system.entry(&self.folder).is_err() {
            return Err(Error::Overtaken);
        }
        done.and_then(|()| self.clear())
    }

    fn write_package(&self, package: &Package, draft: &Path) -> io::Result<()> {
        let parents = package.0.keys().flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]));
        self.make_folder(draft, Some(FOLDER_MODE))?;
        // A folder sorts before those in it.
        for folder in parents.collect::<BTreeSet<_>>() {
            self.make_folder(&join(draft, folder), Some(FOLDER_MODE))?;
        }
        package.0.iter().try_for_each(|(path, bytes)| self.create(&join(draft, path), bytes, FILE_MODE))
    }

    /// The copy is whole or absent at every moment, so that DSH never loads a mix of two versions.
    fn swap_copy(&self, plugin: &Plugin, draft: &Path, retired: &Path) -> io::Result<()> {
        let (system, copy) = (self.system, plugin.copy());
        if system.entry(&plugin.modules()).is_err() {
            let modules = self.folder.join("node_modules");
            self.make_folder(&modules, Some(FOLDER_MODE))?;
            system.rename(&modules, &plugin.modules())?;
        }
        if system.entry(&copy).is_ok() {
            system.rename(&copy, retired)?;
        }
        system.rename(draft, &copy)
    }

    fn create(&self, file: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
        self.system.create(file, bytes, mode)?;
        self.hand_over(file)
    }

    fn make_folder(&self, folder: &Path, mode: Option<u32>) -> io::Result<()> {
        self.system.make_folder(folder, mode)?;
        self.hand_over(folder)
    }

    /// Gives `path` the plugin's owner and group, as far as this user may: only root can give a file away, and
    /// others only to a group of their own.
    fn hand_over(&self, path: &Path) -> io::Result<()> {
        let current = self.system.stat(path)?.access.owner;
        let Some(owner) = self.owner.filter(|&owner| Some(owner) != current) else { return Ok(()) };
        for user in [Some(owner.user), None] {
            match self.system.set_owner(path, user, owner.group) {
                Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {}
                other => return other,
            }
        }
        Ok(())
    }
}

impl Drop for Workspace<'_> {
    /// After a failure, which is the error to report. What stays is cleared by the next run.
    fn drop(&mut self) {
        if self.system.entry(&self.folder).is_ok() {
            let _ = self.clear();
        }
    }
}
