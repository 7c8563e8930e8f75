//! Finds the nodes that a tap acts on, including those that Android does not mark.

use super::panes::{Pane, Panes};
use crate::class::Widget;
use crate::dump::{Mark, Node, ancestors, children};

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
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub node: usize,
    pub origin: Origin,
    /// It fills most of its window, so the passive nodes in it are the screen's and not its own.
    pub is_backdrop: bool,
}

/// In document order.
pub struct Controls {
    pub all: Vec<Control>,
    /// For each node, how many controls come before it.
    before: Vec<u32>,
}

/// What a node's ancestors mean for it.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// The nearest control around it, backdrops aside.
    owner: Option<u32>,
    is_in_web_view: bool,
    /// Whether its children are list items whether or not they are clickable.
    clicks_items: bool,
}

impl Controls {
    pub fn find(nodes: &[Node], panes: &Panes) -> Controls {
        let mut all = Vec::with_capacity(nodes.len() / 2);
        let mut inside = vec![Setting::default(); nodes.len()];
        for pane in panes.shown() {
            for index in pane.nodes.clone() {
                let node = &nodes[index];
                let around = node.parent().map_or(Setting::default(), |parent| inside[parent]);
                let mut owner = around.owner;
                if let Some(origin) = origin_of(nodes, index, around) {
                    let is_backdrop = is_backdrop(nodes, index, pane);
                    all.push(Control { node: index, origin, is_backdrop });
                    owner = (!is_backdrop).then_some(index as u32);
                }
                let is_in_web_view = around.is_in_web_view || node.widget == Widget::Web;
                let clicks_items =
                    node.widget == Widget::ItemList && !is_in_web_view && clicks_items(nodes, index);
                inside[index] = Setting { owner, is_in_web_view, clicks_items };
            }
        }
        let mut before = Vec::with_capacity(nodes.len() + 1);
        for (count, end) in all.iter().map(|control| control.node + 1).chain([nodes.len() + 1]).enumerate() {
            before.resize(end, count as u32);
        }
        Controls { all, before }
    }

    pub fn at(&self, node: usize) -> Option<&Control> {
        self.all.get(self.before[node] as usize).filter(|control| control.node == node)
    }

    /// Up to `count` controls on either side of `node` in document order, and its own.
    pub fn near(&self, node: usize, count: usize) -> &[Control] {
        let at = self.before[node] as usize;
        &self.all[at.saturating_sub(count)..self.all.len().min(at + count + 1)]
    }

    /// The controls under `node`, at any depth.
    pub fn under(&self, nodes: &[Node], node: usize) -> &[Control] {
        &self.all[self.before[node + 1] as usize..self.before[nodes[node].end] as usize]
    }

    /// The nodes under `control` that no other control lies between, nested controls included.
    pub fn parts<'n>(&'n self, nodes: &'n [Node], control: usize) -> impl Iterator<Item = usize> + 'n {
        let within = move |index: usize| (index < nodes[control].end).then_some(index);
        std::iter::successors(within(control + 1), move |&index| {
            within(if self.at(index).is_some() { nodes[index].end } else { index + 1 })
        })
    }
}

pub fn is_marked(node: &Node) -> bool {
    node.is(Mark::Clickable) || node.is(Mark::LongClickable) || node.is_editable()
}

fn origin_of(nodes: &[Node], index: usize, around: Setting) -> Option<Origin> {
    let node = &nodes[index];
    let owner = around.owner.map(|owner| &nodes[owner as usize]);
    if !node.is_visible() {
        None
    } else if around.clicks_items && !node.is(Mark::Clickable) && !node.is_not(Mark::Enabled) {
        Some(Origin::ListItem)
    } else if node.is(Mark::Selected) && !node.is(Mark::Clickable) && is_current_tab(nodes, index) {
        Some(Origin::CurrentTab)
    } else if is_marked(node) {
        Some(Origin::Marked)
    } else if node.is_toggle() && owner.is_none() {
        Some(Origin::LoneToggle)
    } else {
        None
    }
}

/// A list that marks some items clickable, and is not clickable itself, means the others as headings.
fn clicks_items(nodes: &[Node], list: usize) -> bool {
    nodes[list].is(Mark::Clickable) || !children(nodes, list).any(|item| nodes[item].is(Mark::Clickable))
}

/// Whether a selected node has a clickable twin beside it. Selection also spreads to a view's children,
/// and a scrolling title sets it too; neither has such a twin.
fn is_current_tab(nodes: &[Node], index: usize) -> bool {
    /// A tab may sit in a wrapper of its own.
    const LEVELS: usize = 2;
    /// How many nodes to either side a neighbouring tab can start.
    const NEARBY: usize = 24;
    let tab = &nodes[index];
    if tab.parent().is_some_and(|parent| nodes[parent].is(Mark::Selected)) {
        return false;
    }
    let nearby = (index.saturating_sub(NEARBY)..index).chain(tab.end..nodes.len().min(tab.end + NEARBY));
    nearby.filter(|&other| nodes[other].is(Mark::Clickable) && nodes[other].class == tab.class).any(|other| {
        let (a, b) = (tab.bounds, nodes[other].bounds);
        let is_in_line =
            !a.overlaps(b) && (a.centre().y == b.centre().y || (a.left, a.right) == (b.left, b.right));
        is_in_line
            && ancestors(nodes, index)
                .zip(ancestors(nodes, other))
                .take(LEVELS)
                .any(|(mine, its)| mine == its)
    })
}

fn is_backdrop(nodes: &[Node], index: usize, pane: &Pane) -> bool {
    /// The only item of a pop-up menu fills its window too, but is smaller than any page
    const PAGE_SIDE: i64 = 480;
    /// and holds no more than a title and a summary.
    const ITEM_STRINGS: usize = 2;
    let node = &nodes[index];
    let mut labelled = nodes[index + 1..node.end].iter().filter(|part| part.has_text());
    node.widget != Widget::Field
        && node.bounds.fills(50, nodes[pane.nodes.start].bounds)
        && (node.bounds.shorter_side() >= PAGE_SIDE
            || (node.bounds.height() * 2 >= node.bounds.width() && labelled.nth(ITEM_STRINGS).is_some()))
        && !is_feed_card(nodes, index)
}

/// However large, one of several cards above each other in a scrolling list is an item, not the page.
fn is_feed_card(nodes: &[Node], index: usize) -> bool {
    let card = &nodes[index];
    card.parent().filter(|&list| nodes[list].is(Mark::Scrollable)).is_some_and(|list| {
        [list + 1, card.end].into_iter().filter(|&other| other < nodes[list].end).any(|other| {
            let other = &nodes[other];
            other.class == card.class
                && is_marked(other)
                && other.is_visible()
                && other.bounds.intersection(card.bounds).height() <= 0
        })
    })
}
