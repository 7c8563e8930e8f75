//! Gets the focus into the field that a `type` step means, and proves that it is there.

use super::StepFailure;
use super::aim::{check_point, place};
use super::field::{Field, Fields, is_field};
use crate::device::driver::{Driver, Effect, Halt};
use crate::device::plan::Aim;
use crate::device::shell::{Action, input};
use crate::geometry::{Point, Rect};
use crate::screen::{Row, Screen};
use crate::search::{Resolution, resolve, resolve_among};

pub struct Focus {
    pub field: Field,
    /// All those of the current screen.
    pub fields: Fields,
    pub was_tapped: bool,
}

pub fn fields_of(driver: &Driver, xml: &str) -> Fields {
    driver.with_screen(xml, |screen| Fields::of(screen, driver.job.format))
}

pub fn focus(driver: &mut Driver, into: Option<&Aim>) -> Result<Focus, Halt> {
    let point = match into {
        None => {
            let capture = driver.current()?;
            let focus = in_focus(fields_of(driver, &capture.xml), false)?;
            // A field under a dialog keeps its mark, but the keys would go to the dialog.
            let takes_keys = focus.field.is_in_front || capture.has_keyboard;
            return if takes_keys { Ok(focus) } else { Err(StepFailure::NoFocus(Vec::new()).into()) };
        }
        Some(Aim::Point(point)) => check_point(driver, *point).map(|()| *point)?,
        Some(aim @ Aim::Name(name)) => {
            let xml = driver.current()?.xml;
            let (point, line) = driver.with_screen(&xml, |screen| named_field(driver, screen, name))?;
            driver.note(format!("{aim} was {line}"));
            point
        }
    };
    // Only the screen before the tap can tell whether the tap moved the focus.
    let shown = driver.source_of(point).filter(|_| driver.account.capture.is_none()).map(String::from);
    let is_current = shown.is_none();
    let xml = shown.map_or_else(|| driver.current().map(|capture| capture.xml), Ok)?;
    let (before, tapped) = driver.with_screen(&xml, |screen| {
        let tapped = screen.row_at(point).map_or(Rect::at(point), |row| screen.rows[row].bounds);
        (Fields::of(screen, driver.job.format), tapped)
    });
    if is_current && before.at(point).is_some_and(|field| field.is_focused && field.is_in_front) {
        return Ok(in_focus(before, false)?);
    }
    let after =
        driver.perform(&Action::of([input::tap(point)]), Some(point), Effect::partial("it was tapped"))?;
    let focus = in_focus(fields_of(driver, &after.xml), true)?;
    if is_meant(&focus, &before, point, tapped) {
        Ok(focus)
    } else {
        Err(StepFailure::WrongFocus(focus.field.line.into_iter().collect()).into())
    }
}

fn named_field(driver: &Driver, screen: &Screen, name: &str) -> Result<(Point, String), StepFailure> {
    let format = driver.job.format;
    let is_field_row = |row: &Row| row.point().is_some() && is_field(&screen.nodes[row.node]);
    let resolution = resolve_among(screen, name, is_field_row);
    if matches!(resolution, Resolution::Missing { .. })
        && let Ok((_, line)) = place(screen, resolve(screen, name), format)
    {
        return Err(StepFailure::NotAField(vec![line]));
    }
    place(screen, resolution, format)
}

fn in_focus(fields: Fields, was_tapped: bool) -> Result<Focus, StepFailure> {
    match fields.focused().cloned() {
        Some(field) => Ok(Focus { field, fields, was_tapped }),
        None => Err(StepFailure::NoFocus(fields.lines())),
    }
}

/// Whether the focused field is the one that the tap at `point`, on a row with the bounds `tapped`, was
/// for. That may be a new one: a search box often opens a page with the real field.
fn is_meant(focus: &Focus, before: &Fields, point: Point, tapped: Rect) -> bool {
    let target = before.at(point);
    if let Some(same) = target.and_then(|target| focus.fields.counterpart(target, before)) {
        return same.is_focused;
    }
    before.counterpart(&focus.field, &focus.fields).is_none_or(|earlier| {
        tapped.contains(earlier.bounds.centre()) || (target.is_none() && !earlier.is_focused)
    })
}
