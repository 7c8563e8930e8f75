//! Touches and keys, as each version of Android's `input` command takes them.

use super::{Action, Command};
use crate::device::plan::Key;
use crate::geometry::Point;

/// From here `input` runs in the system server, and is quick enough to send a touch event by event.
const ANDROID_12: u32 = 31;
/// From here `input keycombination` holds its modifier down.
const ANDROID_13: u32 = 33;

const KEY_A: u32 = 29;
const KEY_DELETE: u32 = 67;
const KEY_FORWARD_DELETE: u32 = 112;
const KEY_CONTROL: u32 = 113;
const KEY_END: u32 = 123;
const KEY_PASTE: u32 = 279;

pub fn tap(at: Point) -> Command {
    Command::new("input tap").arg(at.x).arg(at.y)
}

pub fn hold(at: Point) -> Command {
    /// Twice the usual threshold, and as long as the accessibility setting "medium".
    const HOLD_MS: u32 = 1000;
    swipe(at, at, HOLD_MS)
}

pub fn drag(from: Point, to: Point) -> Command {
    /// Slow enough for a slider to follow, and quick enough to turn a page.
    const DRAG_MS: u32 = 400;
    swipe(from, to, DRAG_MS)
}

fn swipe(from: Point, to: Point, milliseconds: u32) -> Command {
    Command::new("input swipe").arg(from.x).arg(from.y).arg(to.x).arg(to.y).arg(milliseconds)
}

/// A drag that rests before it lifts, so that a list does not fly on. Before Android 12 each event takes
/// long enough to make a long press, so a slow swipe has to do.
pub fn drag_without_fling(from: Point, to: Point, sdk: u32) -> Action {
    const SLOW_SWIPE_MS: u32 = 1200;
    if sdk < ANDROID_12 {
        return Action::of([swipe(from, to, SLOW_SWIPE_MS)]);
    }
    let event = |name: &str, at: Point| Command::new("input motionevent").arg(name).arg(at.x).arg(at.y);
    // A list inside a pager or a sheet takes the touch over on one move, and follows only the later ones.
    let part_way = |eighths: i32| Point {
        x: from.x + (to.x - from.x) / 8 * eighths,
        y: from.y + (to.y - from.y) / 8 * eighths,
    };
    // Android forgets a finger's speed after 40 ms.
    let rest = Command::new("sleep 0.1");
    let moves = [part_way(1), part_way(4), to].map(|at| event("MOVE", at));
    // The last move is part of the cleanup: a finger that lifts without one has tapped what it is on.
    let cleanup = vec![event("MOVE", to), event("UP", to)];
    Action { cleanup, ..Action::of([event("DOWN", from)].into_iter().chain(moves).chain([rest])) }
}

pub fn press(key: Key) -> Command {
    Command::new("input keyevent").arg(format!("KEYCODE_{}", key.name()))
}

pub fn paste() -> Command {
    keys(&[KEY_PASTE])
}

fn keys(codes: &[u32]) -> Command {
    codes.iter().fold(Command::new("input keyevent"), Command::arg)
}

fn with_control(code: u32) -> Command {
    Command::new("input keycombination").arg(KEY_CONTROL).arg(code)
}

/// Empties a field of `length` characters, wherever its cursor is.
pub fn clear(length: usize, sdk: u32) -> Vec<Command> {
    const KEYS_PER_COMMAND: usize = 400;
    if sdk >= ANDROID_13 {
        return vec![with_control(KEY_A), keys(&[KEY_DELETE])];
    }
    let codes = [[KEY_DELETE].repeat(length), [KEY_FORWARD_DELETE].repeat(length)].concat();
    codes.chunks(KEYS_PER_COMMAND).map(keys).collect()
}

/// Puts the cursor after `text`. The End key alone reaches only the end of a line.
pub fn move_to_end(text: &str, sdk: u32) -> Command {
    /// Anything longer may have wrapped.
    const ONE_LINE_BYTES: usize = 30;
    let may_have_lines = text.len() > ONE_LINE_BYTES || text.contains('\n');
    if may_have_lines && sdk >= ANDROID_13 { with_control(KEY_END) } else { keys(&[KEY_END]) }
}

/// Whether [`text`] can type it. `input` would send a line break or a tab as that key, which may submit a form.
pub fn can_type(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// `input` reads `%s` as a space and has no escape for it, so a command ends between the two.
pub fn text(mut rest: &str) -> Vec<Command> {
    /// Fits a line even if every character needs quoting.
    const CHARS_PER_COMMAND: usize = 500;
    let mut commands = Vec::new();
    while !rest.is_empty() {
        let most = &rest[..rest.floor_char_boundary(CHARS_PER_COMMAND)];
        let (piece, after) = rest.split_at(most.find("%s").map_or(most.len(), |percent| percent + 1));
        commands.push(Command::new("input text").arg(piece));
        rest = after;
    }
    commands
}
