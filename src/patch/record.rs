//! The hashes of what the patcher wrote, by which a later run knows what it may remove.
//! They are stored on users' phones: every later version must still read them.

use super::package::Package;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

/// Its name, in the plugin's copy of this package.
pub const RECORD_FILE: &str = ".compact-ui.json";

#[derive(Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Record {
    /// The copy's files, by path.
    files: BTreeMap<String, String>,
    /// The backup of `index.js`.
    pub backup: Option<String>,
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

impl Record {
    pub fn new(package: &Package, backup: Option<String>) -> Record {
        Record { files: package.0.iter().map(|(path, bytes)| (path.clone(), hash(bytes))).collect(), backup }
    }

    /// Version 2.0.0 kept no record, so this one stands in. It lacks the addons, which users may compile.
    pub fn of_version_2_0() -> Record {
        Record::parse(include_bytes!("record-2.0.0.json")).unwrap_or_default()
    }

    pub fn parse(json: &[u8]) -> Option<Record> {
        serde_json::from_slice(json).ok()
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).unwrap_or_default()
    }

    /// A listed file that is empty counts too: a power cut can leave one, and it holds nothing to lose.
    pub fn vouches_for(&self, path: &str, bytes: &[u8]) -> bool {
        self.files.get(path).is_some_and(|known| bytes.is_empty() || *known == hash(bytes))
    }
}
