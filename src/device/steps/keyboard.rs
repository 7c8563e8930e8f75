//! The ways to type what `input` cannot, with what the phone already has.

use crate::device::driver::{Driver, Halt};
use crate::device::link::Errand;
use crate::device::shell::{Action, Command};
use base64::prelude::{BASE64_STANDARD, Engine};

const ADB_KEYBOARD: &str = "com.android.adbkeyboard/.AdbIME";
const TERMUX_COPY: &str = "termux-clipboard-set";
/// Differs between any two running devices.
const BOOT_ID: &str = "/proc/sys/kernel/random/boot_id";

/// What the phone has to offer.
pub struct Keyboards<'a> {
    installed: &'a str,
    enabled: &'a str,
    current: &'a str,
    boot_id: &'a str,
    is_on_phone: bool,
    shell_has_termux: bool,
}

impl<'a> Keyboards<'a> {
    pub fn ask(driver: &mut Driver<'a>) -> Result<Keyboards<'a>, Halt> {
        let [installed, enabled, current, boot_id, termux_path] = driver.link.ask([
            Command::new("ime list -s -a"),
            Command::new("ime list -s"),
            Command::new("settings get secure default_input_method"),
            Command::new("cat").arg(BOOT_ID),
            Command::new("command -v").arg(TERMUX_COPY),
        ])??;
        Ok(Keyboards {
            installed,
            enabled,
            current,
            boot_id,
            is_on_phone: driver.link.options.is_on_phone,
            shell_has_termux: !termux_path.is_empty(),
        })
    }

    /// An action with no commands yet, that switches to ADB Keyboard and back. `None` if that is not
    /// installed, or if we could not put the user's keyboard back.
    pub fn with_adb_keyboard(&self) -> Option<Action> {
        let lists_it = |list: &str| list.lines().any(|line| line.trim() == ADB_KEYBOARD);
        let choose = |id: &str| Command::new("ime set").arg(id).printing("*Input method*selected*");
        let mut action = Action::default();
        if self.current == ADB_KEYBOARD {
            return Some(action);
        }
        if !lists_it(self.installed)
            || !self.current.contains('/')
            || self.current.contains(char::is_whitespace)
        {
            return None;
        }
        // It takes a moment to start, and acknowledges nothing.
        action.setup = vec![choose(ADB_KEYBOARD), Command::new("sleep 0.7")];
        action.cleanup = vec![choose(self.current)];
        if !lists_it(self.enabled) {
            action.setup.insert(0, Command::new("ime enable").arg(ADB_KEYBOARD).printing_anything());
            action.cleanup.push(Command::new("ime disable").arg(ADB_KEYBOARD).printing_anything());
        }
        Some(action)
    }

    /// A command that puts `text` on the clipboard, for a shell that is Termux's own, as over ssh.
    pub fn copy_in_shell(&self, text: &str) -> Option<Command> {
        // Termux's commands hang for good when its Termux:API app is missing.
        let script = format!("printf %s \"$0\" | base64 -d | timeout 5 {TERMUX_COPY}");
        self.shell_has_termux.then(|| Command::new("sh -c").arg(script).arg(BASE64_STANDARD.encode(text)))
    }

    /// Whether Termux put `text` on the clipboard of the phone that we drive. From Termux on another
    /// phone, a paste would type whatever this one's user last copied.
    pub fn copy_through_termux(&self, driver: &mut Driver, text: &str) -> Result<bool, Halt> {
        let mut run = |program, args, input: &str| -> Result<_, Halt> {
            let reply = driver.link.carry(|| Errand::Host { program, args, input: input.into() })?;
            driver.link.unless_stopped(reply)?;
            Ok((reply.status == Some(0)).then_some(reply.stdout.trim()))
        };
        let is_this_phone = self.is_on_phone
            || (!self.boot_id.is_empty() && run("cat", &[BOOT_ID], "")? == Some(self.boot_id));
        Ok(is_this_phone && run(TERMUX_COPY, &[], text)?.is_some())
    }
}

/// The broadcasts that make ADB Keyboard type `text`.
pub fn broadcasts(mut rest: &str) -> Vec<Command> {
    /// Fits a line as base64.
    const BYTES_PER_COMMAND: usize = 1200;
    let mut commands = Vec::new();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(rest.floor_char_boundary(BYTES_PER_COMMAND));
        let broadcast =
            Command::new("am broadcast -a ADB_INPUT_B64 --es msg").arg(BASE64_STANDARD.encode(piece));
        commands.push(broadcast.printing_anything());
        rest = after;
    }
    commands
}
