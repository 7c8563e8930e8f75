//! A disk in memory that can be made to fail.

use compact_ui::patch::{Access, Entry, Stat, System};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Each file's bytes, or `None` for a folder.
pub type Entries = BTreeMap<PathBuf, Option<Vec<u8>>>;

pub type Meanwhile = fn(&Entries) -> Entries;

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
    pub is_every_process_running: bool,
    pub slept: Cell<u32>,
    /// What happens while the patcher is stalled, and before which change.
    pub stall: Option<(Meanwhile, usize)>,
}

impl Disk {
    pub fn new(entries: &Entries, trouble: Option<(Trouble, usize)>) -> Disk {
        Disk {
            entries: RefCell::new(entries.clone()),
            trouble,
            changes: Cell::new(0),
            is_every_process_running: false,
            slept: Cell::new(0),
            stall: None,
        }
    }

    pub fn entries(&self) -> Entries {
        self.entries.borrow().clone()
    }

    fn stall_if_due(&self) {
        if let Some((meanwhile, _)) = self.stall.filter(|&(_, step)| step == self.changes.get()) {
            self.entries.replace_with(|entries| meanwhile(entries));
        }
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

    fn content(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.entries.borrow().get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn check_new(&self, path: &Path) -> io::Result<()> {
        self.content(path.parent().ok_or(ErrorKind::NotFound)?)?;
        self.content(path).map_or(Ok(()), |_| Err(ErrorKind::AlreadyExists.into()))
    }
}

/// The deepest first.
fn under(entries: &Entries, folder: &Path) -> Vec<PathBuf> {
    entries.keys().rev().filter(|path| path.starts_with(folder)).cloned().collect()
}

impl System for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        self.content(file)?.ok_or(ErrorKind::IsADirectory.into())
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        Ok(Stat {
            is_folder: self.content(path)?.is_none(),
            access: Access { mode: 0o644, owner: crate::OWNER },
        })
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Ok(if self.content(path)?.is_some() { Entry::File } else { Entry::Folder })
    }

    fn set_owner(&self, _: &Path, _: Option<u32>, _: u32) -> io::Result<()> {
        unreachable!("everything on this disk has one owner")
    }

    fn is_running(&self, _: u32) -> bool {
        self.is_every_process_running
    }

    fn sleep(&self, milliseconds: u32) {
        self.slept.set(self.slept.get() + milliseconds);
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.content(path).map(|_| path.to_owned())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.content(folder)?;
        let entries = self.entries.borrow();
        let inside = entries.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
    }

    fn create(&self, file: &Path, bytes: &[u8], _: u32) -> io::Result<()> {
        self.stall_if_due();
        self.check_new(file)?;
        self.change(true, |entries, is_half| {
            entries.insert(file.into(), Some(bytes[..bytes.len() >> u8::from(is_half)].into()));
        })
    }

    fn make_folder(&self, folder: &Path, _: Option<u32>) -> io::Result<()> {
        self.stall_if_due();
        self.check_new(folder)?;
        self.change(true, |entries, is_half| entries.extend((!is_half).then(|| (folder.into(), None))))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.stall_if_due();
        self.content(to.parent().ok_or(ErrorKind::NotFound)?)?;
        if self.content(from)?.is_none() {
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
