//! Checks a caller's steps against the table. Each message says how to write the step, and none repeats
//! the text to type.

use super::verbs::{Parameter, VERBS, Verb};
use super::{Aim, Direction, Key, Scrolling, Step, Typing, quoted};
use crate::geometry::Point;
use crate::text::clean;
use serde_json::{Map, Value};
use std::fmt::{self, Display, Formatter};

const MAX_STEPS: usize = 20;
const MAX_TEXT_CHARS: usize = 10_000;
/// Android's own limit, which comes from the length of a file's name.
const MAX_PACKAGE_BYTES: usize = 255;

#[derive(Debug)]
pub struct BadStep(String);

impl BadStep {
    pub const CODE: &str = "BAD_STEP";
}

impl Display for BadStep {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Step {
    /// Reads the JSON of one step, or of a list of them.
    pub fn read_all(json: &str) -> Result<Vec<Step>, BadStep> {
        let example = VERBS[0].example;
        let values = match serde_json::from_str(json) {
            Ok(Value::Array(values)) => values,
            Ok(value) => vec![value],
            Err(error) => {
                return Err(BadStep(format!(
                    "the steps are not JSON with whole characters ({error}); write them like [{example}]"
                )));
            }
        };
        match values.len() {
            0 => Err(BadStep(format!("there are no steps; give 1 to {MAX_STEPS}, like [{example}]"))),
            count if count > MAX_STEPS => {
                Err(BadStep(format!("{count} steps are too many; send at most {MAX_STEPS} in one call")))
            }
            _ => (1..)
                .zip(values)
                .map(|(number, value)| read(value).map_err(|why| BadStep(format!("step {number}: {why}"))))
                .collect(),
        }
    }
}

fn read(value: Value) -> Result<Step, String> {
    let verbs = || VERBS.iter().map(|verb| verb.main.name).collect::<Vec<_>>().join(", ");
    let example = VERBS[0].example;
    let Value::Object(mut entries) = value else {
        return Err(format!("it must be an object with one of {}, like {example}", verbs()));
    };
    // Some models fill in every key of a schema.
    entries.retain(|_, value| !value.is_null());
    let mut named = VERBS.iter().filter(|verb| entries.contains_key(verb.main.name));
    match (named.next(), named.next()) {
        (Some(verb), None) => Entries::check(&entries, verb)
            .and_then(|entries| entries.step(verb.main.name))
            .map_err(|why| format!("{why}; write it like {}", verb.example)),
        (Some(first), Some(second)) => Err(format!(
            "it has both {} and {}; give each a step of its own, like [{},{}]",
            first.main.name, second.main.name, first.example, second.example
        )),
        (None, _) => {
            let found = entries
                .keys()
                .next()
                .map_or("it is empty".into(), |key| format!("{} is no step", quoted(key)));
            Err(format!("{found}; use one of {}, like {example}", verbs()))
        }
    }
}

/// A step's keys and values, of the types that the table gives.
struct Entries<'a>(&'a Map<String, Value>);

