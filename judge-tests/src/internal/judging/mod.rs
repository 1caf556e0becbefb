//! One run against its answer: the comparison, the verdict and the hints.

pub mod compare;
mod difference;
mod explain;
pub mod hints;
pub mod promise;
pub mod rules;
pub mod tolerance;
pub mod verdict;
