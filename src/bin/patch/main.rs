//! The patcher as a program of its own. `bin/patch.js` runs the same code through Node.

mod os;

use compact_ui::patch::{Environment, RunId, System, is_package, run};
use os::Os;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let nonce = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros());
    let environment = Environment {
        system: &Os,
        package: own_package(),
        is_android_root: is_android_root(),
        run_id: RunId { process: std::process::id(), nonce },
        places: None,
    };
    let report = run(std::env::args_os().skip(1).collect(), &environment);
    // The work is done either way, so a closed pipe does not change the status.
    let _ = std::io::stdout().write_all(report.stdout.as_bytes());
    let _ = std::io::stderr().write_all(report.stderr.as_bytes());
    ExitCode::from(report.status)
}

/// The package that this program is in, or the tarball unpacked beside it.
fn own_package() -> PathBuf {
    let program = std::env::current_exe().unwrap_or_default();
    let folder = program.parent().unwrap_or(Path::new("."));
    let mut candidates =
        std::iter::once(folder.join("package")).chain(folder.ancestors().map(Path::to_owned));
    candidates.find(|candidate| is_package(&Os, candidate)).unwrap_or_else(|| folder.to_owned())
}

fn is_android_root() -> bool {
    cfg!(target_os = "android")
        && Os
            .stat(Path::new("/proc/self"))
            .is_ok_and(|stat| stat.access.owner.is_some_and(|owner| owner.user == 0))
}
