//! The real operating system.

use compact_ui::patch::{Access, Entry, Stat, System};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Os;

impl System for Os {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        fs::read(file)
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        fs::metadata(path).map(|metadata| Stat { is_folder: metadata.is_dir(), access: access_of(&metadata) })
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Ok(match fs::symlink_metadata(path)? {
            metadata if metadata.is_file() => Entry::File,
            metadata if metadata.is_dir() => Entry::Folder,
            _ => Entry::Other,
        })
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn create(&self, file: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
        let mut open = fs::File::create_new(file)?;
        set_mode(file, mode)?;
        open.write_all(bytes)?;
        open.sync_all()
    }

    fn make_folder(&self, folder: &Path, mode: Option<u32>) -> io::Result<()> {
        fs::create_dir(folder)?;
        mode.map_or(Ok(()), |mode| set_mode(folder, mode))
    }

    #[cfg(unix)]
    fn set_owner(&self, path: &Path, user: Option<u32>, group: u32) -> io::Result<()> {
        std::os::unix::fs::chown(path, user, Some(group))
    }

    #[cfg(not(unix))]
    fn set_owner(&self, _: &Path, _: Option<u32>, _: u32) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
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

    fn is_running(&self, process: u32) -> bool {
        !Path::new("/proc/self").exists() || Path::new(&format!("/proc/{process}")).exists()
    }

    fn sleep(&self, milliseconds: u32) {
        std::thread::sleep(std::time::Duration::from_millis(milliseconds.into()));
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
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn access_of(_: &fs::Metadata) -> Access {
    Access { mode: 0o644, owner: None }
}

/// A new file takes its folder's access list, as the one it replaces did.
#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
