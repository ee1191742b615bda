//! The threads on which replays run side by side.

use std::thread::available_parallelism;

use anyhow::{Result, anyhow};
use clap::Args;

use crate::input::memory;
use crate::model::Scenario;

/// glibc sets 64 MB of address space aside for each thread, and `ulimit -v` counts that too.
const THREAD_BYTES: u64 = (48 + 64) << 20;

#[derive(Args)]
pub struct Jobs {
    /// The most replays to make at once; fewer if memory is short [default: one for each core]
    #[arg(long, visible_alias = "threads", short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn start(&self, scenarios: &[Scenario]) -> Result<()> {
        start(self.jobs, scenarios)
    }
}

/// Starts a thread for each core, or as many as `jobs` says. There are fewer if so many replays of the largest of
/// `scenarios` would not fit in memory.
pub fn start<'a>(jobs: Option<u16>, scenarios: impl IntoIterator<Item = &'a Scenario>) -> Result<()> {
    let wanted = jobs.map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from);
    let each = THREAD_BYTES + scenarios.into_iter().map(replay_bytes).max().unwrap_or_default();
    let count = (2..=wanted).rev().find(|&count| memory::require(count as u64 * each).is_ok()).unwrap_or(1);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(count);
    threads.build_global().map_err(|error| anyhow!("cannot start {count} threads: {error}; raise `ulimit -u` or `-v`"))
}

/// A little more than was measured.
fn replay_bytes(scenario: &Scenario) -> u64 {
    let nodes: u64 = scenario.cluster.groups.iter().map(|group| u64::from(group.most_nodes())).sum();
    1000 * scenario.workload.apps.len() as u64 + 10_000 * nodes
}
