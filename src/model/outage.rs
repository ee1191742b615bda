//! Nodes that fail: at a stated time, or at random.

use std::fmt;
use std::str::FromStr;

use crate::base::Millis;

#[derive(Clone, Debug, PartialEq)]
pub struct Outage {
    pub at: Millis,
    pub failure: Failure,
    /// The name of an application. Where there is a choice, the rack or the node of its AM goes first.
    pub am_of: Option<String>,
}

/// What is lost, and for how long.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub lose: Casualty,
    /// The name of the only node group that it takes nodes from.
    pub of: Option<String>,
    /// Above zero.
    pub lasts: Millis,
    /// Whether as many nodes go again each time that some come back, until all have had their turn.
    pub is_rolling: bool,
    /// How long the ResourceManager takes to find out, if that is not as usual.
    pub noticed_after: Option<Millis>,
}

/// Which nodes an outage takes, of those that are there when it begins.
#[derive(Clone, Debug, PartialEq)]
pub enum Casualty {
    /// The rack with the most memory, and of equals the busiest.
    Rack,
    NamedRack(String),
    /// So many of the busiest; at least 1.
    Nodes(u32),
    /// The same as a percentage, above 0 and at most 100. It is rounded up.
    Percent(f64),
    Group(String),
}

/// The provider takes a group's nodes back one at a time, and replaces them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interruptions {
    /// The mean time from one interruption of a node to its next.
    pub mean_life: Millis,
    /// From the loss of a node until its replacement joins.
    pub boot: Millis,
}

impl Failure {
    /// How long an outage lasts that does not say.
    pub fn usual_length(is_rolling: bool) -> Millis {
        Millis::seconds(if is_rolling { 600 } else { 7200 })
    }

    /// From the loss until the ResourceManager knows of it. A node that dies is given up after `expiry`, unless it is
    /// back and registers again before that. One that is shut down for a restart says so.
    pub fn silence(&self, expiry: Millis) -> Millis {
        self.noticed_after.unwrap_or(if self.is_rolling { Millis::ZERO } else { expiry }).min(self.lasts)
    }
}

impl Casualty {
    /// How many of so many nodes it takes, if it goes by number.
    pub fn count_among(&self, nodes: usize) -> Option<usize> {
        match *self {
            Self::Nodes(count) => Some(count as usize),
            // The margin keeps 7% of 100 from being a little more than 7.
            Self::Percent(percent) => Some(((percent / 100.0 * nodes as f64 - 1e-9).ceil() as usize).max(1)),
            Self::Rack | Self::NamedRack(_) | Self::Group(_) => None,
        }
    }
}

impl FromStr for Casualty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        match (text, text.strip_suffix('%')) {
            ("", _) => Err("write `rack`, a rack's name, a number of nodes, a share such as 10%, or a group".into()),
            ("rack", _) => Ok(Self::Rack),
            _ if text.starts_with('/') => Ok(Self::NamedRack(text.into())),
            (_, Some(percent)) => match number(percent) {
                Some(percent) if percent > 0.0 && percent <= 100.0 => Ok(Self::Percent(percent)),
                _ => Err(format!("`{text}` is not a share above 0% and up to 100%")),
            },
            _ if number(text).is_some() => match text.parse() {
                Ok(count @ 1..) => Ok(Self::Nodes(count)),
                _ => Err(format!("`{text}` is not a whole number of nodes from 1 up; write a share like 10%")),
            },
            _ => Ok(Self::Group(text.into())),
        }
    }
}

/// As a scenario writes it.
impl fmt::Display for Casualty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rack => out.write_str("rack"),
            Self::NamedRack(name) | Self::Group(name) => out.write_str(name),
            Self::Nodes(count) => count.fmt(out),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_up_to_whole_nodes() {
        let counts = [(7.0, 100), (10.0, 11), (0.1, 5)].map(|(share, all)| Casualty::Percent(share).count_among(all));
        assert_eq!(counts, [7, 2, 1].map(Some));
    }
}
