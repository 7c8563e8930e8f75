//! The patcher as a program of its own. `bin/patch.js` runs the same code through Node.

mod disk;

use compact_ui::patch::{Environment, is_package, run};
use disk::Disk;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let environment = Environment {
        files: &Disk,
        package: own_package(),
        is_android_root: is_android_root(),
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
    candidates.find(|candidate| is_package(&Disk, candidate)).unwrap_or_else(|| folder.to_owned())
}

fn is_android_root() -> bool {
    use compact_ui::patch::FileSystem;
    cfg!(target_os = "android")
        && Disk
            .stat(Path::new("/proc/self"))
            .is_ok_and(|stat| stat.access.owner.is_some_and(|owner| owner.user == 0))
}
