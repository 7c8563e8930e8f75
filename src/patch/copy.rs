//! Keeps a runnable copy of this package under the plugin, the one place where its imports always look.

use super::error::Error;
use super::files::{self, Access, FileSystem, Owner, UNFINISHED, with_suffix};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const NAME: &str = env!("CARGO_PKG_NAME");
/// The module that a patched plugin loads.
pub const ENTRY: &str = "lib/dsh/tool.js";

/// All that the package needs in order to run: it has no dependencies.
const PARTS: [&str; 8] =
    ["package.json", "index.js", "index.d.ts", "LICENSE", "bin", "lib", "wasm", "native"];
const REQUIRED: [&str; 4] = ["package.json", "index.js", ENTRY, "wasm/compact-ui.wasm"];
const RETIRED: &str = ".compact-ui.old";

/// Each file's bytes, or `None` for a folder. A folder sorts before what is in it.
#[derive(PartialEq, Eq)]
pub struct Package(BTreeMap<String, Option<Vec<u8>>>);

pub fn is_package(files: &dyn FileSystem, folder: &Path) -> bool {
    REQUIRED.iter().all(|file| files.stat(&join(folder, file)).is_ok())
}

/// Part by part, since Windows' canonical paths take no `/`.
fn join(folder: &Path, relative: &str) -> PathBuf {
    relative.split('/').fold(folder.to_owned(), |path, part| path.join(part))
}

impl Package {
    pub fn read(files: &dyn FileSystem, folder: &Path) -> Result<Package, Error> {
        if !is_package(files, folder) {
            return Err(Error::NoPackage(folder.to_owned()));
        }
        let mut entries = BTreeMap::new();
        let mut pending: Vec<String> = PARTS.iter().map(|&part| part.into()).collect();
        while let Some(relative) = pending.pop() {
            let path = join(folder, &relative);
            let Ok(stat) = files.stat(&path) else { continue };
            if stat.is_folder {
                let names = files.list(&path).map_err(Error::on("list", &path))?;
                // The patch binary lies beside the addons.
                let needed = names.iter().filter(|name| relative != "native" || name.ends_with(".node"));
                pending.extend(needed.map(|name| format!("{relative}/{name}")));
                entries.insert(relative, None);
            } else {
                entries.insert(relative, Some(files.read(&path).map_err(Error::on("read", &path))?));
            }
        }
        Ok(Package(entries))
    }
}

pub struct Copy<'f> {
    files: &'f dyn FileSystem,
    modules: PathBuf,
    pub folder: PathBuf,
}

impl<'f> Copy<'f> {
    pub fn under(files: &'f dyn FileSystem, plugin: &Path) -> Copy<'f> {
        let modules = plugin.join("node_modules");
        Copy { files, folder: modules.join(NAME), modules }
    }

    pub fn is_of(&self, package: &Package) -> bool {
        Package::read(self.files, &self.folder).is_ok_and(|copy| copy == *package)
    }

    /// Builds the copy to one side and then swaps it in, so that no run ever loads a mix of two versions.
    pub fn install(&self, package: &Package, owner: Option<Owner>) -> Result<(), Error> {
        let (files, draft, retired) =
            (self.files, with_suffix(&self.folder, UNFINISHED), with_suffix(&self.folder, RETIRED));
        self.clear_leftovers()?;
        if let Err(error) = self.write(package, &draft, owner) {
            // The first error is the one to report.
            let _ = files.remove(&draft).map(|()| self.remove_modules_if_empty());
            return Err(error);
        }
        if files.list(&self.modules).is_ok_and(|names| names.iter().any(|name| name == NAME)) {
            files.rename(&self.folder, &retired).map_err(Error::on("replace", &self.folder))?;
        }
        files.rename(&draft, &self.folder).map_err(Error::on("replace", &self.folder))?;
        files::remove(files, &retired)
    }

    fn write(&self, package: &Package, draft: &Path, owner: Option<Owner>) -> Result<(), Error> {
        let make_folder = |path: &Path| {
            self.files.make_folder(path, Access { mode: 0o755, owner }).map_err(Error::on("create", path))
        };
        if self.files.stat(&self.modules).is_err() {
            make_folder(&self.modules)?;
        }
        make_folder(draft)?;
        package.0.iter().try_for_each(|(relative, bytes)| {
            let path = join(draft, relative);
            match bytes {
                Some(bytes) => self
                    .files
                    .create(&path, bytes, Access { mode: 0o644, owner })
                    .map_err(Error::on("write", &path)),
                None => make_folder(&path),
            }
        })
    }

    pub fn clear_leftovers(&self) -> Result<(), Error> {
        [UNFINISHED, RETIRED]
            .iter()
            .try_for_each(|suffix| files::clear(self.files, &with_suffix(&self.folder, suffix)))
    }

    pub fn remove(&self) -> Result<(), Error> {
        self.clear_leftovers()?;
        files::clear(self.files, &self.folder)?;
        self.remove_modules_if_empty()
    }

    fn remove_modules_if_empty(&self) -> Result<(), Error> {
        let is_own_folder = self.files.real_path(&self.modules).is_ok_and(|real| real == self.modules);
        if is_own_folder && self.files.list(&self.modules).is_ok_and(|names| names.is_empty()) {
            files::remove(self.files, &self.modules)?;
        }
        Ok(())
    }
}
