//! Why the patcher stopped.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub enum Error {
    /// The source is not one that the patcher knows.
    Unknown {
        expected: String,
        found: String,
    },
    File {
        action: &'static str,
        path: PathBuf,
        cause: io::Error,
    },
    /// Something that the patcher did not write is in its way.
    NotOurs(PathBuf),
    /// Another patcher took this one for dead.
    Overtaken,
    NoPlugin(PathBuf),
    NoPackage(PathBuf),
    NotFound(Vec<PathBuf>),
    SeveralInstalls(Vec<PathBuf>),
    AndroidRoot,
}

impl Error {
    pub fn unknown(expected: impl Into<String>, found: impl Into<String>) -> Error {
        Error::Unknown { expected: expected.into(), found: found.into() }
    }

    /// For `map_err`.
    pub fn on(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |cause| Error::File { action, path: path.to_owned(), cause }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let list = |paths: &[PathBuf]| {
            paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ")
        };
        match self {
            Error::Unknown { expected, found } => {
                write!(out, "expected {expected}, but found {found}; nothing was written")
            }
            Error::File { action, path, cause } => {
                write!(
                    out,
                    "cannot {action} {}: {cause}; the plugin still loads, so fix that and run this again",
                    path.display()
                )
            }
            Error::NotOurs(path) => write!(
                out,
                "{} is in the way, and is not as the patcher wrote it; nothing was written, so move or delete \
                 it, with the rest of any package that it is in, and run this again",
                path.display()
            ),
            Error::Overtaken => {
                write!(out, "another patcher took over while this one was stalled; run this again")
            }
            Error::NoPlugin(file) => {
                write!(out, "{} not found; give the folder of dsh-android-control", file.display())
            }
            Error::NoPackage(folder) => {
                write!(
                    out,
                    "{} is not a whole dsh-android-compact-ui package; give one with --package DIR",
                    folder.display()
                )
            }
            Error::NotFound(tried) => {
                write!(out, "found no dsh-android-control in {}; give its folder", list(tried))
            }
            Error::SeveralInstalls(found) => {
                write!(out, "found more than one dsh-android-control: {}; give the one to use", list(found))
            }
            Error::AndroidRoot => write!(
                out,
                "Termux cannot read files that root writes; run this as the Termux user, without su"
            ),
        }
    }
}
