//! From what is wrong to what might mend it. Nothing here replays anything, so a search can call it by itself.
//!
//! 1. [`troubles`] says where some applications lost their time in a replay.
//! 2. A [`Diagnosis`] is data: a queue and its [`Problem`]. [`diagnose`] makes them from those troubles, and `check`
//!    makes them from the idle cluster.
//! 3. [`remedies_for`] gives the ways to mend them. Each [`Remedy`] is one [`Change`] in several sizes, and a change
//!    prints as `--set` options that the scenario's release of Hadoop accepts.
//! 4. [`Tunables`] lists every other change that a search may try, in round values.
//!
//! A remedy is only a guess. `study::cures` replays it before any command prints it.

mod change;
mod config;
mod diagnose;
mod diagnosis;
mod remedies;
mod trouble;
mod tunables;

pub use change::{Change, Edit, Target, as_options, quoted};
pub use config::{Config, Settings};
pub use diagnose::{Hindrance, diagnose, diagnose_refusal, diagnose_wait, hindrances, is_crowded, scaled_to_zero};
pub use diagnosis::{Brake, Contention, Diagnosis, Problem, Shortfall};
pub use remedies::{Remedy, remedies_for};
pub use trouble::{Delay, Trouble, troubles};
pub use tunables::{Alternative, Bias, Number, Place, Tunables};
