//! Screen text: made plain, cut to length, compared, and kept from passing for syntax.

mod clean;
mod compare;
mod cut;
mod escape;
mod fold;
mod meaning;

pub use clean::{clean, decode_entities};
pub use compare::{has_words, parting, repeats};
pub use cut::{Cut, cut, prefix};
pub use escape::{Place, push_bracketed, push_escaped, push_guarded};
pub use fold::{fold, fold_words};
pub use meaning::{is_clock, is_state_word, is_value, without_stray_commas};
