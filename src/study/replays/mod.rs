//! What every question does with replays: vary the scenario, run many at once, search among them, and measure noise.

mod effort;
mod noise;
pub mod pool;
mod progress;
mod search;
mod variant;

pub use effort::{GrantLimit, affordable_replays, planned_work};
pub use noise::Spread;
pub use progress::{Progress, TICKS, replay, replay_with};
pub use search::{SMALL, Search, ends};
pub use variant::{Base, Trust, Variant};
