//! What changed between two listings, in a form from which the new one follows exactly.
//!
//! Read from the top of the earlier listing, never going back:
//! - `-line` removes the next such line;
//! - `+row` replaces the next row with the same point, if there is one;
//! - any other `+line` goes after the change before it, or at the very end if there was none.

use super::cells::{Format, push_point};
use super::listing::listing;
use crate::screen::Screen;
use rustc_hash::FxHashMap;

/// What a diff needs of a screen. It outlives the dump, so that two large ones are never held at once.
pub struct View {
    listing: String,
    /// `None` if the dump is faulty.
    app: Option<String>,
    /// For each row's point, the strings that its label cuts, whole.
    uncut: FxHashMap<String, String>,
}

impl View {
    pub fn of(screen: &Screen, format: Format) -> View {
        let mut uncut: FxHashMap<String, String> = FxHashMap::default();
        for row in &screen.rows {
            for phrase in row.label.iter().map(|index| screen.phrase(index)).filter(|it| it.brief().has_more)
            {
                let mut point = String::new();
                push_point(&mut point, row.point());
                uncut.entry(point).or_default().push_str(&phrase.text);
            }
        }
        View {
            listing: listing(screen, format),
            app: screen.flaw.is_none().then(|| screen.package().into()),
            uncut,
        }
    }
}

#[derive(Clone, Copy)]
enum Change<'a> {
    Remove(&'a str),
    Add(&'a str),
}

/// How a line of one listing relates to the other.
#[derive(Clone, Copy)]
enum Step<'a> {
    Keep(&'a str),
    Replace(&'a str),
    Remove(&'a str),
    Insert(&'a str),
}

/// A listing's lines, and the last place of each identity.
struct Lines<'a> {
    all: Vec<&'a str>,
    last: FxHashMap<&'a str, usize>,
}

impl<'a> Lines<'a> {
    fn of(listing: &'a str) -> Lines<'a> {
        let all: Vec<&str> = listing.split('\n').collect();
        Lines { last: all.iter().map(|line| identity(line)).zip(0..).collect(), all }
    }

    /// How far after `from` the last line like `line` is.
    fn distance(&self, line: &str, from: usize) -> Option<usize> {
        self.last.get(identity(line))?.checked_sub(from)
    }
}

pub fn diff(before: Option<View>, after: View) -> String {
    let base = before.filter(|before| before.app.is_some() && before.app == after.app);
    base.and_then(|base| difference(&base, &after)).unwrap_or(after.listing)
}

/// `None` when the new listing itself is the better thing to send.
fn difference(before: &View, after: &View) -> Option<String> {
    if before.listing == after.listing && before.uncut == after.uncut {
        return Some("# unchanged".into());
    }
    let (old, new) = (Lines::of(&before.listing), Lines::of(&after.listing));
    let mut steps = align(&old, &new);
    // A row that changed only past the cut is stated again, or an agent would think that its typing was lost.
    let is_touched = |line: &str| {
        line.contains('…') && point_of(line).is_some_and(|at| before.uncut.get(at) != after.uncut.get(at))
    };
    for step in &mut steps {
        if let Step::Keep(line) = *step
            && is_touched(line)
        {
            *step = Step::Replace(line);
        }
    }
    let changes = changes(steps);
    let mut out = String::from("# changed");
    for change in &changes {
        out.extend(match *change {
            Change::Remove(line) => ["\n-", line],
            Change::Add(line) => ["\n+", line],
        });
    }
    // Twin lines, or rows that share a point, can make a diff mean something else than was meant.
    (out.chars().count() < after.listing.chars().count() && apply(&old, &changes)? == new.all).then_some(out)
}

/// Screen text never starts this way: it would be in quotes.
fn point_of(line: &str) -> Option<&str> {
    let point = line.split(' ').next()?;
    let (x, y) = point.split_once(',')?;
    [x, y]
        .iter()
        .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(point)
}

/// A row is the same row for as long as its point is.
fn identity(line: &str) -> &str {
    point_of(line).unwrap_or(line)
}

/// Identities are nearly all distinct, so one greedy pass aligns them as well as Myers' algorithm would,
/// and stays linear when everything has changed.
fn align<'a>(old: &Lines<'a>, new: &Lines<'a>) -> Vec<Step<'a>> {
    let mut steps = Vec::with_capacity(old.all.len() + new.all.len());
    let (mut i, mut j) = (0, 0);
    loop {
        let step = match (old.all.get(i).copied(), new.all.get(j).copied()) {
            (None, None) => return steps,
            (Some(gone), None) => Step::Remove(gone),
            (None, Some(come)) => Step::Insert(come),
            (Some(gone), Some(come)) if gone == come => Step::Keep(come),
            (Some(gone), Some(come)) if identity(gone) == identity(come) => Step::Replace(come),
            (Some(gone), Some(come)) => match (new.distance(gone, j), old.distance(come, i)) {
                // Nothing can be put before the first line but by removing that.
                (Some(returns_in), waits_for)
                    if i > 0 && waits_for.is_none_or(|lines| lines > returns_in) =>
                {
                    Step::Insert(come)
                }
                _ => Step::Remove(gone),
            },
        };
        i += usize::from(!matches!(step, Step::Insert(_)));
        j += usize::from(!matches!(step, Step::Remove(_)));
        steps.push(step);
    }
}

fn changes(mut steps: Vec<Step>) -> Vec<Change> {
    let mut changes = Vec::new();
    let last_old = steps.iter().rposition(|step| !matches!(step, Step::Insert(_))).unwrap_or(0);
    if matches!(steps[last_old], Step::Keep(_)) {
        let appended = steps.split_off(last_old + 1);
        changes.extend(
            appended.iter().filter_map(|&step| {
                if let Step::Insert(line) = step { Some(Change::Add(line)) } else { None }
            }),
        );
    }
    for (index, &step) in steps.iter().enumerate() {
        match step {
            // An insertion is placed by stating the line before it again.
            Step::Keep(line) if matches!(steps.get(index + 1), Some(Step::Insert(_))) => {
                changes.extend(point_of(line).is_none().then_some(Change::Remove(line)));
                changes.push(Change::Add(line));
            }
            Step::Keep(_) => {}
            Step::Remove(line) => changes.push(Change::Remove(line)),
            Step::Replace(line) | Step::Insert(line) => changes.push(Change::Add(line)),
        }
    }
    changes
}

fn apply<'a>(old: &Lines<'a>, changes: &[Change<'a>]) -> Option<Vec<&'a str>> {
    let (mut lines, mut appended) = (Vec::with_capacity(old.all.len()), Vec::new());
    let mut next = 0;
    for &change in changes {
        let mut rest = old.all[next..].iter();
        let skipped = match change {
            Change::Remove(line) => Some(rest.position(|&old| old == line)?),
            Change::Add(line) if point_of(line).is_some() && old.distance(line, next).is_some() => {
                rest.position(|old| identity(old) == identity(line))
            }
            Change::Add(_) => None,
        };
        if let Some(skipped) = skipped {
            lines.extend(&old.all[next..next + skipped]);
            next += skipped + 1;
        }
        if let Change::Add(line) = change {
            if next == 0 { &mut appended } else { &mut lines }.push(line);
        }
    }
    lines.extend(old.all[next..].iter().chain(&appended));
    Some(lines)
}
