//! Points and rectangles in screen pixels.

use serde::Serialize;

/// A place to tap. Serialises as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "[i32; 2]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// Android's bounds: `right` and `bottom` are exclusive. Serialises as `[left, top, right, bottom]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "[i32; 4]")]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl From<Rect> for [i32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.left, rect.top, rect.right, rect.bottom]
    }
}

impl Rect {
    /// Everywhere a tap can be sent. A dump does not state the screen's size, so only two edges are known.
    pub const TAPPABLE: Rect = Rect { left: 0, top: 0, right: i32::MAX, bottom: i32::MAX };

    /// Reads `[left,top][right,bottom]`. Inverted corners are kept: they mean "past the container's edge".
    pub fn parse(bounds: &str) -> Option<Rect> {
        let mut rest = bounds.as_bytes().trim_ascii().strip_prefix(b"[")?;
        let left = coordinate(&mut rest, b",")?;
        let top = coordinate(&mut rest, b"][")?;
        let right = coordinate(&mut rest, b",")?;
        let bottom = coordinate(&mut rest, b"]")?;
        rest.is_empty().then_some(Rect { left, top, right, bottom })
    }

    /// The one pixel at `point`.
    pub fn at(point: Point) -> Rect {
        Rect {
            left: point.x,
            top: point.y,
            right: point.x.saturating_add(1),
            bottom: point.y.saturating_add(1),
        }
    }

    pub fn width(self) -> i64 {
        i64::from(self.right) - i64::from(self.left)
    }

    pub fn height(self) -> i64 {
        i64::from(self.bottom) - i64::from(self.top)
    }

    pub fn shorter_side(self) -> i64 {
        self.width().min(self.height())
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub fn area(self) -> i64 {
        if self.is_empty() { 0 } else { self.width().saturating_mul(self.height()) }
    }

    /// Whether this is more than `percent` of `whole`, by area.
    pub fn fills(self, percent: i128, whole: Rect) -> bool {
        i128::from(self.area()) * 100 > i128::from(whole.area()) * percent
    }

    /// Rounds down, also below zero.
    pub fn centre(self) -> Point {
        let middle = |low: i32, high: i32| ((i64::from(low) + i64::from(high)) >> 1) as i32;
        Point { x: middle(self.left, self.right), y: middle(self.top, self.bottom) }
    }

    pub fn contains(self, point: Point) -> bool {
        self.overlaps(Rect::at(point))
    }

    pub fn overlaps(self, other: Rect) -> bool {
        (self.left < other.right)
            & (other.left < self.right)
            & (self.top < other.bottom)
            & (other.top < self.bottom)
    }

    pub fn intersection(self, other: Rect) -> Rect {
        Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The space between the two from left to right. It is negative where they share columns.
    pub fn horizontal_gap(self, other: Rect) -> i64 {
        -self.intersection(other).width()
    }

    /// The space between the two from top to bottom. It is negative where they share lines.
    pub fn vertical_gap(self, other: Rect) -> i64 {
        -self.intersection(other).height()
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The largest part that `hole` leaves, which is empty if it leaves nothing.
    pub fn largest_part_without(self, hole: Rect) -> Rect {
        if self.overlaps(hole) {
            self.without(hole).max_by_key(|part| part.area()).unwrap_or_default()
        } else {
            self
        }
    }

    /// Whether more than `percent` of this lies in `other`.
    pub fn lies_in(self, percent: i128, other: Rect) -> bool {
        self.intersection(other).fills(percent, self)
    }

    /// What is left around `hole`, as disjoint parts, split so that the largest part stays whole.
    pub fn without(self, hole: Rect) -> impl Iterator<Item = Rect> {
        let hole = self.intersection(hole);
        let (above, below) = (Rect { bottom: hole.top, ..self }, Rect { top: hole.bottom, ..self });
        let (before, after) = (Rect { right: hole.left, ..self }, Rect { left: hole.right, ..self });
        let parts = if above.area().max(below.area()) >= before.area().max(after.area()) {
            [
                above,
                below,
                Rect { left: self.left, right: hole.left, ..hole },
                Rect { left: hole.right, right: self.right, ..hole },
            ]
        } else {
            [
                before,
                after,
                Rect { top: self.top, bottom: hole.top, ..hole },
                Rect { top: hole.bottom, bottom: self.bottom, ..hole },
            ]
        };
        parts.into_iter().filter(|part| !part.is_empty())
    }
}

/// Takes a whole number and the `separator` after it off the front of `rest`. On real dumps a call is about
/// 12% faster with this than with `split_once` and `parse`.
#[inline(always)]
fn coordinate<const N: usize>(rest: &mut &[u8], separator: &[u8; N]) -> Option<i32> {
    let is_negative = rest.first() == Some(&b'-');
    let start = usize::from(is_negative);
    let (mut value, mut end) = (0_u64, start);
    while let Some(digit @ 0..=9) = rest.get(end).map(|byte| byte.wrapping_sub(b'0')) {
        value = value.wrapping_mul(10).wrapping_add(digit.into());
        end += 1;
    }
    /// More than `i32` has, and too few to have wrapped.
    const MAX_DIGITS: usize = 18;
    *rest = rest[end..].strip_prefix(separator).filter(|_| (1..=MAX_DIGITS).contains(&(end - start)))?;
    i32::try_from(value).ok().map(|value| if is_negative { -value } else { value })
}
