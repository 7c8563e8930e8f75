//! An installed plugin, and the order in which its files change. Each step leaves a plugin that loads,
//! and each looks first at whether it is still needed, so running again finishes an interrupted job.

use super::copy::{Copy, Package};
use super::error::Error;
use super::files::{self, Access, FileSystem, UNFINISHED, with_suffix};
use super::rewrite::{self, Original};
use crate::render::Format;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const BACKUP: &str = ".compact-ui.bak";
/// The real plugin is about 40 KB.
const MAX_SOURCE_BYTES: usize = 4 << 20;

pub struct Plugin<'f> {
    files: &'f dyn FileSystem,
    /// Its `index.js`, with links resolved.
    pub file: PathBuf,
    pub access: Access,
    pub source: String,
    pub original: Original,
    copy: Copy<'f>,
}

/// What patching would leave.
pub struct Plan {
    pub source: String,
    package: Package,
    is_copy_current: bool,
}

impl<'f> Plugin<'f> {
    pub fn open(files: &'f dyn FileSystem, folder: &Path) -> Result<Plugin<'f>, Error> {
        let named = folder.join("index.js");
        let file = files.real_path(&named).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Error::NoPlugin(named.clone()),
            _ => Error::on("read", &named)(cause),
        })?;
        let access = files.stat(&file).map_err(Error::on("read", &file))?.access;
        let bytes = files.read(&file).map_err(Error::on("read", &file))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(Error::unknown(
                format!("a file under {} MiB", MAX_SOURCE_BYTES >> 20),
                "a larger one",
            ));
        }
        let source = String::from_utf8(bytes)
            .map_err(|_| Error::unknown("UTF-8 text, as Node does", "another encoding"))?;
        // WebAssembly's `Path` sees no parent in a Windows path.
        let home = file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(folder);
        Ok(Plugin {
            files,
            copy: Copy::under(files, home),
            original: rewrite::strip(&source)?,
            file,
            access,
            source,
        })
    }

    /// With no `format`, an earlier patch's is kept.
    pub fn plan(&self, package: &Path, format: Option<Format>) -> Result<Plan, Error> {
        let source =
            rewrite::apply(&self.original.source, format.or(self.original.patched_as).unwrap_or_default())?;
        let package = Package::read(self.files, package)?;
        Ok(Plan { source, is_copy_current: self.copy.is_of(&package), package })
    }

    pub fn follows(&self, plan: &Plan) -> bool {
        plan.is_copy_current && plan.source == self.source
    }

    /// The copy goes in before the source that needs it.
    pub fn patch(&self, plan: &Plan) -> Result<(), Error> {
        if plan.is_copy_current {
            self.copy.clear_leftovers()?;
        } else {
            self.copy.install(&plan.package, self.access.owner)?;
        }
        if plan.source == self.source {
            return Ok(());
        }
        files::replace(
            self.files,
            &with_suffix(&self.file, BACKUP),
            self.original.source.as_bytes(),
            self.access,
        )?;
        files::replace(self.files, &self.file, plan.source.as_bytes(), self.access)
    }

    /// Takes our lines out of the file as it is now. The backup is for people; putting it back could
    /// undo an update of the plugin.
    pub fn revert(&self) -> Result<(), Error> {
        let backup = with_suffix(&self.file, BACKUP);
        if self.original.patched_as.is_some() {
            files::replace(self.files, &self.file, self.original.source.as_bytes(), self.access)?;
        }
        self.copy.remove()?;
        [with_suffix(&self.file, UNFINISHED), with_suffix(&backup, UNFINISHED), backup]
            .iter()
            .try_for_each(|path| files::clear(self.files, path))
    }
}
