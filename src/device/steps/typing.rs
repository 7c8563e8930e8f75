//! Puts text into the focused field, and reads it back.

use super::StepFailure;
use super::field::Field;
use super::focus::{Focus, fields_of, focus};
use super::keyboard::{Keyboards, broadcasts};
use crate::device::driver::{Driver, Effect, Halt};
use crate::device::link::{Capture, Delivery, LinkFailure};
use crate::device::plan::{Key, Typing, quoted};
use crate::device::shell::{Action, Command, input};

pub fn run(driver: &mut Driver, request: &Typing) -> Result<(), Halt> {
    let focus = focus(driver, request.into.as_ref())?;
    if focus.field.is_password {
        driver.account.passwords.push(request.text.clone());
    }
    let typed = Effect::partial("the text was sent");
    let after =
        send_text(driver, request, &focus, if request.enter { typed.clone() } else { Effect::Complete })?;
    driver.account.step.effect = typed;

    let fields = fields_of(driver, &after.xml);
    // Nothing is read back from a password, so only its mark shows that the focus is still in it.
    let may_be_it = |field: &&Field| field.is_password || !focus.field.is_password;
    let field = fields.counterpart(&focus.field, &focus.fields).or(fields.focused().filter(may_be_it));
    let is_confirmed = match field {
        _ if focus.field.is_password => true,
        Some(field) => read_back(driver, request, &focus.field, field, &after)?,
        None => {
            driver.note("the field is gone, so its text could not be read back");
            false
        }
    };
    if request.enter {
        match field {
            Some(field) if field.is_focused && is_confirmed => {}
            Some(field) if field.is_focused => {
                return Err(StepFailure::TextDiffers(field.text.clone()).into());
            }
            _ => return Err(StepFailure::FocusLost.into()),
        }
        driver.perform(&Action::of([input::press(Key::ENTER)]), None, Effect::Complete)?;
    }
    Ok(())
}

fn send_text(driver: &mut Driver, request: &Typing, focus: &Focus, effect: Effect) -> Result<Capture, Halt> {
    let (text, field) = (request.text.as_str(), &focus.field);
    let before = driver.current()?;
    let make_room = match (field.length, request.append) {
        (0, _) => Vec::new(),
        (_, true) => vec![input::move_to_end(&field.text, before.display.sdk)],
        (length, false) => input::clear(length, before.display.sdk),
    };
    let typing_with = |commands: Vec<Command>, frame: Action| Action {
        commands: [frame.commands, make_room.clone(), commands].concat(),
        is_secret: field.is_password,
        ..frame
    };

    if input::can_type(text) {
        let action = typing_with(input::text(text), Action::default());
        return if action.commands.is_empty() { Ok(before) } else { driver.perform(&action, None, effect) };
    }
    if driver.link.state.uses_server
        && !field.is_password
        && let Some(after) = send_through_server(driver, request, field, &make_room, &effect)?
    {
        return Ok(after);
    }
    let keyboards = Keyboards::ask(driver)?;
    let effect_before = driver.account.step.effect.clone();
    if let Some(mut frame) = keyboards.with_adb_keyboard() {
        // Older versions listen only once a field has called them up. With no keyboard open, nothing moves.
        let needs_tap = !before.has_keyboard && !focus.was_tapped;
        if let Some(point) = field.point.filter(|_| needs_tap) {
            frame.commands = vec![input::tap(point), Command::new("sleep 0.3")];
        }
        return match driver.perform(&typing_with(broadcasts(text), frame), None, effect) {
            Err(Halt::Failed(StepFailure::Link(failure @ LinkFailure::Command(_))))
                if driver.account.step.effect == effect_before =>
            {
                Err(StepFailure::KeyboardNotSwitched(failure).into())
            }
            performed => performed,
        };
    }
    if field.is_password {
        return Err(StepFailure::CannotTypePassword.into());
    }
    let mut frame = Action::default();
    if !keyboards.copy_through_termux(driver, text)? {
        frame.setup.push(keyboards.copy_in_shell(text).ok_or(StepFailure::CannotType)?);
    }
    let performed = driver.perform(&typing_with(vec![input::paste()], frame.clone()), None, effect);
    if frame.setup.is_empty() || driver.account.step.effect != effect_before {
        driver.note(CLIPBOARD_NOTE);
    }
    performed
}

const CLIPBOARD_NOTE: &str = "the text went through the phone's clipboard, and replaced what was there";

/// `None` if the server surely typed nothing, so that another way may.
fn send_through_server(
    driver: &mut Driver,
    request: &Typing,
    field: &Field,
    make_room: &[Command],
    effect: &Effect,
) -> Result<Option<Capture>, Halt> {
    // The server can only replace a field's text whole, and its dumps are no exact copy to build on.
    let acted = if request.append && field.length > 0 {
        match driver.link.set_clipboard(&request.text)? {
            Err(LinkFailure::Server(_)) => return Ok(None),
            copied => copied?,
        }
        driver.note(CLIPBOARD_NOTE);
        let moved = driver.link.act(&Action::of(make_room.to_vec()))?;
        if matches!(moved.delivery, Delivery::Done) { driver.link.paste_clipboard()? } else { moved }
    } else {
        driver.link.set_text(&request.text)?
    };
    if matches!(acted.delivery, Delivery::NotDone(LinkFailure::Server(_))) {
        return Ok(None);
    }
    driver.follow(acted, None, effect.clone()).map(Some)
}

/// Fails if the field holds something else. `false` if the dump cannot tell.
fn read_back(
    driver: &mut Driver,
    request: &Typing,
    before: &Field,
    after: &Field,
    capture: &Capture,
) -> Result<bool, Halt> {
    let holds = |expected: &str| {
        after.text == expected
            || (expected.is_empty() && after.length == 0)
            || (capture.is_from_server && after.text == as_server_shows(expected))
    };
    // Older dumps give an empty field's hint as its text, with nothing to tell the two apart.
    let may_be_hint = !capture.has_hints();
    let kept = if request.append && before.length > 0 { before.text.as_str() } else { "" };
    if holds(&[kept, &request.text].concat()) {
        return Ok(true);
    }
    if may_be_hint && holds(&request.text) {
        driver.note(format!("the field no longer shows {}, which may have been its hint", quoted(kept)));
        return Ok(false);
    }
    if request.text.is_empty() && may_be_hint {
        // Deleting leaves a part of what was there. Anything else is the hint, come back.
        if !before.text.contains(&after.text) {
            return Ok(true);
        }
        if before.text == after.text {
            driver.note(format!("the field still shows {}, which may be its hint", quoted(&after.text)));
            return Ok(false);
        }
    }
    Err(StepFailure::TextDiffers(if after.length > 0 { after.text.clone() } else { String::new() }).into())
}

/// The server's dumps have a dot for each half of an emoji.
fn as_server_shows(text: &str) -> String {
    text.replace(|char: char| char.len_utf16() == 2, "..")
}
