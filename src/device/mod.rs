//! Looks at a phone and acts on it, without touching one: given a job and the replies so far, [`advance`]
//! says what to send next, or how the job ended. JavaScript carries each errand and keeps the time.
//!
//! - [`plan`]: the table of steps, and their validation.
//! - [`shell`]: the lines for the phone's shell, and what they print.
//! - [`link`]: captures, which are retried, and actions, which never are.
//! - [`steps`]: what each step does, through a [`driver`] that keeps account of what was done.
//! - [`job`] runs the steps in turn, and [`report`] words the result.

mod driver;
mod job;
mod link;
mod plan;
mod report;
mod shell;
mod steps;

pub use job::{Turn, advance};
pub use link::{Reply, check_screenshot, dump_request, server_trouble};
pub use plan::{BadStep, Step, VERBS, default_timeout_ms};
