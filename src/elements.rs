//! AppAgent's element list. Its users file notes under these ids, so they match its own exactly.

use crate::dump::{Limit, Marks, Node, Nodes};
use crate::geometry::Point;
use crate::text::decode_entities;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::borrow::Cow;

pub const DEFAULT_ATTRIBUTE: &str = "clickable";
pub const DEFAULT_MIN_DISTANCE: f64 = 30.0;
/// A description of this many code points or more stays out of an id.
const LONG_DESCRIPTION: usize = 20;

#[derive(Serialize)]
pub struct Element<'a> {
    uid: String,
    bbox: [[i32; 2]; 2],
    attrib: &'a str,
}

pub fn elements<'a>(
    nodes: &Nodes,
    (attrib, mark): (&'a str, Marks),
    add_index: bool,
    min_distance: f64,
) -> Result<Vec<Element<'a>>, Limit> {
    let mut room = Limit::MAX_BYTES;
    let mut taken = Spacing::new(min_distance);
    let chosen =
        nodes.iter().filter(|node| node.is(mark) && node.has_bounds && taken.try_add(node.bounds.centre()));
    chosen
        .map(|node| {
            let mut uid = String::with_capacity(128);
            if let Some(parent) = node.parent {
                push_own_id(&mut uid, &nodes[parent]);
                uid.push('_');
            }
            push_own_id(&mut uid, node);
            if add_index && !node.index.is_empty() {
                uid.extend(["_", &value(node.index)]);
            }
            room = room.checked_sub(uid.len()).ok_or(Limit::Ids)?;
            let bounds = node.bounds;
            Ok(Element { uid, bbox: [[bounds.left, bounds.top], [bounds.right, bounds.bottom]], attrib })
        })
        .collect()
}

fn push_own_id(uid: &mut String, node: &Node) {
    if node.id.is_empty() {
        uid.push_str(&value(node.class));
        for side in [node.bounds.width(), node.bounds.height()] {
            uid.extend(["_", itoa::Buffer::new().format(side)]);
        }
    } else {
        for part in value(node.id).split_inclusive([':', '/']) {
            uid.extend(
                part.strip_suffix(':')
                    .map(|name| [name, "."])
                    .or(part.strip_suffix('/').map(|name| [name, "_"]))
                    .unwrap_or([part, ""]),
            );
        }
    }
    /// More than a pair of entities takes, so this much of the XML is enough to count by.
    const BYTES_PER_CHAR: usize = 32;
    let raw = node.description;
    let description = value(&raw[..raw.floor_char_boundary(LONG_DESCRIPTION * BYTES_PER_CHAR)]);
    if !description.is_empty() && description.chars().nth(LONG_DESCRIPTION - 1).is_none() {
        uid.push('_');
        uid.extend(
            description
                .chars()
                .filter(|&char| char != ' ')
                .map(|char| if matches!(char, '/' | ':') { '_' } else { char }),
        );
    }
}

/// An attribute as an XML parser gives it: a literal line break or tab is a space, an escaped one is kept.
fn value(raw: &str) -> Cow<'_, str> {
    if memchr::memchr3(b'\t', b'\n', b'\r', raw.as_bytes()).is_none() {
        return decode_entities(raw);
    }
    decode_entities(&raw.replace("\r\n", " ").replace(['\t', '\n', '\r'], " ")).into_owned().into()
}

/// Points that are more than a distance apart, in a grid whose cells can each hold only a few.
struct Spacing {
    distance: f64,
    /// Each cell's latest point, as an index into `points`.
    cells: FxHashMap<(i64, i64), usize>,
    /// Each point, and the one before it in its cell.
    points: Vec<(Point, Option<usize>)>,
}

impl Spacing {
    fn new(distance: f64) -> Spacing {
        Spacing { distance, cells: FxHashMap::default(), points: Vec::new() }
    }

    /// Returns whether `point` was far enough from the others to be added.
    fn try_add(&mut self, point: Point) -> bool {
        let reach = self.distance as i64;
        let cell = |coordinate: i32, offset: i64| (i64::from(coordinate) + offset).div_euclid(2 * reach + 1);
        let is_near = |other: Point| {
            let (dx, dy) = (f64::from(other.x) - f64::from(point.x), f64::from(other.y) - f64::from(point.y));
            (dx * dx + dy * dy).sqrt() <= self.distance
        };
        for column in cell(point.x, -reach)..=cell(point.x, reach) {
            for row in cell(point.y, -reach)..=cell(point.y, reach) {
                let mut in_cell = std::iter::successors(self.cells.get(&(column, row)).copied(), |&index| {
                    self.points[index].1
                });
                if in_cell.any(|index| is_near(self.points[index].0)) {
                    return false;
                }
            }
        }
        let earlier = self.cells.insert((cell(point.x, 0), cell(point.y, 0)), self.points.len());
        self.points.push((point, earlier));
        true
    }
}
