//! A progress bar on stderr, if that is a terminal and the work turns out to be long.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::report::words::printable;
use crate::study::{Progress, TICKS};

type Tell<'a> = &'a (dyn Fn(String) + Sync);

const PATIENCE: Duration = Duration::from_millis(700);

/// Does `work`, which is to make this many replays.
pub fn with_progress<T>(replays: u64, work: impl FnOnce(Progress) -> T) -> T {
    show("Replaying {wide_bar} {percent:>3}%, {eta} to go", Some(replays * TICKS), |progress, _| work(progress))
}

/// Does `work`, which finds out as it goes how many replays it needs.
pub fn with_open_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    with_news(|progress, _| work(progress))
}

/// The same for work that can also say how it stands.
pub fn with_news<T>(work: impl FnOnce(Progress, Tell) -> T) -> T {
    show("{spinner} Replay {replay}, after {elapsed}{wide_msg}", None, work)
}

fn show<T>(template: &str, ticks: Option<u64>, work: impl FnOnce(Progress, Tell) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(None, &drop);
    }
    let replay = |state: &ProgressState, out: &mut dyn Write| _ = write!(out, "{}", state.pos() / TICKS + 1);
    let style = ProgressStyle::with_template(template).expect("it is well formed").with_key("replay", replay);
    let bar = ProgressBar::with_draw_target(ticks, ProgressDrawTarget::hidden()).with_style(style);
    let start = Instant::now();
    let advance = |ticks| {
        if ticks > 0 {
            if bar.is_hidden() && start.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(ticks);
        }
    };
    let result = work(Some(&advance), &|news| bar.set_message(format!(": {}", printable(&news))));
    bar.finish_and_clear();
    result
}
