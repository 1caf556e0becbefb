//! Pairs openers with their closers, in one pass.

use std::collections::HashMap;

/// Of blocks, of tags and of brackets. Each level costs one more pass over what it holds.
pub(super) const MOST_DEPTH: usize = 32;

/// An opener, once it is closed.
pub(super) struct Pair {
    pub place: usize,
    /// How deep pairs are nested in it, itself included. An opener that never closes adds nothing.
    pub depth: usize,
}

struct Opener {
    name: String,
    place: usize,
    depth_inside: usize,
}

#[derive(Default)]
pub(super) struct Openers {
    stack: Vec<Opener>,
    /// How many of each name the stack has.
    counts: HashMap<String, usize>,
}

impl Openers {
    pub(super) fn open(&mut self, name: &str, place: usize) {
        *self.counts.entry(name.into()).or_default() += 1;
        self.stack.push(Opener {
            name: name.into(),
            place,
            depth_inside: 0,
        });
    }

    /// Closes the last one of that name, and gives up on those after it.
    pub(super) fn close(&mut self, name: &str) -> Option<Pair> {
        self.counts.get(name).filter(|&&count| count > 0)?;
        let mut depth = 0;
        loop {
            let opener = self.stack.pop()?;
            *self.counts.get_mut(&opener.name)? -= 1;
            depth = opener.depth_inside.max(depth);
            if opener.name == name {
                depth += 1;
                if let Some(outer) = self.stack.last_mut() {
                    outer.depth_inside = outer.depth_inside.max(depth);
                }
                return Some(Pair {
                    place: opener.place,
                    depth,
                });
            }
        }
    }
}
