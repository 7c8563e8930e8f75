//! Finds the rectangles that overlap an area, without looking at all of them.
//!
//! Neighbours in a view tree are neighbours on screen, so boxes around runs of the list prune as well as
//! an R-tree's would. Unlike an R-tree, this keeps the list's order, and can start from any place in it.

use crate::geometry::Rect;
use std::cell::Cell;
use std::ops::Range;

/// A typical screen's controls are one or two runs.
const RUN_BITS: usize = 4;
const RUN: usize = 1 << RUN_BITS;

/// The comparisons that searches may still make.
pub struct Fuel(Cell<usize>);

impl Fuel {
    pub fn new(amount: usize) -> Fuel {
        Fuel(Cell::new(amount))
    }

    pub fn add(&self, amount: usize) {
        self.0.set(self.0.get().saturating_add(amount));
    }

    fn burn(&self, amount: usize) -> Result<(), OutOfFuel> {
        self.0.get().checked_sub(amount).map(|left| self.0.set(left)).ok_or(OutOfFuel)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OutOfFuel;

pub struct Overlaps {
    /// The rectangles, then the box around each run of them, then around each run of those.
    levels: Vec<Vec<Rect>>,
}

impl Overlaps {
    pub fn new(rects: Vec<Rect>) -> Overlaps {
        let mut levels = vec![rects];
        while let Some(level) = levels.last().filter(|level| level.len() > RUN) {
            levels.push(level.chunks(RUN).map(|run| run.iter().copied().fold(run[0], Rect::union)).collect());
        }
        Overlaps { levels }
    }

    /// The first rectangle in `range` that overlaps `area` and whose position `accepts` takes.
    pub fn find(
        &self,
        area: Rect,
        range: Range<usize>,
        fuel: &Fuel,
        accepts: impl Fn(usize) -> bool,
    ) -> Result<Option<Rect>, OutOfFuel> {
        let rects = &self.levels[0];
        let mut at = range.start;
        while at < range.end {
            let is_clear = |&level: &usize| !self.levels[level][at >> (level * RUN_BITS)].overlaps(area);
            let clear_levels = (1..self.levels.len()).take_while(is_clear).count();
            let end = (at | ((RUN << (clear_levels.saturating_sub(1) * RUN_BITS)) - 1)) + 1;
            if clear_levels == 0 {
                let found =
                    (at..end.min(range.end)).find(|&index| rects[index].overlaps(area) && accepts(index));
                fuel.burn(found.unwrap_or(end) + 1 - at)?;
                if let Some(index) = found {
                    return Ok(Some(rects[index]));
                }
            } else {
                fuel.burn(1)?;
            }
            at = end;
        }
        Ok(None)
    }
}
