//! What a running application held and asked for at one moment. `collect` stores these as they are, a line each, so a
//! field is never renamed or given another meaning.

use serde::{Deserialize, Serialize};

/// Memory is in MB.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Sample {
    /// The application's id.
    pub sampled: String,
    /// In milliseconds since 1970.
    pub time: i64,
    /// Its total so far.
    pub memory_seconds: i64,
    /// This and the next two are of all that it holds, with its AM.
    pub containers: u32,
    pub memory: i64,
    pub vcores: i64,
    /// This and the next are there only if its containers were listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Containers>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<Containers>,
    /// The requests that had not been granted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<Containers>,
}

impl Sample {
    /// How many reduces it holds or asks for, if it is a MapReduce job.
    pub fn reduces(&self) -> usize {
        self.held.iter().chain(&self.asked).filter(|each| each.are_reduces()).map(|each| each.count as usize).sum()
    }
}

/// Containers that are alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(default)]
pub struct Containers {
    pub priority: i64,
    pub count: u32,
    pub memory: i64,
    pub vcores: i64,
    /// This and the next are known only of requests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// How many hosts each prefers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replicas: Option<u32>,
}

impl Containers {
    /// Whether they have the priority that MapReduce's AM gives the first attempts of its maps.
    pub fn are_maps(&self) -> bool {
        self.priority == 20
    }

    /// Whether they have the priority that MapReduce's AM gives its reduces.
    pub fn are_reduces(&self) -> bool {
        self.priority == 10
    }
}
