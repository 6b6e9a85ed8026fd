//! The marking framework behind `oxo check --script` and `oxo-check-board`. Internal to oxo: its API is not stable.
//!
//! A [`Checker`] knows one assignment: its criteria, and how to judge one [`Submission`] into an [`Assessment`].
//! [`mark`] does the rest: it finds and unpacks the submissions, proves the [`Sandbox`], runs the checker on every
//! core, applies the rubric, and fills a [`Sheet`].

mod assessment;
mod assignment;
mod class;
mod find;
mod report;
mod row;
mod rubric;
mod sandbox;
mod words;

pub use assessment::{Assessment, Criterion, Finding, Grade};
pub use assignment::Assignment;
pub use class::{Checker, MarkError, Options, mark};
pub use find::{Submission, SubmittedFile};
pub use report::{Detail, Sheet, separator};
pub use sandbox::{Canary, Incident, Process, RunState, Sandbox, Scratch};
pub use words::Words;
