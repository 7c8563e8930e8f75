//! What a caller can ask for: the one table of steps, and the steps as values.

mod keys;
mod read;
mod verbs;

pub use keys::Key;
pub use read::BadStep;
pub use verbs::VERBS;

use crate::geometry::Point;
use crate::text::{clean, cut, push_escaped};
use std::fmt::{self, Display, Formatter};

/// A screen that never settles fails after about 12 s, so this allows every attempt at one capture.
const CAPTURE_TIMEOUT_MS: f64 = 45_000.0;
/// How long `wait` waits, unless the caller sets a time limit.
pub const WAIT_MS: f64 = 20_000.0;

/// It has no `Debug`, since the text to type may be a password.
pub enum Step {
    Tap(Aim),
    Hold(Aim),
    Type(Typing),
    Scroll(Scrolling),
    Swipe { from: Point, to: Point },
    Press(Key),
    Open { package: String },
    Wait { text: String, until_gone: bool },
}

/// How a step says where to act.
pub enum Aim {
    Point(Point),
    /// A row's name, one string of it, or `#id`.
    Name(String),
}

pub struct Typing {
    pub text: String,
    pub into: Option<Aim>,
    pub append: bool,
    pub enter: bool,
}

pub struct Scrolling {
    pub direction: Direction,
    pub within: Option<Aim>,
    pub until: Option<String>,
}

/// Where the content to reveal lies. The finger moves the other way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
    Left,
    Right,
}

impl Direction {
    const ALL: [Direction; 4] = [Direction::Down, Direction::Up, Direction::Left, Direction::Right];

    pub const fn name(self) -> &'static str {
        match self {
            Direction::Down => "down",
            Direction::Up => "up",
            Direction::Left => "left",
            Direction::Right => "right",
        }
    }
}

impl Step {
    /// Whether the step acts at a point that the caller read off an earlier screen.
    pub fn has_point(&self) -> bool {
        matches!(
            self,
            Step::Tap(Aim::Point(_))
                | Step::Hold(Aim::Point(_))
                | Step::Type(Typing { into: Some(Aim::Point(_)), .. })
                | Step::Scroll(Scrolling { within: Some(Aim::Point(_)), .. })
                | Step::Swipe { .. }
        )
    }

    /// A generous guess at how long it takes on a slow phone.
    fn allowance_ms(&self) -> f64 {
        const ACTION_MS: f64 = 10_000.0;
        const CHARACTER_MS: f64 = 30.0;
        const LONG_SCROLL_MS: f64 = 120_000.0;
        match self {
            Step::Type(typing) => 2.0 * ACTION_MS + CHARACTER_MS * typing.text.len() as f64,
            Step::Scroll(Scrolling { until: Some(_), .. }) => LONG_SCROLL_MS,
            Step::Wait { .. } => WAIT_MS,
            _ => ACTION_MS,
        }
    }
}

/// The time limit of a call whose caller gives none.
pub fn default_timeout_ms(steps: &[Step]) -> f64 {
    CAPTURE_TIMEOUT_MS + steps.iter().map(Step::allowance_ms).sum::<f64>()
}

/// A caller's or a screen's words inside a message: one short line, in double quotes.
pub fn quoted(words: &str) -> String {
    const MAX_CHARS: usize = 200;
    let mut out = String::from('"');
    push_escaped(&mut out, cut(&clean(&words.replace('&', "&amp;")), MAX_CHARS));
    out + "\""
}

impl Display for Aim {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Aim::Point(Point { x, y }) => write!(out, "{x},{y}"),
            Aim::Name(name) => out.write_str(&quoted(name)),
        }
    }
}

/// The step in a few words, which never include the text to type.
impl Display for Step {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Step::Tap(aim) => write!(out, "tap {aim}"),
            Step::Hold(aim) => write!(out, "hold {aim}"),
            Step::Type(Typing { into: Some(aim), .. }) => write!(out, "type into {aim}"),
            Step::Type(_) => write!(out, "type"),
            Step::Scroll(Scrolling { direction, until, .. }) => {
                write!(out, "scroll {}", direction.name())?;
                until.iter().try_for_each(|text| write!(out, " until {}", quoted(text)))
            }
            Step::Swipe { from, to } => write!(out, "swipe {} to {}", Aim::Point(*from), Aim::Point(*to)),
            Step::Press(key) => write!(out, "press {}", key.name().to_ascii_lowercase()),
            Step::Open { package } => write!(out, "open {package}"),
            Step::Wait { text, until_gone: false } => write!(out, "wait for {}", quoted(text)),
            Step::Wait { text, until_gone: true } => write!(out, "wait for {} to go", quoted(text)),
        }
    }
}
