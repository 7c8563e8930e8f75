//! What changed between two listings.
//!
//! A `- ` line removes the next such line of the earlier listing, and the `+ ` lines after it go in its
//! place. `+ ` lines that come before any `- ` go at the end. So the two together give the new listing
//! exactly, order included, with no line numbers for a model to count.

use rustc_hash::FxHashMap;
use std::ops::Range;

/// Lines of the earlier listing, and those of the new one that replace them.
struct Hunk {
    old: Range<usize>,
    new: Range<usize>,
}

/// `None` when the new listing itself is the better thing to send.
pub fn diff(before: &str, after: &str) -> Option<String> {
    if before == after {
        return Some("# unchanged".into());
    }
    let (old, new): (Vec<&str>, Vec<&str>) = (before.split('\n').collect(), after.split('\n').collect());
    let mut hunks = hunks(&old, &new);
    let mut out = String::from("# changed");
    if let Some(appended) = hunks.pop_if(|hunk| hunk.old.start == old.len()) {
        push_lines(&mut out, "+", &new[appended.new]);
    }
    let mut done = 0;
    for hunk in hunks {
        let Hunk { old: removed, new: added } = anchored(hunk, &old, done);
        // With a twin among the lines that stay, the `-` line would remove the wrong one.
        if removed.start < done || old[done..removed.start].contains(&old[removed.start]) {
            return None;
        }
        done = removed.end;
        push_lines(&mut out, "-", &old[removed]);
        push_lines(&mut out, "+", &new[added]);
    }
    (out.len() < after.len() && out.chars().count() < after.chars().count()).then_some(out)
}

/// An insertion has no `-` line to place it, so it takes in the shorter of the lines beside it.
fn anchored(Hunk { old: removed, new: added }: Hunk, old: &[&str], done: usize) -> Hunk {
    let at = removed.start;
    if !removed.is_empty() {
        Hunk { old: removed, new: added }
    } else if at > done && old[at - 1].len() <= old[at].len() {
        Hunk { old: at - 1..at, new: added.start - 1..added.end }
    } else {
        Hunk { old: at..at + 1, new: added.start..added.end + 1 }
    }
}

/// Lines are nearly all distinct, since rows carry their points, so one greedy pass aligns them as well
/// as Myers' algorithm would, and stays linear when everything has changed.
fn hunks(old: &[&str], new: &[&str]) -> Vec<Hunk> {
    let (in_old, in_new) = (last_positions(old), last_positions(new));
    let distance = |positions: &FxHashMap<&str, usize>, line: &str, from: usize| {
        positions.get(line).and_then(|at| at.checked_sub(from))
    };
    let mut hunks: Vec<Hunk> = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < old.len() || j < new.len() {
        let is_removal = match (old.get(i), new.get(j)) {
            (Some(gone), Some(come)) if gone == come => {
                (i, j) = (i + 1, j + 1);
                continue;
            }
            (Some(gone), Some(come)) => match (distance(&in_new, gone, j), distance(&in_old, come, i)) {
                (Some(returns_in), Some(waits_for)) => waits_for <= returns_in,
                (returns_in, _) => returns_in.is_none(),
            },
            (gone, _) => gone.is_some(),
        };
        let joined = hunks.pop_if(|last| last.old.end == i && last.new.end == j);
        let (old_start, new_start) = joined.map_or((i, j), |last| (last.old.start, last.new.start));
        (i, j) = if is_removal { (i + 1, j) } else { (i, j + 1) };
        hunks.push(Hunk { old: old_start..i, new: new_start..j });
    }
    hunks
}

fn last_positions<'a>(lines: &[&'a str]) -> FxHashMap<&'a str, usize> {
    lines.iter().copied().zip(0..).collect()
}

fn push_lines(out: &mut String, sign: &str, lines: &[&str]) {
    lines.iter().for_each(|line| out.extend(["\n", sign, " ", line]));
}
