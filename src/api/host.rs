//! The patcher's file system, as JavaScript provides it (`lib/dsh/host.js`): one JSON question at a time.

use super::json;
use super::patcher::Machine;
use crate::patch::{Access, Environment, FileSystem, Places, Stat};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

pub type Ask<'a> = &'a dyn Fn(&str) -> String;

pub struct Host<'a>(pub Ask<'a>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Answer<T> {
    Value(T),
    Error { message: String, is_missing: bool },
}

impl Host<'_> {
    /// `question` is the name of one of the host's functions, then its arguments.
    fn ask<T: DeserializeOwned>(&self, question: impl Serialize) -> io::Result<T> {
        match serde_json::from_str(&self.0(&json(&question)))? {
            Answer::Value(value) => Ok(value),
            Answer::Error { message, is_missing: true } => {
                Err(io::Error::new(io::ErrorKind::NotFound, message))
            }
            Answer::Error { message, .. } => Err(io::Error::other(message)),
        }
    }

    pub fn with_environment<T>(&self, machine: Machine, act: impl FnOnce(&Environment) -> T) -> T {
        let places =
            || self.ask(["places"]).unwrap_or(Places { dsh_home: PathBuf::new(), npm_roots: Vec::new() });
        let Machine { package, is_android_root, can_locate } = machine;
        act(&Environment { files: self, package, is_android_root, places: can_locate.then_some(&places) })
    }
}

impl FileSystem for Host<'_> {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        BASE64_STANDARD.decode(self.ask::<String>(("read", file))?).map_err(io::Error::other)
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.ask(("stat", path))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.ask(("realPath", path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.ask(("list", folder))
    }

    fn create(&self, file: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
        self.ask(("create", file, BASE64_STANDARD.encode(bytes), access))
    }

    fn make_folder(&self, folder: &Path, access: Access) -> io::Result<()> {
        self.ask(("makeFolder", folder, access))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.ask(("rename", from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.ask(("remove", path))
    }
}
