//! A folder a question. `replays` makes the replays for all of them, `expect` judges one against its expectations, and
//! `cures` looks for a change that helps.

pub mod backtest;
pub mod budget;
pub mod check;
pub mod cures;
pub mod diff;
pub mod drill;
pub mod expect;
pub mod explain;
pub mod migrate;
pub mod plan;
mod premises;
mod replays;
pub mod run;
pub mod sweep;
pub mod tune;

pub use replays::{Base, Progress, Spread, TICKS, Variant, replay, replay_with};
