//! Sorts a dump's windows into the app's, the keyboard and the system bars.

use crate::dump::{Dump, KeyboardCover, Marks, Node, Nodes, Window};
use crate::geometry::Rect;
use crate::index::NodeId;
use rustc_hash::FxHashSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Shown,
    Keyboard,
    Bar,
}

/// A window, with what the rules need to know about it.
#[derive(Clone, Debug)]
pub struct Pane {
    pub nodes: Range<NodeId>,
    pub role: Role,
    /// Where it takes taps.
    pub bounds: Rect,
    /// Higher is on top. Equal layers prove nothing.
    pub layer: i32,
    pub display: i32,
    /// The system or a service draws it over apps, as it does a toast or an agent's status line.
    pub is_overlay: bool,
}

/// In document order.
pub struct Panes {
    pub all: Vec<Pane>,
    keyboard: Option<usize>,
}

impl Panes {
    pub fn of(dump: &Dump) -> Panes {
        let mut ids = FxHashSet::default();
        let is_first = |window: &&Window| {
            window.frame.and_then(|frame| frame.id).is_none_or(|id| ids.insert((window.display, id)))
        };
        let windows: Vec<&Window> = dump.windows.iter().filter(is_first).collect();
        let role = |window: &Window| {
            if windows.len() == 1 { Role::Shown } else { role_of(window, &dump.nodes[window.nodes.clone()]) }
        };
        let mut all: Vec<Pane> = windows.iter().map(|window| pane(dump, window, role(window))).collect();
        // A keyboard's own settings page, or a bar, is then what there is to act on.
        for role in [Role::Keyboard, Role::Bar] {
            if all.iter().all(|pane| pane.role != Role::Shown || pane.nodes.is_empty()) {
                for (slot, window) in all.iter_mut().zip(&windows).filter(|(pane, _)| pane.role == role) {
                    *slot = pane(dump, window, Role::Shown);
                }
            }
        }
        if let Some(KeyboardCover::Frame(bounds)) = dump.keyboard {
            let end = dump.nodes.next_idx();
            all.push(Pane {
                nodes: end..end,
                role: Role::Keyboard,
                bounds,
                layer: i32::MAX,
                display: 0,
                is_overlay: false,
            });
        }
        let keyboard = all.iter().position(|pane| pane.role == Role::Keyboard && !pane.bounds.is_empty());
        Panes { all, keyboard }
    }

    pub fn shown(&self) -> impl Iterator<Item = &Pane> {
        self.all.iter().filter(|pane| pane.role == Role::Shown && !pane.nodes.is_empty())
    }

    pub fn keyboard(&self) -> Option<&Pane> {
        self.keyboard.map(|index| &self.all[index])
    }

    /// The pane of a node that is in one.
    pub fn around(&self, node: NodeId) -> &Pane {
        &self.all[self.all.partition_point(|pane| pane.nodes.end <= node)]
    }

    /// The keyboard, if it is above the window of `node`.
    pub fn keyboard_over(&self, node: NodeId) -> Option<&Pane> {
        self.keyboard().filter(|keyboard| {
            let pane = self.around(node);
            keyboard.display == pane.display && keyboard.layer > pane.layer
        })
    }
}

fn pane(dump: &Dump, window: &Window, role: Role) -> Pane {
    let nodes = &dump.nodes[window.nodes.clone()];
    let frame = window.frame.unwrap_or_default();
    let bounds = frame
        .bounds
        .unwrap_or_else(|| if role == Role::Keyboard { keys_bounds(nodes) } else { root_bounds(nodes) });
    let layer = frame.layer.unwrap_or(if role == Role::Keyboard { i32::MAX } else { 0 });
    let is_overlay = frame.is_overlay || frame.is_system;
    Pane { nodes: window.nodes.clone(), role, bounds, layer, display: window.display, is_overlay }
}

fn root_bounds(nodes: &Nodes) -> Rect {
    nodes.first().map(|root| root.bounds).unwrap_or_default()
}

/// A keyboard's root often spans the screen, though only the part from its first key down is there.
fn keys_bounds(nodes: &Nodes) -> Rect {
    let is_key =
        |node: &&Node| node.is(Marks::CLICKABLE) || node.is(Marks::LONG_CLICKABLE) || node.has_text();
    let keys = nodes.iter().filter(|node| node.is_visible()).filter(is_key).map(|key| key.bounds.top).min();
    let input_area = || nodes.iter().find(|node| node.id == INPUT_AREA).map(|area| area.bounds.top);
    let root = root_bounds(nodes);
    match keys.or_else(input_area) {
        Some(top) => Rect { top, ..root },
        None if root.top > 0 => root,
        None => Rect::default(),
    }
}

/// Android's own layout for every keyboard holds this.
const INPUT_AREA: &str = "android:id/inputArea";

/// Parts of the package names that keyboards go by.
const KEYBOARD_WORDS: [&str; 10] = [
    "inputmethod",
    "keyboard",
    "honeyboard",
    "florisboard",
    "swiftkey",
    "baidu.input",
    "wetype",
    "pinyin",
    "fcitx",
    ".trime",
];

fn role_of(window: &Window, nodes: &Nodes) -> Role {
    let package = nodes.first().map_or("", |root| root.package);
    let frame = window.frame.unwrap_or_default();
    let is_keyboard = || {
        let package = package.to_ascii_lowercase();
        let has_its_name = KEYBOARD_WORDS.iter().any(|word| package.contains(word))
            || package.split('.').any(|part| part == "ime");
        (has_its_name && !starts_high(nodes)) || nodes.iter().any(|node| node.id == INPUT_AREA)
    };
    if frame.is_keyboard || (window.frame.is_none() && is_keyboard()) {
        Role::Keyboard
    } else if (frame.is_system || package == "com.android.systemui")
        && is_strip(frame.bounds.unwrap_or(root_bounds(nodes)))
    {
        Role::Bar
    } else {
        Role::Shown
    }
}

/// Whether a window that spans the screen has keys in its top quarter, as an app does and a keyboard does not.
fn starts_high(nodes: &Nodes) -> bool {
    let (root, keys) = (root_bounds(nodes), keys_bounds(nodes));
    root.top <= 0 && !keys.is_empty() && i64::from(keys.top) * 4 < root.height()
}

/// Whether `bounds` runs along a whole edge, as a bar does and a shade, a notification or a dialog does not.
fn is_strip(bounds: Rect) -> bool {
    /// The thickest bars, 48 dp on a 320 dp screen, are 6.7 times as long as they are thick.
    const MIN_ASPECT: i64 = 6;
    (bounds.left <= 0 && bounds.width() >= MIN_ASPECT * bounds.height())
        || (bounds.top <= 0 && bounds.height() >= MIN_ASPECT * bounds.width())
}
