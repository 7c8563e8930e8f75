//! The backup of `index.js`. It is for people: the patcher never puts it back, which could undo an update.

use super::plugin::Plugin;
use super::record::hash;
use super::system::{read_plain_file, with_suffix};
use std::path::PathBuf;

/// How many names are tried. A second is needed only when something that is not ours has the first.
const NAMES: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Missing,
    /// The plugin's source as it is now, without the patch.
    Current,
    /// What the record says that an earlier run wrote.
    Recorded,
    Foreign,
}

/// Each place for a backup, in the order of preference, and what is there.
pub fn backups(plugin: &Plugin, recorded_hash: Option<&str>) -> Vec<(PathBuf, Content)> {
    let suffixes = (1..=NAMES).map(|number| match number {
        1 => ".compact-ui.bak".to_owned(),
        _ => format!(".compact-ui.{number}.bak"),
    });
    let with_content = |path: PathBuf| {
        let content = match read_plain_file(plugin.system, &path) {
            Some(bytes) if bytes == plugin.original.source.as_bytes() => Content::Current,
            Some(bytes) if recorded_hash == Some(&hash(&bytes)) => Content::Recorded,
            _ if plugin.system.entry(&path).is_err() => Content::Missing,
            _ => Content::Foreign,
        };
        (path, content)
    };
    suffixes.map(|suffix| with_suffix(&plugin.file, &suffix)).map(with_content).collect()
}
