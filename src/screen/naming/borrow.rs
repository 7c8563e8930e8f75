//! Tells look-alike rows apart by the text that belongs to each.

use super::clues::{Clues, LONGEST_BORROWED_CHARS};
use super::looks::for_each_look;
use super::neighbours::{Neighbours, Seeker};
use crate::index::{PhraseId, RowId};
use crate::screen::phrases::Attribute;
use crate::screen::row::{Borrowed, Row, Rows};
use crate::text::{Cut, cut, parting};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// Enough to recognise a title by, when the whole of it is shown elsewhere.
const SHORT_CHARS: usize = 20;

pub fn lend_names(clues: &Clues, rows: &mut Rows, max_label: usize) {
    if max_label == 0 {
        return;
    }
    let max_label = max_label.min(LONGEST_BORROWED_CHARS);
    let mut chosen = Vec::new();
    for_each_look(clues, rows, |group| match *group {
        [row] if rows[row].label.is_empty() || is_bare_input(clues, &rows[row]) => {
            chosen.extend(
                Neighbours::of(clues, &Seeker { row: &rows[row], previous_twin: None, next_twin: None })
                    .iter()
                    .next()
                    .map(|phrase| (row, Borrowed { phrase, start: 0, max_chars: max_label })),
            );
        }
        [_] => {}
        _ => match hidden_ends(clues, rows, group, max_label) {
            Some(ends) => chosen.extend(group.iter().copied().zip(ends)),
            None => tell_apart(clues, rows, group, max_label, &mut chosen),
        },
    });
    for (row, borrowed) in chosen {
        rows[row].borrowed = Some(borrowed);
    }
}

/// A caller that allows the longest borrowed text wants it whole.
fn short_chars(max_label: usize) -> usize {
    if max_label == LONGEST_BORROWED_CHARS { max_label } else { SHORT_CHARS.min(max_label) }
}

/// A switch that says only "On", or a field that shows only what was typed, has a state but no name.
fn is_bare_input(clues: &Clues, row: &Row) -> bool {
    const STATE_WORDS: [&str; 9] = ["on", "off", "开", "关", "开启", "打开", "关闭", "已开启", "已关闭"];
    let is_toggle = clues.nodes[row.node].is_toggle();
    let has_hint = !clues.nodes[row.node].hint.is_empty();
    row.label.iter().map(|phrase| &clues.phrases[phrase]).all(|phrase| match phrase.attribute {
        Attribute::Value => !has_hint,
        _ => is_toggle && STATE_WORDS.iter().any(|word| word.eq_ignore_ascii_case(&phrase.text)),
    })
}

/// Where the labels differ only after the cut, each one from the word at which they part.
fn hidden_ends(clues: &Clues, rows: &Rows, group: &[RowId], max_label: usize) -> Option<Vec<Borrowed>> {
    let first_cut =
        |&row: &RowId| rows[row].label.iter().find(|&phrase| clues.phrases[phrase].brief().has_more);
    let phrases: Vec<PhraseId> = group.iter().map(first_cut).collect::<Option<_>>()?;
    let text = |phrase: PhraseId| &*clues.phrases[phrase].text;
    let start = phrases.windows(2).map(|pair| parting(text(pair[0]), text(pair[1]))).min()?;
    let max_chars = short_chars(max_label);
    let mut ends = FxHashSet::default();
    let are_distinct = phrases
        .iter()
        .all(|&phrase| text(phrase).get(start..).is_some_and(|end| ends.insert(cut(end, max_chars))));
    are_distinct.then(|| phrases.iter().map(|&phrase| Borrowed { phrase, start, max_chars }).collect())
}

fn tell_apart(
    clues: &Clues,
    rows: &Rows,
    group: &[RowId],
    max_label: usize,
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
    let short_chars = short_chars(max_label);
    let shown = |phrase: PhraseId, max_chars: usize| cut(&clues.phrases[phrase].text, max_chars);
    // How many of the group would read the same with this text.
    let mut sharing: FxHashMap<Cut, usize> =
        FxHashMap::with_capacity_and_hasher(2 * group.len(), FxBuildHasher);
    for phrase in neighbours.iter().flat_map(Neighbours::iter) {
        let (short, long) = (shown(phrase, short_chars), shown(phrase, max_label));
        *sharing.entry(long).or_default() += 1;
        if short != long {
            *sharing.entry(short).or_default() += 1;
        }
    }
    let sharers =
        |phrase: PhraseId, max_chars: usize| sharing.get(&shown(phrase, max_chars)).copied().unwrap_or(0);
    for (&row, neighbours) in group.iter().zip(&neighbours) {
        let best = neighbours.iter().min_by_key(|&phrase| sharers(phrase, max_label));
        let Some(phrase) = best.filter(|&phrase| sharers(phrase, max_label) < group.len()) else { continue };
        // Text that a row borrows whole need not be listed again, so shortening that would cost more.
        let is_shown_elsewhere = clues.said_by[phrase].is_some() || clues.phrases[phrase].brief().has_more;
        let is_short_enough =
            is_shown_elsewhere && sharers(phrase, short_chars) == sharers(phrase, max_label);
        chosen.push((
            row,
            Borrowed { phrase, start: 0, max_chars: if is_short_enough { short_chars } else { max_label } },
        ));
    }
}
