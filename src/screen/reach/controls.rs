//! Finds the nodes that a tap acts on, including those that Android does not mark.

use super::panes::{Pane, Panes};
use crate::class::Widget;
use crate::dump::{Marks, Node, Nodes, ancestors, children};
use crate::index::{NodeId, each};
use crate::screen::page::{PAGE_SIDE, fills_most_of};
use oxc_index::{IndexVec, index_vec};

/// One item holds no more than a title and a summary.
const ITEM_STRINGS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Clickable, long-clickable, a field or a slider: it takes the tap itself.
    Marked,
    /// A switch or check box that no row speaks for.
    LoneToggle,
    /// Android takes `clickable` off the tab that is open.
    CurrentTab,
    /// Its ListView or GridView takes the click.
    ListItem,
    /// A Button that listens for touches, or that is disabled and so no longer clickable.
    Button,
    /// A named item of a RecyclerView, which can listen for its items.
    Tile,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub node: NodeId,
    pub origin: Origin,
    /// It fills most of its window, so the passive nodes in it are the screen's and not its own.
    pub is_backdrop: bool,
}

/// In document order.
pub struct Controls {
    pub all: Vec<Control>,
    /// For each node, how many controls come before it.
    before: IndexVec<NodeId, u32>,
}

/// What a node's ancestors mean for it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    /// The nearest control around it, backdrops aside.
    owner: Option<NodeId>,
    is_in_web_view: bool,
    /// Whether its children are list items whether or not they are clickable.
    clicks_items: bool,
}

impl Controls {
    pub fn find(nodes: &Nodes, panes: &Panes) -> Controls {
        let mut all = Vec::with_capacity(nodes.len() / 2);
        let mut inside: IndexVec<NodeId, _> = index_vec![Inherited::default(); nodes.len()];
        for pane in panes.shown() {
            for index in each(pane.nodes.clone()) {
                let node = &nodes[index];
                let around = node.parent.map_or(Inherited::default(), |parent| inside[parent]);
                let mut owner = around.owner;
                if let Some(origin) = origin_of(nodes, index, around) {
                    let is_backdrop = is_backdrop(nodes, index, pane);
                    all.push(Control { node: index, origin, is_backdrop });
                    owner = (!is_backdrop).then_some(index);
                }
                let is_in_web_view = around.is_in_web_view || node.widget == Widget::Web;
                let clicks_items =
                    node.widget == Widget::ItemList && !is_in_web_view && clicks_items(nodes, index);
                inside[index] = Inherited { owner, is_in_web_view, clicks_items };
            }
        }
        let mut before = IndexVec::with_capacity(nodes.len() + 1);
        for (count, end) in
            all.iter().map(|control| control.node.index() + 1).chain([nodes.len() + 1]).enumerate()
        {
            before.resize(end, count as u32);
        }
        Controls { all, before }
    }

    pub fn at(&self, node: NodeId) -> Option<&Control> {
        self.all.get(self.before[node] as usize).filter(|control| control.node == node)
    }

    /// Up to `count` controls on either side of `node` in document order, and its own.
    pub fn near(&self, node: NodeId, count: usize) -> &[Control] {
        let at = self.before[node] as usize;
        &self.all[at.saturating_sub(count)..self.all.len().min(at + count + 1)]
    }

    /// The controls under `node`, at any depth.
    pub fn under(&self, nodes: &Nodes, node: NodeId) -> &[Control] {
        &self.all[self.before[node + 1] as usize..self.before[nodes[node].end] as usize]
    }

    /// The nodes under `control` that no other control lies between, nested controls included.
    pub fn parts<'n>(&'n self, nodes: &'n Nodes, control: NodeId) -> impl Iterator<Item = NodeId> + 'n {
        let within = move |index: NodeId| (index < nodes[control].end).then_some(index);
        std::iter::successors(within(control + 1), move |&index| {
            within(if self.at(index).is_some() { nodes[index].end } else { index + 1 })
        })
    }
}

fn origin_of(nodes: &Nodes, index: NodeId, around: Inherited) -> Option<Origin> {
    let node = &nodes[index];
    let owner = around.owner.map(|owner| &nodes[owner]);
    if !node.is_visible() {
        None
    } else if around.clicks_items && !node.is(Marks::CLICKABLE) && !node.is_not(Marks::ENABLED) {
        Some(Origin::ListItem)
    } else if node.is(Marks::SELECTED) && !node.is(Marks::CLICKABLE) && is_current_tab(nodes, index) {
        Some(Origin::CurrentTab)
    } else if node.takes_taps() {
        Some(Origin::Marked)
    } else if node.is_toggle() && owner.is_none() {
        Some(Origin::LoneToggle)
    } else if is_unmarked_button(nodes, index, owner) {
        Some(Origin::Button)
    } else if owner.is_none() && is_tile(nodes, index) {
        Some(Origin::Tile)
    } else {
        None
    }
}

