//! Which of the signs `*`, `_` and `~` mark text up, by the rules of CommonMark and GitHub.

use super::inline::{Kind, Part};
use std::collections::HashMap;

/// Equal signs in a row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Run<'a> {
    sign: &'a str,
    length: usize,
    can_open: bool,
    can_close: bool,
}

struct Opener<'a> {
    index: usize,
    run: Run<'a>,
}

/// Makes text of each mark that has no partner.
pub(crate) fn demote_unpaired(parts: &mut [Part]) {
    let mut is_paired = vec![false; parts.len()];
    let mut openers: Vec<Opener> = Vec::new();
    // For each kind of closer, no opener before this index goes with it.
    let mut searched: HashMap<Run, usize> = HashMap::new();
    let mut start = 0;
    while start < parts.len() {
        let Some(run) = run_at(parts, start) else {
            start += 1;
            continue;
        };
        let end = start + run.length;
        while start < end && run.can_close {
            let kind = Run {
                length: run.length % 3,
                ..run
            };
            let first = searched.get(&kind).copied().unwrap_or(0);
            let skipped = openers.partition_point(|it| it.index < first);
            let Some(place) = openers[skipped..]
                .iter()
                .rposition(|it| goes_with(it.run, run))
            else {
                searched.insert(kind, start);
                break;
            };
            let place = skipped + place;
            is_paired[openers[place].index] = true;
            is_paired[start] = true;
            openers.truncate(place);
            start += 1;
        }
        if run.can_open {
            openers.extend((start..end).map(|index| Opener { index, run }));
        }
        start = end;
    }
    for (part, is_paired) in parts.iter_mut().zip(is_paired) {
        if matches!(part.kind, Kind::Mark) && !is_paired {
            part.kind = Kind::Text;
        }
    }
}

fn run_at<'a>(parts: &[Part<'a>], start: usize) -> Option<Run<'a>> {
    let sign = parts[start].source;
    let is_same = |part: &&Part| matches!(part.kind, Kind::Mark) && part.source == sign;
    let length = parts[start..].iter().take_while(is_same).count();
    if length == 0 {
        return None;
    }
    let before = parts[..start]
        .last()
        .and_then(|it| it.source.chars().last());
    let after = parts
        .get(start + length)
        .and_then(|it| it.source.chars().next());
    let (before, after) = (before.unwrap_or(' '), after.unwrap_or(' '));
    let leans_on = |near: char, far: char| {
        !near.is_whitespace() && (near.is_alphanumeric() || !far.is_alphanumeric())
    };
    let (mut can_open, mut can_close) = (leans_on(after, before), leans_on(before, after));
    if sign == "_" {
        can_open &= !before.is_alphanumeric();
        can_close &= !after.is_alphanumeric();
    } else if sign == "~" && length != 2 {
        (can_open, can_close) = (false, false);
    }
    Some(Run {
        sign,
        length,
        can_open,
        can_close,
    })
}

/// The rule of three keeps apart the signs in `a**b*c`.
fn goes_with(opener: Run, closer: Run) -> bool {
    let is_two_faced = opener.can_close || closer.can_open;
    let makes_three = (opener.length + closer.length) % 3 == 0 && closer.length % 3 != 0;
    opener.sign == closer.sign && !(is_two_faced && makes_three)
}
