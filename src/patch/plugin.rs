//! An installed plugin, as it is now.

use super::error::Error;
use super::package::NAME;
use super::rewrite::{self, Original};
use super::system::{Access, System};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The real plugin is about 40 KB.
const MAX_SOURCE_BYTES: usize = 4 << 20;
const VERSION_1_MARK: &str = "/*__COMPACT_UI__*/";

pub struct Plugin<'s> {
    pub system: &'s dyn System,
    /// Its `index.js`, with links resolved.
    pub file: PathBuf,
    /// The folder that `file` is in.
    pub home: PathBuf,
    pub access: Access,
    pub source: String,
    pub original: Original,
}

impl<'s> Plugin<'s> {
    pub fn open(system: &'s dyn System, folder: &Path) -> Result<Plugin<'s>, Error> {
        let named = folder.join("index.js");
        let file = system.real_path(&named).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Error::NoPlugin(named.clone()),
            _ => Error::on("read", &named)(cause),
        })?;
        let access = system.stat(&file).map_err(Error::on("read", &file))?.access;
        let bytes = system.read(&file).map_err(Error::on("read", &file))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(Error::unknown(
                format!("a file under {} MiB", MAX_SOURCE_BYTES >> 20),
                "a larger one",
            ));
        }
        let source = String::from_utf8(bytes)
            .map_err(|_| Error::unknown("UTF-8 text, as Node does", "another encoding"))?;
        // WebAssembly's `Path` sees no parent in a Windows path.
        let home = file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(folder).to_owned();
        Ok(Plugin { system, original: rewrite::strip(&source)?, file, home, access, source })
    }

    /// The one place where the plugin's imports always look.
    pub fn modules(&self) -> PathBuf {
        self.home.join("node_modules")
    }

    /// Where its copy of this package goes.
    pub fn copy(&self) -> PathBuf {
        self.modules().join(NAME)
    }

    pub fn is_patched(&self) -> bool {
        self.original.patched_as.is_some()
    }

    /// Version 1.0 rewrote the tool in place and kept no backup. Our patch goes on top of that one.
    pub fn has_version_1_patch(&self) -> bool {
        self.source.contains(VERSION_1_MARK)
    }
}