/// In another control, a Button is that control's face, unless it is disabled and plainly a part of it.
fn is_unmarked_button(nodes: &Nodes, index: NodeId, owner: Option<&Node>) -> bool {
    /// In percent, by area.
    const MOST_OF_OWNER: i128 = 50;
    let node = &nodes[index];
    let is_disabled = node.is_not(Marks::ENABLED);
    // Compose and React Native leave a disabled view around a caption. A disabled form has more in it.
    let is_disabled_face = || {
        let is_first_disabled = node.parent.is_some_and(|parent| !nodes[parent].is_not(Marks::ENABLED));
        let captions = parts_of(nodes, index).filter(|part| part.has_text()).count();
        (node.is(Marks::FOCUSABLE) && node.has_text())
            || (is_first_disabled && (1..=ITEM_STRINGS).contains(&captions))
    };
    let is_button =
        node.widget == Widget::Button || (is_disabled && !node.is(Marks::SCROLLABLE) && is_disabled_face());
    is_button
        && owner.is_none_or(|owner| {
            is_disabled
                && !owner.is_not(Marks::ENABLED)
                && node.has_text()
                && !node.bounds.fills(MOST_OF_OWNER, owner.bounds)
        })
        && !parts_of(nodes, index).any(Node::takes_taps)
        && (node.has_text() || !node.id.is_empty() || parts_of(nodes, index).any(Node::has_text))
}

/// Headings and paragraphs are items too, but are single views, or neither focusable nor described.
fn is_tile(nodes: &Nodes, index: NodeId) -> bool {
    let node = &nodes[index];
    let is_in_use = |part: &Node| {
        part.is(Marks::SCROLLABLE) || (part.takes_taps() && part.bounds.contains(node.bounds.centre()))
    };
    node.parent.is_some_and(|list| nodes[list].widget == Widget::Recycler)
        && node.text.is_empty()
        && (!node.description.is_empty()
            || (node.is(Marks::FOCUSABLE) && parts_of(nodes, index).any(Node::has_text)))
        && !node.is(Marks::SCROLLABLE)
        && !node.is_not(Marks::ENABLED)
        && !parts_of(nodes, index).any(is_in_use)
}

/// The nodes under a button or a tile. Neither has many, and a bound keeps nested ones linear.
fn parts_of<'n>(nodes: &'n Nodes, index: NodeId) -> impl Iterator<Item = &'n Node<'n>> {
    const MAX_PARTS: usize = 64;
    nodes[index + 1..nodes[index].end].iter().take(MAX_PARTS)
}

/// A list that marks some items clickable, and is not clickable itself, means the others as headings.
fn clicks_items(nodes: &Nodes, list: NodeId) -> bool {
    nodes[list].is(Marks::CLICKABLE) || !children(nodes, list).any(|item| nodes[item].is(Marks::CLICKABLE))
}

/// Whether a selected node has a clickable twin beside it. Selection also spreads to a view's children,
/// and a scrolling title sets it too; neither has such a twin.
fn is_current_tab(nodes: &Nodes, index: NodeId) -> bool {
    /// A tab may sit in a wrapper of its own.
    const LEVELS: usize = 2;
    /// How many nodes to either side a neighbouring tab can start.
    const NEARBY: usize = 24;
    let tab = &nodes[index];
    if tab.parent.is_some_and(|parent| nodes[parent].is(Marks::SELECTED)) {
        return false;
    }
    let nearby = each(NodeId::new(index.index().saturating_sub(NEARBY))..index)
        .chain(each(tab.end..nodes.len_idx().min(tab.end + NEARBY)));
    nearby.filter(|&other| nodes[other].is(Marks::CLICKABLE) && nodes[other].class == tab.class).any(
        |other| {
            let (a, b) = (tab.bounds, nodes[other].bounds);
            let is_in_line =
                !a.overlaps(b) && (a.centre().y == b.centre().y || (a.left, a.right) == (b.left, b.right));
            is_in_line
                && ancestors(nodes, index)
                    .zip(ancestors(nodes, other))
                    .take(LEVELS)
                    .any(|(mine, its)| mine == its)
        },
    )
}

fn is_backdrop(nodes: &Nodes, index: NodeId, pane: &Pane) -> bool {
    // The only item of a pop-up menu fills its window too, but holds little.
    let node = &nodes[index];
    let mut labelled = nodes[index + 1..node.end].iter().filter(|part| part.has_text());
    node.widget != Widget::Field
        && fills_most_of(node.bounds, nodes[pane.nodes.start].bounds)
        && (node.bounds.shorter_side() >= PAGE_SIDE
            || (node.bounds.height() * 2 >= node.bounds.width() && labelled.nth(ITEM_STRINGS).is_some()))
        && !is_feed_card(nodes, index)
}

/// However large, one of several cards above each other in a scrolling list is an item, not the page.
fn is_feed_card(nodes: &Nodes, index: NodeId) -> bool {
    let card = &nodes[index];
    card.parent.filter(|&list| nodes[list].is(Marks::SCROLLABLE)).is_some_and(|list| {
        [list + 1, card.end].into_iter().filter(|&other| other < nodes[list].end).any(|other| {
            let other = &nodes[other];
            other.class == card.class
                && other.takes_taps()
                && other.is_visible()
                && other.bounds.intersection(card.bounds).height() <= 0
        })
    })
}
