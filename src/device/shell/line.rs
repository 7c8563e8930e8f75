//! Writes one round trip as a line of ASCII, since the DSH plugin's bridge sends it in an HTTP header.

use super::display::PRINT_DISPLAY_STATE;
use super::{Action, Command, Section};

/// Under `su`, Termux's libraries and its own `pm`, `settings` and `getprop` would come first.
pub const LINE_START: &str = "unset LD_LIBRARY_PATH LD_PRELOAD";
const USE_SYSTEM_COMMANDS: &str = "PATH=/system/bin:$PATH";
const FOLDER: &str = "/data/local/tmp";

/// What a line reads after its action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Nothing,
    DisplayState,
    /// The display's state too.
    Dump {
        all_windows: bool,
    },
}

/// `id` must be letters and digits that no earlier line used. It names the line's files, so that a failed
/// dump cannot leave us an old screen, and it starts each mark, so that no screen can forge one.
pub struct Line<'a> {
    pub id: &'a str,
}

impl Line<'_> {
    pub fn write(&self, action: Option<&Action>, reading: Reading) -> String {
        let mut parts = Vec::new();
        parts.extend(action.map(act));
        if let Reading::Dump { all_windows } = reading {
            let flag = if all_windows { "--windows " } else { "" };
            parts.push(format!(
                "o=$(uiautomator dump {flag}$f.xml 2>&1); {} $?; echo \"$o\"",
                mark(Section::Log)
            ));
        }
        if reading != Reading::Nothing {
            parts.push(format!("{}; {PRINT_DISPLAY_STATE}", mark(Section::Display)));
        }
        if matches!(reading, Reading::Dump { .. }) {
            parts.push(format!("{}; cat $f.xml 2>/dev/null", mark(Section::Xml)));
        }
        self.around(&parts.join("; "))
    }

    /// Runs commands that change nothing, each whether or not the one before worked.
    pub fn ask(&self, questions: &[Command]) -> String {
        let ask = |question| format!("{}; {question} 2>/dev/null", mark(Section::Answer));
        self.around(&questions.iter().map(ask).collect::<Vec<_>>().join("; "))
    }

    /// Waits, for up to `milliseconds`, until the action of the line `earlier_id` has ended.
    pub fn outlast(&self, earlier_id: &str, milliseconds: f64) -> String {
        let fifths = (milliseconds / 200.0) as u32;
        let pid_file = format!("{FOLDER}/ui-{earlier_id}.pid");
        let runs = format!("kill -0 \"$(cat {pid_file} 2>/dev/null)\" 2>/dev/null");
        self.around(&format!(
            "i=0; while [ $i -lt {fifths} ] && {runs}; do sleep 0.2; i=$((i+1)); done; \
             if {runs}; then {}; else rm -f {pid_file}; fi",
            mark(Section::Busy)
        ))
    }

    /// The traps clean up when the connection drops, too. This start also keeps what is typed out of the
    /// first 120 characters, which the bridge writes to the phone's log.
    fn around(&self, body: &str) -> String {
        format!(
            "{LINE_START}; {USE_SYSTEM_COMMANDS}; id={}; f={FOLDER}/ui-$id; mark() {{ echo; echo \"@$id $*\"; }}; undo() {{ :; }}; \
             trap 'undo >/dev/null 2>&1; rm -f $f.xml $f.pid' EXIT; trap exit HUP INT TERM PIPE; {}; {body}; {}",
            self.id,
            mark(Section::Start),
            mark(Section::End)
        )
    }
}

fn mark(section: Section) -> String {
    format!("mark {}", section.name())
}

/// While it acts, the shell keeps its process id in a file, for [`Line::outlast`].
fn act(action: &Action) -> String {
    let in_turn = |commands: &mut dyn Iterator<Item = &Command>| {
        commands.map(Command::tried).collect::<Vec<_>>().join(" && ")
    };
    let define_try = format!(
        "try() {{ p=$1; shift; o=$(\"$@\" 2>&1); s=$?; \
         case $s:$o in 0:$p) {}; echo \"$o\";; *) {} $s; echo \"$o\"; return 1;; esac; }}",
        mark(Section::Worked),
        mark(Section::Failed)
    );
    let mut body = in_turn(&mut action.setup.iter().chain(&action.commands));
    if !action.cleanup.is_empty() {
        // Disarmed first, so that a hang-up during the cleanup cannot make it run twice.
        let cleanup = action.cleanup.iter().map(Command::to_string).collect::<Vec<_>>().join("; ");
        body = format!(
            "undo() {{ {cleanup}; }}; {body}; trap '' HUP INT TERM PIPE; undo() {{ :; }}; {}; {}; \
             trap exit HUP INT TERM PIPE",
            mark(Section::Cleanup),
            in_turn(&mut action.cleanup.iter())
        );
    }
    format!("{define_try}; echo $$ 2>/dev/null >$f.pid; {body}; rm -f $f.pid")
}
