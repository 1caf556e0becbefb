//! What is built in for our two problems, whose inputs are N and a list of bits: families of
//! cases, their answers, and a drawing.

use crate::case::LoadedCase;
use crate::problems::random::Random;
use crate::problems::reader::Reader;
use std::ops::RangeInclusive;

/// An input is held as its givens: the bits that its author is free to choose.
pub struct BuiltIn {
    pub name: &'static str,
    pub(crate) source: &'static str,
    /// Kattis knows a problem by this, so it never changes.
    pub(crate) uuid: &'static str,
    /// The statement's limits on N.
    pub sizes: RangeInclusive<usize>,
    /// Up to this N, there are few enough inputs to try them all.
    pub small_size: usize,
    pub(crate) large_sizes: &'static [usize],
    pub families: &'static [Family],
    pub given_count: fn(usize) -> usize,
    pub format: fn(&[bool]) -> String,
    /// Reads what follows N.
    pub(crate) parse: fn(&mut Reader, usize) -> Result<Vec<bool>, String>,
    pub answer: fn(&[bool]) -> String,
    pub(crate) draw: fn(&[bool]) -> Drawing,
}

/// Inputs built for one purpose.
pub struct Family {
    pub(crate) name: &'static str,
    /// Its sizes among the named cases.
    pub(crate) named_sizes: &'static [usize],
    /// `None` where the family has no input of that size.
    pub make: fn(usize, &mut Random) -> Option<Vec<bool>>,
}

pub(crate) struct Drawing {
    pub text: String,
    pub svg: String,
}

/// Fixes the named and the large cases, so that every run and every export has the same ones.
pub const SEED: u64 = 90;

/// The givens of an input, or why it is refused.
pub fn read(problem: &BuiltIn, bytes: &[u8], max_size: usize) -> Result<Vec<bool>, String> {
    let mut input = Reader(bytes);
    let size = input.size(max_size)?;
    (problem.parse)(&mut input, size)
}

impl BuiltIn {
    pub fn case(&self, purpose: &str, size: usize, givens: &[bool]) -> LoadedCase {
        LoadedCase {
            name: format!("{purpose}-n{size}"),
            input: (self.format)(givens).into(),
            answer: (self.answer)(givens).into(),
        }
    }

    fn member(&self, family: &Family, size: usize, random: &mut Random) -> Option<LoadedCase> {
        Some(self.case(family.name, size, &(family.make)(size, random)?))
    }

    /// Cases within the statement's limits that are chosen to catch mistakes, smallest first.
    pub fn named_cases(&self) -> Vec<LoadedCase> {
        let mut random = Random::new(SEED);
        let mut cases = Vec::new();
        for size in self.sizes.clone() {
            let families = self.families.iter();
            let chosen = families.filter(|family| family.named_sizes.contains(&size));
            cases.extend(chosen.filter_map(|family| self.member(family, size, &mut random)));
        }
        cases
    }

    /// One case of each family that has one of this size.
    pub fn cases_of_size(&self, size: usize) -> impl Iterator<Item = LoadedCase> {
        let mut random = Random::new(SEED + size as u64);
        let families = self.families.iter();
        families.filter_map(move |family| self.member(family, size, &mut random))
    }

    pub fn large_cases(&self) -> impl Iterator<Item = LoadedCase> {
        let sizes = self.large_sizes.iter();
        sizes.flat_map(|&size| self.cases_of_size(size))
    }

    /// Every input of one size, which must be small.
    pub fn every_case(&self, size: usize) -> impl Iterator<Item = LoadedCase> {
        let count = (self.given_count)(size);
        (0..1u32 << count).map(move |bits| {
            let givens: Vec<bool> = (0..count).map(|index| bits >> index & 1 == 1).collect();
            self.case(&format!("small-{bits}"), size, &givens)
        })
    }

    pub(crate) fn small_case_count(&self) -> usize {
        let small = *self.sizes.start()..=self.small_size;
        small.map(|size| 1 << (self.given_count)(size)).sum()
    }

    /// Every small input in order of size, then random ones without end, all within the limits.
    pub fn stress_cases(&self, seed: u64) -> impl Iterator<Item = LoadedCase> {
        let small = *self.sizes.start()..=self.small_size;
        let mut random = Random::new(seed);
        let seeded = (1u64..).filter_map(move |number| {
            let size = self.small_size + 1 + random.below(self.sizes.end() - self.small_size);
            let mut case = self.member(random.pick(self.families), size, &mut random)?;
            case.name = format!("stress-{number}-{}", case.name);
            Some(case)
        });
        small.flat_map(|size| self.every_case(size)).chain(seeded)
    }
}
