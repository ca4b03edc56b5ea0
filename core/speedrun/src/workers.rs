//! Who does the work. This crate has no threads, so a host that has them lends them.

use alloc::vec::Vec;

/// Does jobs that do not depend on each other.
///
/// The work is cut into the same jobs whoever does them, so the answer is the same too.
pub trait Workers {
    /// Each job's result, in the order of the jobs.
    fn map<J: Sync, R: Send>(&self, jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R>;
}

/// Does one job after another.
pub struct Alone;

impl Workers for Alone {
    fn map<J: Sync, R: Send>(&self, jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
        jobs.iter().map(work).collect()
    }
}
