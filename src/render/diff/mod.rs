//! What changed between two screens. [`lines`] tells the changes to the list, and [`beyond`] those that the
//! list has no room for.

mod beyond;
mod lines;

use super::cells::Format;
use super::listing::Listing;
use crate::screen::Screen;
use beyond::Details;
use lines::Lines;

/// In percent of the list's cost. A diff is harder to read, so it has to be clearly cheaper.
const WORTH_A_DIFF: usize = 80;

/// What a diff needs of a screen. It outlives the dump, so that two large ones are never held at once.
pub struct View {
    lines: Lines,
    /// `None` if the dump is faulty.
    app: Option<String>,
    details: Details,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Diff {
    Unchanged,
    /// Text that makes sense only after the earlier list.
    Changed(String),
    /// The new list.
    Whole(String),
}

impl Diff {
    pub fn into_text(self) -> String {
        match self {
            Diff::Unchanged => "# unchanged".into(),
            Diff::Changed(text) | Diff::Whole(text) => text,
        }
    }
}

impl View {
    pub fn of(screen: &Screen, format: Format) -> View {
        let listing = Listing::of(screen, format);
        View {
            details: Details::of(screen, &listing),
            lines: Lines::new(listing.text, &listing.points),
            app: screen.flaw.is_none().then(|| screen.package().into()),
        }
    }

    /// Whether nothing that a person can see differs.
    pub fn is_same_screen(&self, other: &View) -> bool {
        self.app == other.app && self.lines.text() == other.lines.text() && self.details == other.details
    }
}

pub fn diff(before: Option<&View>, after: &View) -> Diff {
    let list = after.lines.text();
    let Some(before) = before.filter(|before| before.app.is_some() && before.app == after.app) else {
        return Diff::Whole(list.into());
    };
    if before.is_same_screen(after) {
        return Diff::Unchanged;
    }
    let changes = lines::changes(&before.lines, &after.lines);
    let beyond = |is_same_page: bool| {
        beyond::changes(&before.details, &after.details, is_same_page, before.lines.text() == list)
    };
    match changes {
        Some(changes) if cost(&changes) * 100 < cost(list) * WORTH_A_DIFF => {
            Diff::Changed(format!("# changed{changes}{}", beyond(true)))
        }
        _ => Diff::Whole(format!("{list}{}", beyond(lines::are_mostly_kept(&before.lines, &after.lines)))),
    }
}

/// Roughly in tokens: a line's break, sign and point cost about as much as sixteen bytes of its words.
fn cost(text: &str) -> usize {
    text.len() / 4 + text.lines().count() * 4
}
