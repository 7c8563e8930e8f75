//! The table of steps. Validation, the CLI's verbs and the tools' schemas all derive from it.

use super::Direction;
use serde::Serialize;

#[derive(Serialize)]
pub struct Verb {
    /// The key that names the step, and holds its main value.
    #[serde(flatten)]
    pub main: Parameter,
    /// The other keys that the step takes.
    pub options: &'static [Parameter],
    pub example: &'static str,
    /// What a model could not guess from the keys alone. It is sent with every request, so each word costs.
    pub hint: Option<&'static str>,
}

/// One key of a step.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Parameter {
    pub name: &'static str,
    /// What stands for the value in a usage line. `None` for one that is true or false.
    pub placeholder: Option<&'static str>,
    /// The only values allowed, if there are few.
    pub choices: &'static [&'static str],
    pub is_required: bool,
    /// For the command's `--help`.
    pub help: &'static str,
}

const fn required(name: &'static str, placeholder: &'static str, help: &'static str) -> Parameter {
    Parameter { name, placeholder: Some(placeholder), choices: &[], is_required: true, help }
}

const fn optional(name: &'static str, placeholder: &'static str, help: &'static str) -> Parameter {
    Parameter { is_required: false, ..required(name, placeholder, help) }
}

const fn switch(name: &'static str, help: &'static str) -> Parameter {
    Parameter { name, placeholder: None, choices: &[], is_required: false, help }
}

const DIRECTIONS: &[&str] =
    &[Direction::Down.name(), Direction::Up.name(), Direction::Left.name(), Direction::Right.name()];

pub const VERBS: &[Verb] = &[
    Verb {
        main: required("tap", "TARGET", "tap a row"),
        options: &[],
        example: r#"{"tap":"540,360"}"#,
        hint: None,
    },
    Verb {
        main: required("hold", "TARGET", "long-press a row"),
        options: &[],
        example: r#"{"hold":"Photo"}"#,
        hint: None,
    },
    Verb {
        main: required("type", "TEXT", "replace the focused field's text"),
        options: &[
            optional("into", "TARGET", "this field instead"),
            switch("append", "keep the text that is there"),
            switch("enter", "then press enter"),
        ],
        example: r#"{"type":"hello","into":"Search","enter":true}"#,
        hint: Some("replaces ('' clears); press hide_keyboard to reach low rows"),
    },
    Verb {
        main: Parameter {
            choices: DIRECTIONS,
            ..required("scroll", "DIRECTION", "reveal what lies that way")
        },
        options: &[
            optional("in", "TARGET", "this list instead of the largest"),
            optional("until", "TEXT", "repeat until this text shows"),
        ],
        example: r#"{"scroll":"down","until":"About"}"#,
        hint: Some("reveals that side"),
    },
    Verb {
        main: required("swipe", "X,Y", "drag from this point"),
        options: &[required("to", "X,Y", "to this one")],
        example: r#"{"swipe":"200,900","to":"800,900"}"#,
        hint: Some("drags; [X a-b] is a slider's track"),
    },
    Verb {
        main: required("press", "KEY", "back, home, enter, hide_keyboard or any Android key"),
        options: &[],
        example: r#"{"press":"back"}"#,
        hint: None,
    },
    Verb {
        main: required("open", "PACKAGE", "launch an app"),
        options: &[],
        example: r#"{"open":"com.android.settings"}"#,
        hint: None,
    },
    Verb {
        main: required("wait", "TEXT", "wait for this text to show"),
        options: &[switch("gone", "to go instead")],
        example: r#"{"wait":"Loading","gone":true}"#,
        hint: None,
    },
];
