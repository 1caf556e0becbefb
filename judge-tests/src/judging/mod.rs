//! One run against its answer: the comparison, the verdict and the hints.

mod check;
pub mod compare;
mod difference;
mod explain;
pub(crate) mod hints;
pub(crate) mod layout;
mod other_files;
pub mod promise;
mod refusals;
pub(crate) mod rules;
pub mod tolerance;
pub mod verdict;
