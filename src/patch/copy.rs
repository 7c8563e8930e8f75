//! Tells a copy of this package that the patcher made from a folder that somebody else put in its place.

use super::package::{is_addon, is_in_a_part};
use super::record::{RECORD_FILE, Record};
use super::system::{Entry, System, join, read_plain_file};
use std::path::{Path, PathBuf};

pub enum Ownership {
    Missing,
    /// The patcher wrote all that is in it. Some files may be gone.
    Ours,
    /// The first thing found that the patcher did not write.
    Foreign(PathBuf),
}

pub fn read_record(system: &dyn System, copy: &Path) -> Option<Record> {
    Record::parse(&read_plain_file(system, &copy.join(RECORD_FILE))?)
}

/// A file that is also in the folder `package`, which lies elsewhere, cannot be lost, and so needs no record.
pub fn ownership(system: &dyn System, copy: &Path, package: Option<&Path>) -> Ownership {
    match system.entry(copy) {
        Ok(Entry::Folder) => {}
        Ok(_) => return Ownership::Foreign(copy.to_owned()),
        Err(_) => return Ownership::Missing,
    }
    let stored = read_record(system, copy);
    let has_record = stored.is_some();
    let record = stored.unwrap_or_else(Record::of_version_2_0);
    let is_version_2_0 = !has_record
        && read_plain_file(system, &copy.join("package.json"))
            .is_some_and(|bytes| record.vouches_for("package.json", &bytes));
    let is_ours = |relative: &str, bytes: Vec<u8>| {
        (has_record && relative == RECORD_FILE)
            || (is_version_2_0 && is_addon(relative))
            || record.vouches_for(relative, &bytes)
            || package.filter(|_| is_in_a_part(relative)).is_some_and(|package| {
                system.read(&join(package, relative)).is_ok_and(|original| original == bytes)
            })
    };

    let Ok(mut pending) = system.list(copy) else { return Ownership::Foreign(copy.to_owned()) };
    while let Some(relative) = pending.pop() {
        let path = join(copy, &relative);
        if matches!(system.entry(&path), Ok(Entry::Folder))
            && let Ok(names) = system.list(&path)
        {
            pending.extend(names.iter().map(|name| format!("{relative}/{name}")));
        } else if !read_plain_file(system, &path).is_some_and(|bytes| is_ours(&relative, bytes)) {
            return Ownership::Foreign(path);
        }
    }
    Ownership::Ours
}
