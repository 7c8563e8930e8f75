//! Commands as values. Every word is quoted here and nowhere else, so none can become shell syntax.

use std::fmt::{self, Display, Formatter, Write};

#[derive(Clone)]
pub struct Command {
    /// The program and its arguments, quoted.
    words: String,
    /// A shell pattern for what it prints when it works. Android's commands exit 0 on most failures.
    success: &'static str,
}

impl Command {
    /// A command that prints nothing when it works. `start` is split at its spaces.
    pub fn new(start: &'static str) -> Command {
        Command { words: start.split(' ').map(quote).collect::<Vec<_>>().join(" "), success: "" }
    }

    pub fn arg(mut self, word: impl ToString) -> Command {
        self.words.extend([" ", &quote(&word.to_string())]);
        self
    }

    pub fn printing(self, success: &'static str) -> Command {
        Command { success, ..self }
    }

    pub fn printing_anything(self) -> Command {
        self.printing("*")
    }

    /// As the arguments of the line's `try` function.
    pub(super) fn tried(&self) -> String {
        format!("try {} {}", quote(self.success), self.words)
    }
}

impl Display for Command {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.words)
    }
}

/// Commands that go together. They run in order, up to the first that fails.
#[derive(Clone, Default)]
pub struct Action {
    /// Gets the phone ready. The app notices none of it.
    pub setup: Vec<Command>,
    pub commands: Vec<Command>,
    /// Runs last, also after a failure or a hang-up.
    pub cleanup: Vec<Command>,
    /// Whether the commands hold a password, so that nothing said about them may be repeated.
    pub is_secret: bool,
}

impl Action {
    pub fn of(commands: impl IntoIterator<Item = Command>) -> Action {
        Action { commands: commands.into_iter().collect(), ..Action::default() }
    }

    /// The same commands as one or more actions, each short enough for a line, with its own setup and
    /// cleanup. The smallest limit is adb's oldest, 4,096 bytes, and the rest of a line takes up to 1,700.
    pub fn in_parts(&self) -> Vec<Action> {
        const MAX_BYTES: usize = 2300;
        let mut parts: Vec<Action> = Vec::new();
        let mut room = 0;
        for command in &self.commands {
            let size = command.tried().len() + " && ".len();
            if size > room {
                let (setup, cleanup) = (self.setup.clone(), self.cleanup.clone());
                parts.push(Action { setup, commands: Vec::new(), cleanup, is_secret: self.is_secret });
                room = MAX_BYTES;
            }
            room = room.saturating_sub(size);
            parts.last_mut().into_iter().for_each(|part| part.commands.push(command.clone()));
        }
        parts
    }
}

/// One shell word in printable ASCII, which is all that the DSH plugin's bridge carries.
fn quote(word: &str) -> String {
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-./".contains(&byte)) {
        word.into()
    } else if word.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        let octal = word.bytes().fold(String::new(), |mut octal, byte| {
            let _ = write!(octal, "\\{byte:03o}");
            octal
        });
        format!("\"$(printf '{octal}')\"")
    }
}
