//! Finds what probably hides other things: a sheet, a drawer, a scrim or a later page.
//!
//! A dump does not say what is opaque, and apps are full of see-through layers that hold one button. So a
//! branch hides what is under it only on evidence: see [`Finder::hidden_region`].

use super::content::{Content, height_used};
use super::controls::{Control, Controls};
use super::panes::{Pane, Panes};
use super::stack::Stack;
use crate::class::Widget;
use crate::dump::{Marks, Nodes, ancestors, children};
use crate::geometry::Rect;
use crate::index::{NodeId, each};
use crate::screen::page::{fills_all_of, fills_most_of, fills_part_of};
use std::ops::Range;

/// Real screens have a few overlapping branches. These bounds keep a pile of thousands linear.
const MAX_WEIGHED: usize = 48;
const MAX_COMPARED: usize = 96;
/// In percent of its height: what a page's content uses, and a see-through layer's bars and buttons do not.
const DENSE_PAGE: i64 = 50;
/// The same for something smaller than a page, which has less reason to be see-through.
const DENSE_PANEL: i64 = 25;
/// In percent of the smaller. Neighbours' boxes overlap a little by design.
const COLLISION: i128 = 30;
/// A layer whose content starts lower than this part of the window's height shows what is above that.
const TOP_MARGIN_PARTS: i64 = 8;

/// A layer lower than this part of the window's height is a bar, not a sheet.
const BAR_PARTS: i64 = 4;

/// The status bar takes no more than this part of the window's height.
const STATUS_BAR_PARTS: i64 = 20;

/// Something opaque, and the nodes that it lies over.
pub struct Sheet {
    pub region: Rect,
    pub over: Range<NodeId>,
    /// Without this it only keeps a backdrop's point away.
    pub is_opaque: bool,
}

struct Finder<'f> {
    nodes: &'f Nodes<'f>,
    controls: &'f Controls,
    stack: &'f Stack,
    content: Content,
}

pub fn find(nodes: &Nodes, panes: &Panes, controls: &Controls, stack: &Stack) -> Vec<Sheet> {
    let finder = Finder { nodes, controls, stack, content: Content::of(nodes, controls) };
    let mut sheets = Vec::new();
    for pane in panes.shown().take(MAX_COMPARED) {
        let window = nodes[pane.nodes.start].bounds;
        let has_siblings = |id: NodeId| {
            nodes[id].parent.is_some_and(|parent| parent + 1 != id || nodes[parent].end != nodes[id].end)
        };
        let large = each(pane.nodes.clone()).filter(|&id| {
            fills_part_of(nodes[id].bounds, window) && has_siblings(id) && !nodes[id].is_hidden()
        });
        for upper in large.take(MAX_WEIGHED) {
            finder.add_branch(upper, window, &mut sheets);
        }
        let backdrops = controls.under(nodes, pane.nodes.start).iter().filter(|control| control.is_backdrop);
        for &Control { node, .. } in backdrops.take(MAX_WEIGHED) {
            sheets.extend(finder.panel_of(node, window).map(|region| Sheet {
                region,
                over: node..node + 1,
                is_opaque: false,
            }));
        }
        let lower = panes.shown().take(MAX_COMPARED).filter(|lower| finder.is_window_over(pane, lower));
        sheets.extend(lower.map(|lower| Sheet {
            region: pane.bounds,
            over: lower.nodes.clone(),
            is_opaque: true,
        }));
    }
    sheets.truncate(MAX_COMPARED);
    sheets
}

