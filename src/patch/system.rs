//! The little that the patcher needs from the operating system.

use serde::Deserialize;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Owner {
    pub user: u32,
    pub group: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

/// What a path itself is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Entry {
    File,
    Folder,
    /// A link, a pipe or a device. The patcher makes none.
    Other,
}

/// Tells one run of the patcher from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct RunId {
    pub process: u32,
    /// Differs between two runs that have the same process id.
    pub nonce: u32,
}

pub trait System {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;
    /// Follows links.
    fn stat(&self, path: &Path) -> io::Result<Stat>;
    /// Follows no link.
    fn entry(&self, path: &Path) -> io::Result<Entry>;
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;
    /// Makes a file that did not exist, and has it on disk before returning.
    fn create(&self, file: &Path, bytes: &[u8], mode: u32) -> io::Result<()>;
    /// Fails if the folder's parent is missing. With no `mode`, the system chooses one.
    fn make_folder(&self, folder: &Path, mode: Option<u32>) -> io::Result<()>;
    /// With no `user`, sets the group alone.
    fn set_owner(&self, path: &Path, user: Option<u32>, group: u32) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, a link or a whole folder, and follows no link. Succeeds if there is nothing there.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// True when in doubt.
    fn is_running(&self, process: u32) -> bool;
    fn sleep(&self, milliseconds: u32);
}

/// Part by part, since Windows' canonical paths take no `/`.
pub fn join(folder: &Path, relative: &str) -> PathBuf {
    relative.split('/').fold(folder.to_owned(), |path, part| path.join(part))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The bytes of a plain file, and `None` for anything else.
pub fn read_plain_file(system: &dyn System, path: &Path) -> Option<Vec<u8>> {
    system.entry(path).ok().filter(|&entry| entry == Entry::File).and_then(|_| system.read(path).ok())
}
