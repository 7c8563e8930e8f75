//! The real file system.

use compact_ui::patch::{Access, FileSystem, Stat};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Disk;

impl FileSystem for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        fs::read(file)
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        fs::metadata(path).map(|metadata| Stat { is_folder: metadata.is_dir(), access: access_of(&metadata) })
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn create(&self, file: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
        let mut open = fs::File::create_new(file)?;
        grant(file, access)?;
        open.write_all(bytes)?;
        open.sync_all()
    }

    fn make_folder(&self, folder: &Path, access: Access) -> io::Result<()> {
        fs::create_dir(folder)?;
        grant(folder, access)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::symlink_metadata(path) {
            Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
            Ok(_) => fs::remove_file(path),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
    }
}

#[cfg(unix)]
fn access_of(metadata: &fs::Metadata) -> Access {
    use std::os::unix::fs::MetadataExt;
    Access {
        mode: metadata.mode() & 0o7777,
        owner: Some(compact_ui::patch::Owner { user: metadata.uid(), group: metadata.gid() }),
    }
}

#[cfg(unix)]
fn grant(path: &Path, access: Access) -> io::Result<()> {
    use std::os::unix::fs::{PermissionsExt, chown};
    let current = access_of(&fs::metadata(path)?);
    if let Some(owner) = access.owner.filter(|_| access.owner != current.owner) {
        chown(path, Some(owner.user), Some(owner.group))?;
    }
    fs::set_permissions(path, fs::Permissions::from_mode(access.mode))
}

#[cfg(not(unix))]
fn access_of(_: &fs::Metadata) -> Access {
    Access { mode: 0o644, owner: None }
}

/// A new file takes its folder's access list, as the one it replaces did.
#[cfg(not(unix))]
fn grant(_: &Path, _: Access) -> io::Result<()> {
    Ok(())
}
