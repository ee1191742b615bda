//! `collected/state.json`: how far each source has been read. No replay needs it.
//!
//! It is saved after the data that it accounts for. So a kill can make the next poll store something again, but never
//! skip it, and the readers of traces join what is stored twice. Its size does not grow with the trace.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// It rises only if an earlier release would damage the folder by adding to it.
pub const FORMAT: u32 = 1;

/// Times are milliseconds since 1970.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct State {
    pub format: u32,
    /// Every address by which this cluster has been known.
    pub addresses: BTreeSet<String>,
    /// When the ResourceManager whose nodes and queues are stored became active.
    pub era: i64,
    /// The start of the names of the files that are still added to, such as `2026-03-02/09`.
    pub hour: String,
    pub nodes: NodeCounts,
    /// When a poll last found that a setting had changed.
    pub settings_changed: Option<i64>,
    pub apps: AppsCursor,
    pub samples: u64,
    /// By the address of each log.
    pub logs: BTreeMap<String, LogCursor>,
    /// By the address of each history server.
    pub histories: BTreeMap<String, HistoryCursor>,
}

/// How far the list of applications has been read. Times are by the ResourceManager's clock.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct AppsCursor {
    pub finished: usize,
    pub running: usize,
    /// How many the ResourceManager forgot before their end was seen.
    pub forgotten: usize,
    pub first_finish: Option<i64>,
    pub last_finish: i64,
    /// The memory-seconds of the finished ones that the last poll listed, by id.
    pub recent: BTreeMap<String, i64>,
    /// The highest id so far.
    pub newest: Option<String>,
    /// One that was listed without its times, because this user may not view it.
    pub hidden: Option<String>,
}

/// How far one log has been read.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct LogCursor {
    /// The CRC-32 of the head of the file that is being read.
    pub head: u32,
    pub offset: u64,
    /// How many lines have been stored.
    pub lines: u64,
    /// How often the log had rolled out of reach.
    pub gaps: u32,
}

/// How far one history server has been read.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct HistoryCursor {
    pub framework: Option<Framework>,
    pub stored: usize,
    /// How many it listed and would not give.
    pub withheld: usize,
    /// From the first finish to the last, all is stored but what came late.
    pub first_finish: Option<i64>,
    pub last_finish: i64,
    /// The finish of each that was handled and will be listed again, by id.
    pub recent: BTreeMap<String, i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Framework {
    MapReduce,
    Spark,
}

/// Over all polls.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct NodeCounts {
    pub fewest: usize,
    pub most: usize,
    pub latest: usize,
}

impl NodeCounts {
    pub fn add(&mut self, count: usize) {
        let fewest = if self.fewest == 0 { count } else { self.fewest.min(count) };
        *self = Self { fewest, most: self.most.max(count), latest: count };
    }
}
