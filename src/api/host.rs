//! The patcher's operating system, as JavaScript provides it (`lib/dsh/host.js`): one JSON question at a time.

use super::json;
use super::patcher::Machine;
use crate::patch::{Entry, Environment, Places, Stat, System};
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
    Error { message: String, code: Option<String> },
}

impl Host<'_> {
    /// `question` is the name of one of the host's functions, then its arguments.
    fn ask<T: DeserializeOwned>(&self, question: impl Serialize) -> io::Result<T> {
        match serde_json::from_str(&self.0(&json(&question)))? {
            Answer::Value(value) => Ok(value),
            Answer::Error { message, code } => Err(match code.as_deref() {
                Some("ENOENT" | "ENOTDIR") => io::Error::new(io::ErrorKind::NotFound, message),
                Some("EPERM" | "EACCES") => io::Error::new(io::ErrorKind::PermissionDenied, message),
                _ => io::Error::other(message),
            }),
        }
    }

    pub fn with_environment<T>(&self, machine: Machine, act: impl FnOnce(&Environment) -> T) -> T {
        let places =
            || self.ask(["places"]).unwrap_or(Places { dsh_home: PathBuf::new(), npm_roots: Vec::new() });
        let Machine { package, is_android_root, run_id, can_locate } = machine;
        act(&Environment {
            system: self,
            package,
            is_android_root,
            run_id,
            places: can_locate.then_some(&places),
        })
    }
}

impl System for Host<'_> {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        BASE64_STANDARD.decode(self.ask::<String>(("read", file))?).map_err(io::Error::other)
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.ask(("stat", path))
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.ask(("entry", path))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.ask(("realPath", path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.ask(("list", folder))
    }

    fn create(&self, file: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
        self.ask(("create", file, BASE64_STANDARD.encode(bytes), mode))
    }

    fn make_folder(&self, folder: &Path, mode: Option<u32>) -> io::Result<()> {
        self.ask(("makeFolder", folder, mode))
    }

    fn set_owner(&self, path: &Path, user: Option<u32>, group: u32) -> io::Result<()> {
        self.ask(("setOwner", path, user, group))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.ask(("rename", from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.ask(("remove", path))
    }

    fn is_running(&self, process: u32) -> bool {
        self.ask(("isRunning", process)).unwrap_or(true)
    }

    fn sleep(&self, milliseconds: u32) {
        self.ask(("sleep", milliseconds)).unwrap_or_default()
    }
}
