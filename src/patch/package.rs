//! The files of this package that a patched plugin needs.

use super::error::Error;
use super::system::{System, join};
use std::collections::BTreeMap;
use std::path::Path;

pub const NAME: &str = env!("CARGO_PKG_NAME");
/// The module that a patched plugin loads.
pub const ENTRY: &str = "lib/dsh/tool.js";

const PARTS: [&str; 8] =
    ["package.json", "index.js", "index.d.ts", "LICENSE", "bin", "lib", "wasm", "native"];
const REQUIRED: [&str; 4] = ["package.json", "index.js", ENTRY, "wasm/compact-ui.wasm"];

/// Each file's bytes, by its path with `/` between the parts.
#[derive(Clone, PartialEq, Eq)]
pub struct Package(pub BTreeMap<String, Vec<u8>>);

pub fn is_package(system: &dyn System, folder: &Path) -> bool {
    REQUIRED.iter().all(|file| system.stat(&join(folder, file)).is_ok())
}

pub fn is_in_a_part(path: &str) -> bool {
    path.split('/').next().is_some_and(|first| PARTS.contains(&first))
}

/// Addons only make it faster, and two installs of one version may have different ones.
pub fn is_addon(path: &str) -> bool {
    path.starts_with("native/") && path.ends_with(".node")
}

/// The `patch` binary, the MCP server and the server's dependencies stay behind.
fn is_needed(path: &str) -> bool {
    (is_addon(path) || !path.starts_with("native/")) && path != "lib/mcp" && !path.ends_with("/node_modules")
}

impl Package {
    pub fn read(system: &dyn System, folder: &Path) -> Result<Package, Error> {
        if !is_package(system, folder) {
            return Err(Error::NoPackage(folder.to_owned()));
        }
        let mut files = BTreeMap::new();
        let mut pending: Vec<String> = PARTS.iter().map(|&part| part.into()).collect();
        while let Some(relative) = pending.pop() {
            let path = join(folder, &relative);
            let Ok(stat) = system.stat(&path) else { continue };
            if stat.is_folder {
                let names = system.list(&path).map_err(Error::on("list", &path))?;
                let inside = names.iter().map(|name| format!("{relative}/{name}"));
                pending.extend(inside.filter(|each| is_needed(each)));
            } else {
                files.insert(relative, system.read(&path).map_err(Error::on("read", &path))?);
            }
        }
        Ok(Package(files))
    }

    pub fn is_same_version(&self, other: &Package) -> bool {
        self.without_addons().eq(other.without_addons())
    }

    fn without_addons(&self) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        self.0.iter().filter(|(path, _)| !is_addon(path))
    }
}
