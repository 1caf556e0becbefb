//! No file serves in two cases.

use super::{Pair, Pairing};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

/// Where pairs share a file, a partner with the input's own name comes first. The pairs that then
/// still share one become contested.
pub(crate) fn enforce<'a>(pairing: &mut Pairing<'a>, paths: &[&'a Path]) {
    let rivals = take_rivals(&mut pairing.pairs);
    let taken = pairing.settled();
    let mut free: BTreeSet<&Path> = paths.iter().copied().collect();
    free.retain(|path| !taken.contains(path));

    let mut by_own_name = Vec::new();
    for rival in &rivals {
        if let Some(answer) = partner_with_own_name(rival, &free) {
            by_own_name.push(Pair { answer, ..*rival });
        }
    }
    let mut contested = take_rivals(&mut by_own_name);
    pairing.pairs.append(&mut by_own_name);

    // A rival that has lost a file to those is no pair any more.
    let mut taken = pairing.settled();
    taken.extend(contested.iter().flat_map(|pair| [pair.input, pair.answer]));
    let mut others = rivals;
    others.retain(|pair| !taken.contains(pair.input) && !taken.contains(pair.answer));
    contested.append(&mut take_rivals(&mut others));
    pairing.pairs.append(&mut others);

    for sharers in by_file(&contested).into_values() {
        if sharers.len() > 1 {
            let files = sharers.iter().flat_map(|pair| [pair.input, pair.answer]);
            let files: BTreeSet<&Path> = files.collect();
            pairing.contested.push(files.into_iter().collect());
        }
    }
}

/// One in the answers' folder, or else one with an ending added.
fn partner_with_own_name<'a>(pair: &Pair, free: &BTreeSet<&'a Path>) -> Option<&'a Path> {
    let mut names = Vec::new();
    if pair.answer.parent() != pair.input.parent() {
        let same_name = pair.answer.with_file_name(pair.input.file_name()?);
        names.push(same_name.with_extension(pair.answer.extension().unwrap_or_default()));
        names.push(same_name);
    }
    for ending in [".a", ".A"] {
        let mut name = pair.input.as_os_str().to_owned();
        name.push(ending);
        names.push(name.into());
    }
    names.iter().find_map(|name| free.get(&**name).copied())
}

/// Takes out the pairs that share a file with another.
fn take_rivals<'a>(pairs: &mut Vec<Pair<'a>>) -> Vec<Pair<'a>> {
    let mut shared = HashSet::new();
    for (file, users) in by_file(pairs) {
        if users.len() > 1 {
            shared.insert(file);
        }
    }
    let is_rival = |pair: &Pair| shared.contains(pair.input) || shared.contains(pair.answer);
    let (rivals, others) = pairs.drain(..).partition(is_rival);
    *pairs = others;
    rivals
}

fn by_file<'a>(pairs: &[Pair<'a>]) -> BTreeMap<&'a Path, Vec<Pair<'a>>> {
    let mut users: BTreeMap<&Path, Vec<Pair>> = BTreeMap::new();
    for &pair in pairs {
        users.entry(pair.input).or_default().push(pair);
        users.entry(pair.answer).or_default().push(pair);
    }
    users
}
