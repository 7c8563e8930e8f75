//! A disk in memory that can be made to fail.

use compact_ui::patch::{Access, FileSystem, Stat};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Each file's bytes, or `None` for a folder.
pub type Entries = BTreeMap<PathBuf, Option<Vec<u8>>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// The change under way is left half done, and no later one happens.
    PowerCut,
    /// Nothing more can be made, but things can still be renamed and removed.
    Full,
    ReadOnly,
}

pub struct Disk {
    entries: RefCell<Entries>,
    /// What goes wrong, and after how many changes.
    trouble: Option<(Trouble, usize)>,
    pub changes: Cell<usize>,
}

impl Disk {
    pub fn new(entries: &Entries, trouble: Option<(Trouble, usize)>) -> Disk {
        Disk { entries: RefCell::new(entries.clone()), trouble, changes: Cell::new(0) }
    }

    pub fn entries(&self) -> Entries {
        self.entries.borrow().clone()
    }

    /// `apply` is told whether to get only half way.
    fn change(&self, needs_space: bool, apply: impl FnOnce(&mut Entries, bool)) -> io::Result<()> {
        let step = self.changes.replace(self.changes.get() + 1);
        let entries = &mut self.entries.borrow_mut();
        match self
            .trouble
            .filter(|&(trouble, from)| step >= from && (needs_space || trouble != Trouble::Full))
        {
            None => {
                apply(entries, false);
                Ok(())
            }
            Some((trouble, from)) => {
                if step == from && trouble != Trouble::ReadOnly {
                    apply(entries, true);
                }
                Err(io::Error::other(format!("{trouble:?}")))
            }
        }
    }

    fn entry(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.entries.borrow().get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn check_new(&self, path: &Path) -> io::Result<()> {
        self.entry(path.parent().ok_or(ErrorKind::NotFound)?)?;
        self.entry(path).map_or(Ok(()), |_| Err(ErrorKind::AlreadyExists.into()))
    }
}

/// The deepest first.
fn under(entries: &Entries, folder: &Path) -> Vec<PathBuf> {
    entries.keys().rev().filter(|path| path.starts_with(folder)).cloned().collect()
}

impl FileSystem for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        self.entry(file)?.ok_or(ErrorKind::IsADirectory.into())
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        Ok(Stat {
            is_folder: self.entry(path)?.is_none(),
            access: Access { mode: 0o644, owner: crate::OWNER },
        })
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.entry(path).map(|_| path.to_owned())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.entry(folder)?;
        let entries = self.entries.borrow();
        let inside = entries.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
    }

    fn create(&self, file: &Path, bytes: &[u8], _: Access) -> io::Result<()> {
        self.check_new(file)?;
        self.change(true, |entries, is_half| {
            entries.insert(file.into(), Some(bytes[..bytes.len() >> u8::from(is_half)].into()));
        })
    }

    fn make_folder(&self, folder: &Path, _: Access) -> io::Result<()> {
        self.check_new(folder)?;
        self.change(true, |entries, is_half| entries.extend((!is_half).then(|| (folder.into(), None))))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.entry(from)?.is_none() {
            self.check_new(to)?;
        }
        self.change(false, |entries, is_half| {
            for path in under(entries, from).iter().filter(|_| !is_half) {
                let moved =
                    to.components().chain(path.components().skip(from.components().count())).collect();
                let content = entries.remove(path).flatten();
                entries.insert(moved, content);
            }
        })
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(false, |entries, is_half| {
            let doomed = under(entries, path);
            for path in &doomed[..doomed.len() >> u8::from(is_half)] {
                entries.remove(path);
            }
        })
    }
}
