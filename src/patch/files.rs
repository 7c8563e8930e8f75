//! The little that the patcher needs from a file system.

use super::error::Error;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Owner {
    pub user: u32,
    pub group: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Access {
    pub mode: u32,
    /// `None` where files have no such owner.
    pub owner: Option<Owner>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stat {
    pub is_folder: bool,
    pub access: Access,
}

pub trait FileSystem {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;
    /// Follows links.
    fn stat(&self, path: &Path) -> io::Result<Stat>;
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;
    /// Makes a file that did not exist, and has it on disk before returning.
    fn create(&self, file: &Path, bytes: &[u8], access: Access) -> io::Result<()>;
    fn make_folder(&self, folder: &Path, access: Access) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, a link or a whole folder, and follows no link. Succeeds if there is nothing there.
    fn remove(&self, path: &Path) -> io::Result<()>;
}

/// Marks what is still being written, or about to be removed. A later run clears it away.
pub const UNFINISHED: &str = ".compact-ui.tmp";

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn remove(files: &dyn FileSystem, path: &Path) -> Result<(), Error> {
    files.remove(path).map_err(Error::on("remove", path))
}

/// Removes only what is there, so that a read-only disk with nothing to clear is no error.
pub fn clear(files: &dyn FileSystem, path: &Path) -> Result<(), Error> {
    if files.stat(path).is_ok() { remove(files, path) } else { Ok(()) }
}

/// Whoever reads `file` sees the old bytes or the new, never a part.
pub fn replace(files: &dyn FileSystem, file: &Path, bytes: &[u8], access: Access) -> Result<(), Error> {
    let draft = with_suffix(file, UNFINISHED);
    let written = files
        .remove(&draft)
        .and_then(|()| files.create(&draft, bytes, access))
        .and_then(|()| files.rename(&draft, file));
    if written.is_err() {
        // The first error is the one to report.
        let _ = files.remove(&draft);
    }
    written.map_err(Error::on("write", file))
}