impl<'a> Entries<'a> {
    fn check(entries: &'a Map<String, Value>, verb: &Verb) -> Result<Entries<'a>, String> {
        let parameters = || std::iter::once(&verb.main).chain(verb.options);
        let is_idle_switch = |key: &str, value: &Value| {
            *value == false && VERBS.iter().flat_map(|verb| verb.options).any(|option| option.name == key)
        };
        for (key, value) in entries {
            match parameters().find(|parameter| parameter.name == key) {
                Some(parameter) => check_value(parameter, value)?,
                None if is_idle_switch(key, value) => {}
                None => return Err(format!("{} takes no {}", verb.main.name, quoted(key))),
            }
        }
        match parameters().find(|parameter| parameter.is_required && !entries.contains_key(parameter.name)) {
            Some(missing) => Err(format!("{} needs {}", verb.main.name, missing.name)),
            None => Ok(Entries(entries)),
        }
    }

    fn step(&self, verb: &str) -> Result<Step, String> {
        Ok(match verb {
            "tap" => Step::Tap(self.aim(verb)?),
            "hold" => Step::Hold(self.aim(verb)?),
            "type" => Step::Type(Typing {
                text: self.text_to_type(verb)?,
                into: self.optional("into", Entries::aim)?,
                append: self.is_on("append"),
                enter: self.is_on("enter"),
            }),
            "scroll" => Step::Scroll(Scrolling {
                direction: self.direction(verb)?,
                within: self.optional("in", Entries::aim)?,
                until: self.optional("until", Entries::words)?,
            }),
            "swipe" => Step::Swipe { from: self.point(verb)?, to: self.point("to")? },
            "press" => Step::Press(self.key(verb)?),
            "open" => Step::Open { package: self.package(verb)? },
            _ => Step::Wait { text: self.words(verb)?, until_gone: self.is_on("gone") },
        })
    }

    fn optional<T>(
        &self,
        key: &str,
        read: fn(&Self, &str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.0.contains_key(key).then(|| read(self, key)).transpose()
    }

    fn is_on(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|value| *value == true)
    }

    fn string(&self, key: &str) -> &str {
        self.0.get(key).and_then(Value::as_str).unwrap_or_default()
    }

    fn words(&self, key: &str) -> Result<String, String> {
        let words = self.string(key);
        if clean(words).is_empty() { Err(format!("{key} is empty")) } else { Ok(words.trim().into()) }
    }

    fn text_to_type(&self, key: &str) -> Result<String, String> {
        let text = self.string(key);
        if text.chars().any(|char| char.is_control() && !matches!(char, '\n' | '\r' | '\t')) {
            return Err(
                "the text holds a control character, which no field takes (keys go in a press step)".into()
            );
        }
        Ok(text.into())
    }

    fn aim(&self, key: &str) -> Result<Aim, String> {
        self.words(key).map(|words| parse_point(&words).map_or(Aim::Name(words), Aim::Point))
    }

    fn point(&self, key: &str) -> Result<Point, String> {
        let words = self.string(key);
        parse_point(words)
            .ok_or_else(|| format!("{key} takes a point in whole pixels, not {}", quoted(words)))
    }

    fn direction(&self, key: &str) -> Result<Direction, String> {
        let word = self.string(key);
        let direction = Direction::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word));
        direction.ok_or_else(|| format!("{key} takes down, up, left or right, not {}", quoted(word)))
    }

    fn key(&self, key: &str) -> Result<Key, String> {
        let name = self.string(key);
        Key::named(name).ok_or_else(|| {
            format!(
                "{} is no key; use back, home, enter or an Android key name such as volume_up",
                quoted(name)
            )
        })
    }

    fn package(&self, key: &str) -> Result<String, String> {
        let name = self.string(key);
        let is_word = |part: &str| {
            part.starts_with(|char: char| char.is_ascii_alphabetic())
                && part.chars().all(|char| char.is_ascii_alphanumeric() || char == '_')
        };
        if name.len() <= MAX_PACKAGE_BYTES && name.contains('.') && name.split('.').all(is_word) {
            Ok(name.into())
        } else {
            Err(format!("{} is not a package name", quoted(name)))
        }
    }
}

fn check_value(parameter: &Parameter, value: &Value) -> Result<(), String> {
    let name = parameter.name;
    match (parameter.placeholder, value) {
        (None, Value::Bool(_)) => Ok(()),
        (None, _) => Err(format!("{name} must be true or false")),
        (Some(_), Value::String(text)) if text.chars().nth(MAX_TEXT_CHARS).is_some() => Err(format!(
            "{name} is over the limit of 10,000 characters (longer text can go in parts, with append)"
        )),
        (Some(_), Value::String(_)) => Ok(()),
        (Some(_), _) => Err(format!("{name} must be a string")),
    }
}

/// Reads `540,360`. No row's point has a leading zero, so `1,000` is a name.
fn parse_point(words: &str) -> Option<Point> {
    let coordinate = |digits: &str| {
        let number: u16 = digits.trim().parse().ok()?;
        (number.to_string() == digits.trim()).then_some(i32::from(number))
    };
    let (x, y) = words.split_once(',')?;
    Some(Point { x: coordinate(x)?, y: coordinate(y)? })
}
