//! Tells look-alike rows apart by the text that belongs to each.

use super::clues::{Clues, TEXT_IN_BOX};
use super::looks::for_each_look;
use super::neighbours::Neighbours;
use super::seeker::Seeker;
use crate::class::Widget;
use crate::index::{PhraseId, RowId};
use crate::screen::phrases::Attribute;
use crate::screen::row::{Borrowed, Row, Rows};
use crate::text::{Cut, cut, is_state_word, parting};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// Enough to recognise a title by, when the whole of it is shown elsewhere.
const SHORT_CHARS: usize = 20;

pub fn lend_names(clues: &Clues, rows: &mut Rows, max_chars: usize) {
    if max_chars == 0 {
        return;
    }
    let mut chosen = Vec::new();
    for_each_look(clues, rows, |group| match *group {
        [row] if rows[row].label.is_empty() || is_bare_input(clues, &rows[row]) => {
            let neighbours =
                Neighbours::of(clues, &Seeker { row: &rows[row], previous_twin: None, next_twin: None });
            chosen.extend(
                neighbours.iter().next().map(|phrase| (row, borrow(clues, &rows[row], phrase, max_chars))),
            );
        }
        [_] => {}
        _ => match hidden_ends(clues, rows, group, max_chars) {
            Some(ends) => chosen.extend(group.iter().copied().zip(ends)),
            None => tell_apart(clues, rows, group, max_chars, &mut chosen),
        },
    });
    for (row, borrowed) in chosen {
        rows[row].borrowed = Some(borrowed);
    }
}

fn borrow(clues: &Clues, row: &Row, phrase: PhraseId, max_chars: usize) -> Borrowed {
    let is_written_on_it = clues.nodes[clues.phrases[phrase].node].bounds.lies_in(TEXT_IN_BOX, row.bounds);
    let is_own_name = is_written_on_it
        || (clues.nodes[row.node].is_input()
            && (row.label.is_empty() || is_bare_input(clues, row) || clues.nodes[row.node].is_editable()));
    Borrowed { phrase, start: 0, max_chars, is_own_name }
}

/// A switch that says only "On", or an input that shows only its value, has a state but no name.
fn is_bare_input(clues: &Clues, row: &Row) -> bool {
    let node = &clues.nodes[row.node];
    row.label.iter().map(|phrase| &clues.phrases[phrase]).all(|phrase| match phrase.attribute {
        Attribute::Value | Attribute::Error => node.hint.is_empty(),
        _ => {
            (node.is_toggle() && is_state_word(&phrase.text))
                || (node.widget == Widget::Slider && !phrase.is_name())
        }
    })
}

/// Where the labels differ only after the cut, each one from the word at which they part.
fn hidden_ends(clues: &Clues, rows: &Rows, group: &[RowId], max_borrowed: usize) -> Option<Vec<Borrowed>> {
    let first_cut = |&row: &RowId| {
        rows[row].label.iter().find(|&phrase| {
            clues.phrases[phrase].brief().has_more && clues.phrases[phrase].attribute != Attribute::Value
        })
    };
    let phrases: Vec<PhraseId> = group.iter().map(first_cut).collect::<Option<_>>()?;
    let text = |phrase: PhraseId| &*clues.phrases[phrase].text;
    let start = phrases.windows(2).map(|pair| parting(text(pair[0]), text(pair[1]))).min()?;
    let max_chars = SHORT_CHARS.min(max_borrowed);
    let mut ends = FxHashSet::default();
    let are_distinct = phrases
        .iter()
        .all(|&phrase| text(phrase).get(start..).is_some_and(|end| ends.insert(cut(end, max_chars))));
    are_distinct.then(|| {
        phrases.iter().map(|&phrase| Borrowed { phrase, start, max_chars, is_own_name: false }).collect()
    })
}

fn tell_apart(
    clues: &Clues,
    rows: &Rows,
    group: &[RowId],
    max_borrowed: usize,
    chosen: &mut Vec<(RowId, Borrowed)>,
) {
    let node_at = |place: Option<usize>| group.get(place?).map(|&row| rows[row].node);
    let neighbours: Vec<Neighbours> = group
        .iter()
        .enumerate()
        .map(|(place, &row)| {
            let (previous_twin, next_twin) = (node_at(place.checked_sub(1)), node_at(Some(place + 1)));
            Neighbours::of(clues, &Seeker { row: &rows[row], previous_twin, next_twin })
        })
        .collect();
    let short_chars = SHORT_CHARS.min(max_borrowed);
    let shown = |phrase: PhraseId, max_chars: usize| cut(&clues.phrases[phrase].text, max_chars);
    // How many of the group would read the same with this text.
    let mut sharing: FxHashMap<Cut, usize> =
        FxHashMap::with_capacity_and_hasher(2 * group.len(), FxBuildHasher);
    for phrase in neighbours.iter().flat_map(Neighbours::iter) {
        let (short, long) = (shown(phrase, short_chars), shown(phrase, max_borrowed));
        *sharing.entry(long).or_default() += 1;
        if short != long {
            *sharing.entry(short).or_default() += 1;
        }
    }
    let sharers =
        |phrase: PhraseId, max_chars: usize| sharing.get(&shown(phrase, max_chars)).copied().unwrap_or(0);
    for (&row, neighbours) in group.iter().zip(&neighbours) {
        let best = neighbours.iter().min_by_key(|&phrase| sharers(phrase, max_borrowed));
        let Some(phrase) = best.filter(|&phrase| sharers(phrase, max_borrowed) < group.len()) else {
            continue;
        };
        // Text that a row borrows whole need not be listed again, so shortening that would cost more.
        let is_shown_elsewhere = clues.said_by[phrase].is_some() || shown(phrase, max_borrowed).has_more;
        let is_short_enough =
            is_shown_elsewhere && sharers(phrase, short_chars) == sharers(phrase, max_borrowed);
        chosen.push((
            row,
            borrow(clues, &rows[row], phrase, if is_short_enough { short_chars } else { max_borrowed }),
        ));
    }
}
