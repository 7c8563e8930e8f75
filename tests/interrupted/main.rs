//! Wherever the patcher is stopped, the plugin still loads, and running it again finishes the job.

mod disk;

use compact_ui::patch::{Environment, Owner, Report, RunId, run};
use disk::{Disk, Entries, Trouble};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

const PLUGIN: &str = include_str!("../../fixtures/plugin/index.js");
const OWNER: Option<Owner> = Some(Owner { user: 10123, group: 10123 });
const COPY: &str = "/plugin/node_modules/dsh-android-compact-ui";

/// A stock plugin, and two versions of this package.
fn fresh() -> Entries {
    let parts = ["package.json", "index.js", "lib/dsh/tool.js", "wasm/compact-ui.wasm"];
    let packages = ["/old", "/new"]
        .into_iter()
        .flat_map(|version| parts.map(|part| (Path::new(version).join(part), version)));
    let mut entries = Entries::new();
    for (file, text) in packages.chain([("/plugin/index.js".into(), PLUGIN)]) {
        entries.extend(file.ancestors().map(|folder| (folder.to_owned(), None)));
        entries.insert(file, Some(text.into()));
    }
    entries
}

fn patcher(disk: &Disk, args: &[&str], is_android_root: bool) -> Report {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let run_id = RunId { process: 1, nonce: RUNS.fetch_add(1, Ordering::Relaxed) };
    let args = args.iter().chain(&["/plugin"]).map(Into::into).collect();
    run(args, &Environment { system: disk, run_id, package: "/new".into(), is_android_root, places: None })
}

fn after(start: &Entries, args: &[&str]) -> Entries {
    let disk = Disk::new(start, None);
    let report = patcher(&disk, args, false);
    assert_eq!(report.status, 0, "{}", report.stderr);
    disk.entries()
}

fn part(entries: &Entries, path: &str) -> Entries {
    entries.clone().into_iter().filter(|(each, _)| each.starts_with(path)).collect()
}

fn survives_any_trouble(start: &Entries, args: &[&str]) {
    let counting = Disk::new(start, None);
    patcher(&counting, args, false);
    let end = counting.entries();
    assert_ne!(start, &end);
    for trouble in [Trouble::PowerCut, Trouble::Full, Trouble::ReadOnly] {
        for step in 0..counting.changes.get() {
            let disk = Disk::new(start, Some((trouble, step)));
            let report = patcher(&disk, args, false);
            let (left, when) = (disk.entries(), format!("{trouble:?} at step {step}"));
            let is_whole =
                |path: &str| [start, &end].iter().any(|whole| part(whole, path) == part(&left, path));
            let is_patched = left[Path::new("/plugin/index.js")] != Some(PLUGIN.into());

            assert!(is_whole("/plugin/index.js"), "{when}");
            assert!(!is_patched || is_whole(COPY) || part(&left, COPY).is_empty(), "{when}");
            let is_reported = report.status == 1 && report.stderr.contains(&format!("{trouble:?}"));
            assert!(is_reported || left == end, "{when}: {report:?}");
            assert_eq!(after(&left, args), end, "{when}");
            assert_eq!(after(&left, &["--revert"]), fresh(), "{when}");
        }
    }
}

#[test]
fn a_first_patch() {
    survives_any_trouble(&fresh(), &[]);
}

#[test]
fn a_refresh() {
    survives_any_trouble(&after(&fresh(), &["--package", "/old"]), &["--format", "lean"]);
}

#[test]
fn a_revert() {
    survives_any_trouble(&after(&fresh(), &[]), &["--revert"]);
}

#[test]
fn a_patch_after_an_update_of_the_plugin() {
    let mut start = after(&fresh(), &[]);
    let backup = Path::new("/plugin/index.js.compact-ui.bak");
    start.insert("/plugin/index.js".into(), Some(format!("{PLUGIN}// updated\n").into()));
    let end = after(&start, &[]);
    assert_eq!(end[backup], start[Path::new("/plugin/index.js")]);
    for step in 0..20 {
        let disk = Disk::new(&start, Some((Trouble::PowerCut, step)));
        patcher(&disk, &[], false);
        assert_eq!(after(&disk.entries(), &[]), end, "at step {step}");
    }
}

#[test]
fn a_patcher_that_stalls_and_is_overtaken_spoils_nothing() {
    let start = after(&fresh(), &["--package", "/old"]);
    let overtake: disk::Meanwhile = |entries| after(entries, &["--package", "/old", "--format", "lean"]);
    let counting = Disk::new(&start, None);
    patcher(&counting, &[], false);
    // The first change makes its workspace, and the last removes it.
    for step in 1..counting.changes.get() - 1 {
        let mut disk = Disk::new(&start, None);
        disk.stall = Some((overtake, step));
        let report = patcher(&disk, &[], false);
        assert!(report.status == 1 && report.stderr.contains("took over"), "at step {step}: {report:?}");
        assert_eq!(disk.entries(), overtake(&start), "at step {step}");
    }
}

#[test]
fn a_dead_patcher_whose_id_is_in_use_again_only_delays_the_next() {
    let killed = Disk::new(&fresh(), Some((Trouble::PowerCut, 3)));
    patcher(&killed, &[], false);
    let mut disk = Disk::new(&killed.entries(), None);
    disk.is_every_process_running = true;
    assert_eq!(patcher(&disk, &[], false).status, 0);
    assert_eq!(disk.entries(), after(&fresh(), &[]));
    assert!((5000..5100).contains(&disk.slept.get()));
}

#[test]
fn a_read_only_disk_is_no_trouble_when_there_is_nothing_to_do() {
    let disk = Disk::new(&after(&fresh(), &[]), Some((Trouble::ReadOnly, 0)));
    assert_eq!(patcher(&disk, &[], false).stderr, "not patched: already patched\n");
}

#[test]
fn root_on_android_is_refused() {
    let disk = Disk::new(&fresh(), None);
    assert!(patcher(&disk, &[], true).stderr.contains("run this as the Termux user"));
    assert_eq!(disk.entries(), fresh());
}
