//! Work on several items at once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Starts the items in order, `jobs` at a time. `work` gets an item's index and the item. The
/// results keep the items' order, and leave out those that gave none.
pub(crate) fn run<Item: Sync, Done: Send + Sync>(
    items: &[Item],
    jobs: usize,
    work: impl Fn(usize, &Item) -> Option<Done> + Sync,
) -> Vec<Done> {
    let results: Vec<OnceLock<Done>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let job = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                break;
            };
            if let Some(done) = work(index, item) {
                results[index].get_or_init(|| done);
            }
        }
    };
    thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        for _ in 1..jobs.min(items.len()) {
            let _ = thread::Builder::new().spawn_scoped(scope, job);
        }
        job();
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
