//! The options that describe a loss of nodes: `--lose` of `drill`, and `--survive` of the commands that search.

use anyhow::{Result, anyhow};
use clap::Args;

use crate::base::Millis;
use crate::input::units;
use crate::model::{Casualty, Failure, Scenario};
use crate::study::drill::Drills;

pub const HEADING: &str = "Loss of nodes";

#[derive(Args)]
pub struct Survive {
    /// The answer must also pass `drill --lose WHAT`: rack, a rack's name, a number of nodes, a share or a group
    #[arg(id = "what", long = "survive", value_name = "WHAT", help_heading = HEADING)]
    lose: Option<Casualty>,
    #[command(flatten)]
    manner: Manner,
}

// It goes with an option whose id is `what`.
#[derive(Args)]
pub struct Manner {
    /// How long the nodes stay away [default: 2h, or 10m with --rolling]
    #[arg(long = "for", value_name = "TIME", value_parser = positive_duration, requires = "what", help_heading = HEADING)]
    lasts: Option<Millis>,
    /// Take nodes only from this group
    #[arg(long, value_name = "GROUP", requires = "what", help_heading = HEADING)]
    of: Option<String>,
    /// A rolling restart: as many go again when these are back, until all have gone
    #[arg(long, requires = "what", help_heading = HEADING)]
    rolling: bool,
    /// When the ResourceManager finds out; 0s for nodes that give notice [default: when they expire, or 0s with --rolling]
    #[arg(long, value_name = "TIME", value_parser = units::duration, requires = "what", help_heading = HEADING)]
    noticed_after: Option<Millis>,
    /// The time between the moments that are tried [default: about a 24th of the replay]
    #[arg(long, value_name = "TIME", value_parser = positive_duration, requires = "what", help_heading = HEADING)]
    every: Option<Millis>,
}

impl Survive {
    /// It is a mistake if none of the `samples`, such as the ends of a grid, can have the loss.
    pub fn drills(self, samples: &[Scenario]) -> Result<Option<Drills>> {
        self.lose.map(|lose| self.manner.drills("--survive", lose, samples)).transpose()
    }
}

impl Manner {
    pub fn drills(self, option: &str, lose: Casualty, samples: &[Scenario]) -> Result<Drills> {
        let lasts = self.lasts.unwrap_or(Failure::usual_length(self.rolling));
        let failure = Failure { lose, of: self.of, lasts, is_rolling: self.rolling, noticed_after: self.noticed_after };
        let drills = Drills { failure, every: self.every };
        match samples.iter().map(|sample| drills.check(sample)).reduce(Result::or) {
            Some(Err(reason)) => Err(anyhow!("{option} {}: {reason}", drills.failure.lose)),
            _ => Ok(drills),
        }
    }
}

fn positive_duration(text: &str) -> Result<Millis, String> {
    Some(units::duration(text)?).filter(|&span| span > Millis::ZERO).ok_or("give a time above zero".into())
}