impl Finder<'_> {
    /// Where a dump gives no layers, a smaller window with a control in it is a dialog or a menu.
    fn is_window_over(&self, upper: &Pane, lower: &Pane) -> bool {
        let is_smaller = upper.layer == lower.layer && !fills_all_of(upper.bounds, lower.bounds);
        upper.display == lower.display
            && (upper.layer > lower.layer || is_smaller)
            && !upper.is_overlay
            && self.content.within(upper.nodes.clone()).iter().any(|&node| self.nodes[node].takes_taps())
    }

    fn add_branch(&self, upper: NodeId, window: Rect, sheets: &mut Vec<Sheet>) {
        let nodes = self.nodes;
        let Some(parent) = nodes[upper].parent else { return };
        let overlapping = children(nodes, parent)
            .filter(|&other| other != upper && nodes[other].bounds.overlaps(nodes[upper].bounds));
        let lowers: Vec<NodeId> =
            overlapping.filter(|&lower| self.is_over(upper, lower, window)).take(MAX_COMPARED).collect();
        if lowers.is_empty() {
            return;
        }
        let panel = self.panel_of(upper, window);
        let hidden = self.hidden_region(upper, panel, &lowers, window).map(|region| Rect {
            // What lies under the status bar, or hangs over the bottom edge, is no more in front than the rest.
            top: if (i64::from(region.top) - i64::from(window.top)) * STATUS_BAR_PARTS <= window.height() {
                window.top.min(region.top)
            } else {
                region.top
            },
            bottom: if region.bottom >= window.bottom { i32::MAX } else { region.bottom },
            ..region
        });
        for lower in lowers {
            let over = lower..nodes[lower].end;
            sheets.extend(hidden.map(|region| Sheet { region, over: over.clone(), is_opaque: true }));
            if self.controls.at(lower).is_some_and(|control| control.is_backdrop) {
                sheets.extend(panel.map(|region| Sheet { region, over, is_opaque: false }));
            }
        }
    }

    /// Without `drawing-order`, Android lists siblings by position, larger first, and then by age. So what
    /// follows a whole page is on it, unless that is an earlier page, slid aside and so now the narrower.
    fn is_over(&self, upper: NodeId, lower: NodeId, window: Rect) -> bool {
        let (top, bottom) = (&self.nodes[upper], &self.nodes[lower]);
        self.stack.is_provably_above(upper, lower)
            || (!self.stack.is_provably_above(lower, upper)
                && lower < upper
                && fills_all_of(bottom.bounds, window)
                && (!is_slid_aside(top.bounds, bottom.bounds) || self.is_drawer(upper)))
    }

    /// By its layout's class, or by the scrim that fills the strip beside it.
    fn is_drawer(&self, id: NodeId) -> bool {
        let (nodes, drawer) = (self.nodes, self.nodes[id].bounds);
        let is_scrim_beside = |other: NodeId| {
            let strip = nodes[other].bounds;
            nodes[other].end == other + 1
                && nodes[other].is(Marks::CLICKABLE)
                && (strip.top, strip.bottom) == (drawer.top, drawer.bottom)
                && (strip.left == drawer.right || strip.right == drawer.left)
                && strip.width() < drawer.width()
        };
        nodes[id].parent.is_some_and(|parent| {
            nodes[parent].widget == Widget::DrawerLayout
                || children(nodes, parent).take(MAX_COMPARED).any(is_scrim_beside)
        })
    }

    /// What `upper` hides of the branches under it. It takes one of four kinds of evidence: a scrim; a drawer; a page
    /// slid aside under it; or its content colliding with theirs, which no designer would leave in view.
    fn hidden_region(
        &self,
        upper: NodeId,
        panel: Option<Rect>,
        lowers: &[NodeId],
        window: Rect,
    ) -> Option<Rect> {
        let nodes = self.nodes;
        let under = || lowers.iter().flat_map(|&lower| self.content.of_branch(nodes, lower)).copied();
        under().next()?;
        let (bounds, own) = (nodes[upper].bounds, self.content.of_branch(nodes, upper));
        let is_proven = self.stack.is_provably_above(upper, lowers[0]);
        let scrim = self.scrim_of(upper, window).filter(|&scrim| self.has_content_on(scrim, upper));
        if let Some(scrim) = scrim.filter(|&scrim| {
            is_proven || nodes[scrim].end == scrim + 1 || (own.len() > 1 && under().nth(1).is_some())
        }) {
            return Some(nodes[scrim].bounds);
        }
        // A tap beside an open drawer only closes it.
        let is_beside_page = lowers.iter().any(|&lower| is_slid_aside(bounds, nodes[lower].bounds));
        if is_beside_page && !own.is_empty() && self.is_drawer(upper) {
            return Some(window);
        }
        let is_earlier_page = |&lower: &NodeId| is_slid_aside(self.page_in(lower), bounds);
        if is_proven && own.len() > 1 && fills_all_of(bounds, window) && lowers.iter().any(is_earlier_page) {
            return Some(bounds);
        }
        let region = panel?;
        let boxes: Vec<Rect> = own
            .iter()
            .take(MAX_COMPARED)
            .map(|&node| nodes[node].bounds)
            .filter(|&own| !fills_most_of(own, window))
            .collect();
        let collides = |&node: &NodeId| {
            let theirs = nodes[node].bounds;
            nodes[node].has_text()
                && boxes.iter().any(|&own| own.lies_in(COLLISION, theirs) || theirs.lies_in(COLLISION, own))
        };
        let collisions: Vec<NodeId> = under()
            .take(MAX_COMPARED)
            .filter(|&node| !fills_most_of(nodes[node].bounds, window))
            .filter(collides)
            .collect();
        // A list's text passes under bars and buttons by design. Text that stays put does not.
        let stays_put =
            |&node: &NodeId| !ancestors(nodes, node).any(|group| nodes[group].is(Marks::SCROLLABLE));
        let enough = if fills_all_of(region, window) && !is_beside_page { DENSE_PAGE } else { DENSE_PANEL };
        let is_opaque = !collisions.is_empty()
            && boxes.len() > 1
            && (height_used(boxes, region) >= enough
                || collisions.iter().filter(|node| stays_put(node)).count() > 1);
        is_opaque.then_some(region)
    }

    /// `branch`, and each node under it that holds all that it shows.
    fn wrappers(&self, branch: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(branch), |&node| self.content.only_holder(self.nodes, node))
    }

    /// The bounds of the innermost wrapper that is still as tall as `branch`.
    fn page_in(&self, branch: NodeId) -> Rect {
        let outer = self.nodes[branch].bounds;
        let as_tall = self
            .wrappers(branch)
            .map(|node| self.nodes[node].bounds)
            .take_while(|inner| inner.height() == outer.height());
        as_tall.last().unwrap_or(outer)
    }

    /// The part of a branch that is drawn, without the see-through wrappers around it.
    fn panel_of(&self, branch: NodeId, window: Rect) -> Option<Rect> {
        let nodes = self.nodes;
        let content = self
            .content
            .of_branch(nodes, branch)
            .iter()
            .map(|&node| nodes[node].bounds)
            .reduce(Rect::union)?;
        let all = || self.wrappers(branch).map(|node| nodes[node].bounds);
        let mut panel = all().find(|&bounds| !fills_all_of(bounds, window)).or_else(|| all().last())?;
        let margin = Rect { bottom: content.top, ..panel };
        if margin.height() * TOP_MARGIN_PARTS > window.height() {
            panel.top = content.top;
        }
        let is_large_enough = fills_part_of(panel, window);
        // A snackbar's container reaches down over the tabs, which it leaves in view.
        if panel.height() * BAR_PARTS < window.height() {
            panel.bottom = panel.bottom.min(content.bottom);
        }
        is_large_enough.then_some(panel)
    }

    /// A control that takes every tap on the window: a wrapper of `branch`, or an empty view in one.
    fn scrim_of(&self, branch: NodeId, window: Rect) -> Option<NodeId> {
        let nodes = self.nodes;
        let mut candidates = self.wrappers(branch).flat_map(|wrapper| {
            [wrapper]
                .into_iter()
                .chain(children(nodes, wrapper).filter(|&child| nodes[child].end == child + 1))
        });
        candidates.find(|&node| {
            nodes[node].is(Marks::CLICKABLE)
                && !nodes[node].is_editable()
                && nodes[node].is_visible()
                && fills_all_of(nodes[node].bounds, window)
        })
    }

    /// An empty overlay is there to catch gestures, and hides nothing.
    fn has_content_on(&self, scrim: NodeId, branch: NodeId) -> bool {
        let nodes = self.nodes;
        let Some(parent) = nodes[branch].parent else { return false };
        let is_on_it = |other: NodeId| {
            let is_higher = self.stack.is_provably_above(other, branch)
                || (other > branch && !self.stack.is_provably_above(branch, other));
            is_higher
                && fills_part_of(nodes[other].bounds.intersection(nodes[scrim].bounds), nodes[scrim].bounds)
        };
        children(nodes, parent).any(|other| {
            (other == branch || is_on_it(other)) && !self.content.of_branch(nodes, other).is_empty()
        })
    }
}

/// Whether `narrow` is as tall as `page`, and has lost some of its width past one edge.
fn is_slid_aside(narrow: Rect, page: Rect) -> bool {
    /// In percent. A page's own margins take less.
    const MOST_LEFT_IN_VIEW: i64 = 90;
    (narrow.left <= page.left || narrow.right >= page.right)
        && narrow.width() * 100 <= page.width() * MOST_LEFT_IN_VIEW
        && narrow.height() * 100 >= page.height() * MOST_LEFT_IN_VIEW
}
