//! Finds the installed plugin.

use super::error::Error;
use super::system::System;
use serde::Deserialize;
use std::path::PathBuf;

const PLUGIN: &str = "dsh-android-control";

/// Where to look.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Places {
    pub dsh_home: PathBuf,
    /// Global `node_modules` folders.
    pub npm_roots: Vec<PathBuf>,
}

/// A profile's plugin is the one that DSH loads, so the global folders count only when no profile has it.
pub fn locate(system: &dyn System, places: &Places) -> Result<PathBuf, Error> {
    let profiles = places.dsh_home.join("profiles");
    let mut in_profiles: Vec<PathBuf> = system
        .list(&profiles)
        .unwrap_or_default()
        .iter()
        .map(|name| profiles.join(name).join("node_modules"))
        .collect();
    in_profiles.push(profiles.join("node_modules"));
    let under_dsh = places
        .npm_roots
        .iter()
        .map(|root| root.join("@deepseek-ai").join("dsh").join("node_modules"))
        .collect();
    for folders in [in_profiles, under_dsh, places.npm_roots.clone()] {
        let mut found: Vec<PathBuf> =
            folders.iter().filter_map(|modules| system.real_path(&modules.join(PLUGIN)).ok()).collect();
        found.sort();
        found.dedup();
        match found.len() {
            0 => {}
            1 => return Ok(found.remove(0)),
            _ => return Err(Error::SeveralInstalls(found)),
        }
    }
    Err(Error::NotFound([&[profiles], places.npm_roots.as_slice()].concat()))
}
