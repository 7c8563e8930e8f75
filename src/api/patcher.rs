//! The requests that run the patcher.

use super::host::{Ask, Host};
use super::{Refusal, json};
use crate::patch::{self, RunId, Wishes};
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Request {
    Patch { folder: PathBuf, is_dry_run: bool, wishes: Wishes, machine: Machine },
    Run { args: Vec<String>, machine: Machine },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Machine {
    pub package: PathBuf,
    pub is_android_root: bool,
    pub run_id: RunId,
    pub can_locate: bool,
}

/// `ask` is how the patcher reaches the operating system.
pub fn call_patcher(request: &str, ask: Ask) -> Result<String, Refusal> {
    Ok(match serde_json::from_str(request).map_err(Refusal::bad_option)? {
        Request::Patch { folder, is_dry_run, wishes, machine } => Host(ask)
            .with_environment(machine, |environment| {
                json(&patch::patch(&folder, is_dry_run, wishes, environment))
            }),
        Request::Run { args, machine } => {
            let args = args.into_iter().map(Into::into).collect();
            Host(ask).with_environment(machine, |environment| json(&patch::run(args, environment)))
        }
    })
}
