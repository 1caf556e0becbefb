//! One run against its answer: the comparison, the verdict and the hints.

pub(crate) mod answering;
mod check;
pub mod compare;
mod difference;
mod explain;
mod further_answers;
pub(crate) mod hints;
pub(crate) mod layout;
mod other_files;
pub mod promise;
mod refusals;
pub(crate) mod rules;
mod second_run;
pub mod tolerance;
pub mod verdict;
