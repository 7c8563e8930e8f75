//! The changes from which one list follows exactly from another.
//!
//! A reader goes down the earlier list from its top, never going back:
//! - `# after line` moves past the next such line, where a row is given by its point and a long line is cut;
//! - `-line` removes the next such line;
//! - `+row` replaces the next row with the same point, if there is one;
//! - any other `+line` goes in where the reader is.

use crate::geometry::Point;
use crate::text::{cut, is_value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// Enough of a line to know it by.
const ANCHOR_CHARS: usize = 30;
/// Where more `# after` lines than this are needed to tell equal lines apart, the whole list is clearer.
const MAX_ANCHORS: usize = 3;

#[derive(PartialEq, Eq)]
pub struct Lines {
    text: String,
    all: Vec<(Range<usize>, Option<Point>)>,
}

/// A row is the same row for as long as its point is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity<'a> {
    Row(Point),
    Other(&'a str),
}

impl Lines {
    /// `points` gives the start of each control's line, in order, and its point.
    pub fn new(text: String, points: &[(usize, Point)]) -> Lines {
        let mut points = points.iter().peekable();
        let mut start = 0;
        let spans = text.split_terminator('\n').map(|line| {
            let span = start..start + line.len();
            start = span.end + 1;
            let point = points.next_if(|(at, _)| *at == span.start).map(|&(_, point)| point);
            (span, point)
        });
        Lines { all: spans.collect(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn line(&self, at: usize) -> &str {
        &self.text[self.all[at].0.clone()]
    }

    fn identity(&self, at: usize) -> Identity<'_> {
        self.all[at].1.map_or_else(|| Identity::Other(self.line(at)), Identity::Row)
    }

    /// The last place of each identity in `range`.
    fn last_places(&self, range: Range<usize>) -> FxHashMap<Identity<'_>, usize> {
        range.map(|at| (self.identity(at), at)).collect()
    }

    fn anchor(&self, at: usize) -> String {
        self.all[at]
            .1
            .map_or_else(|| cut(self.line(at), ANCHOR_CHARS).to_string(), |Point { x, y }| format!("{x},{y}"))
    }
}

pub fn are_mostly_kept(old: &Lines, new: &Lines) -> bool {
    let known: FxHashSet<&str> = (0..old.all.len()).map(|at| old.line(at)).collect();
    (0..new.all.len()).filter(|&at| known.contains(new.line(at))).count() * 2 >= new.all.len()
}

/// Each change after a line break. `None` if a reader could take them to mean something else.
pub fn changes(old: &Lines, new: &Lines) -> Option<String> {
    let is_same = |i: usize, j: usize| old.line(i) == new.line(j);
    let shorter = old.all.len().min(new.all.len());
    let head = (0..shorter).take_while(|&at| is_same(at, at)).count();
    let tail =
        (1..=shorter - head).take_while(|back| is_same(old.all.len() - back, new.all.len() - back)).count();
    let (old_end, new_end) = (old.all.len() - tail, new.all.len() - tail);
    let (in_old, in_new) = (old.last_places(head..old.all.len()), new.last_places(head..new_end));
    let mut writer = Writer { old, out: String::new(), reader_at: 0 };
    // Identities are nearly all distinct, so one greedy pass aligns them about as well as Myers' algorithm
    // would, and stays linear when everything has changed.
    let (mut i, mut j) = (head, head);
    while i < old_end || j < new_end {
        if i < old_end && j < new_end && old.identity(i) == new.identity(j) {
            if !is_same(i, j) {
                writer.take(i, '+', new.line(j))?;
            }
            (i, j) = (i + 1, j + 1);
            continue;
        }
        let returns_in = (i < old_end).then(|| in_new.get(&old.identity(i))?.checked_sub(j)).flatten();
        let waits_for = (j < new_end).then(|| in_old.get(&new.identity(j))?.checked_sub(i)).flatten();
        // Of two equal lines that both come again, the one that is replaced in place keeps the rest in step.
        let is_swap = i + 1 < old_end
            && j + 1 < new_end
            && is_same(i + 1, j + 1)
            && old.all[i].1.is_none()
            && new.all[j].1.is_none();
        let is_insertion = i == old_end
            || (j < new_end
                && !is_swap
                && returns_in.is_some_and(|lines| waits_for.is_none_or(|wait| wait > lines)));
        if !is_insertion {
            writer.take(i, '-', old.line(i))?;
            i += 1;
        }
        if is_insertion || is_swap {
            if new.all[j].1.is_some() && waits_for.is_some() {
                return None;
            }
            writer.move_to(i, MAX_ANCHORS)?;
            writer.out.extend(["\n+", new.line(j)]);
            j += 1;
        }
    }
    Some(writer.out)
}

/// Writes changes, and follows where in the earlier list they leave the reader.
struct Writer<'a> {
    old: &'a Lines,
    out: String,
    reader_at: usize,
}

impl Writer<'_> {
    /// Removes or replaces the line at `at`. A bare value is placed by the line before it, which is its label.
    fn take(&mut self, at: usize, sign: char, line: &str) -> Option<()> {
        let identity = self.old.identity(at);
        let has_earlier_twin = (self.reader_at..at).any(|earlier| self.old.identity(earlier) == identity);
        if has_earlier_twin || matches!(identity, Identity::Other(text) if is_value(text)) {
            self.move_to(at, MAX_ANCHORS)?;
        }
        self.out.extend(['\n', sign]);
        self.out.push_str(line);
        self.reader_at = at + 1;
        Some(())
    }

    /// Brings the reader to just before the line at `at`.
    fn move_to(&mut self, at: usize, max_anchors: usize) -> Option<()> {
        if self.reader_at == at {
            return Some(());
        }
        let anchor = self.old.anchor(at - 1);
        let start = anchor.strip_suffix('…');
        let is_taken_for_it = |earlier: usize| {
            self.old.anchor(earlier) == anchor
                || start.is_some_and(|start| self.old.line(earlier).starts_with(start))
        };
        if (self.reader_at..at - 1).any(is_taken_for_it) {
            self.move_to(at - 1, max_anchors.checked_sub(1).filter(|&left| left > 0)?)?;
        }
        self.out.extend(["\n# after ", &anchor]);
        self.reader_at = at;
        Some(())
    }
}
