//! From what an application held and wanted to how it would have run with all that it wanted.
//!
//! While it asks for nothing more, it runs as it likes. Once it is kept waiting, it would have run as wide as it then
//! wanted. Its last containers come late, so the real run goes on at that work for a while after the waiting is over:
//! until the wide run, started at the last grant, would have caught up with it.

/// No stage is wider, whatever a sample says.
pub const WIDEST: f64 = 1e6;

/// A time of steady demand, counted in containers of one size.
#[derive(Clone, Copy)]
pub struct Step {
    pub seconds: f64,
    pub work: f64,
    pub held: f64,
    pub asked: f64,
}

/// So many containers side by side, for so long. With none, only the AM runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    pub width: u32,
    pub seconds: f64,
}

/// Work that was held back, and that may not be over.
#[derive(Default)]
struct Delayed {
    width: f64,
    work: f64,
    /// What it wanted in the last step, and the seconds since it last had to wait.
    wanted: f64,
    since_wait: f64,
}

pub fn of(steps: impl IntoIterator<Item = Step>) -> Vec<Phase> {
    let (mut phases, mut delayed) = (Vec::new(), None::<Delayed>);
    for mut step in steps {
        let (wanted, rate) = ((step.held + step.asked).round(), step.work / step.seconds);
        // To want more after wanting less is the sign of a new stage.
        let is_over =
            |earlier: &mut Delayed| wanted == 0.0 || (wanted > earlier.wanted && earlier.wanted < earlier.width);
        if let Some(earlier) = delayed.take_if(is_over) {
            add(&mut phases, earlier.width, earlier.work / earlier.width);
        }
        let is_waiting = step.asked >= 0.5;
        if is_waiting || delayed.is_some() {
            let late = delayed.get_or_insert_default();
            (late.width, late.wanted) = (late.width.max(wanted), wanted);
            let to_catch_up = (late.work - late.width * late.since_wait) / (late.width - rate);
            let taken =
                if is_waiting || rate >= late.width { step.seconds } else { to_catch_up.max(0.0).min(step.seconds) };
            late.work += rate * taken;
            late.since_wait = if is_waiting { 0.0 } else { late.since_wait + taken };
            step.seconds -= taken;
            if step.seconds <= 0.0 {
                continue;
            }
            add(&mut phases, late.width, late.work / late.width);
            delayed = None;
        }
        // Short tasks may have run between the samples, and then the work shows more containers than those do.
        let width = wanted.max(rate.round());
        add(&mut phases, width, if width > 0.0 { step.seconds * rate / width } else { step.seconds });
    }
    delayed.into_iter().for_each(|late| add(&mut phases, late.width, late.work / late.width));
    phases
}

fn add(phases: &mut Vec<Phase>, width: f64, seconds: f64) {
    let width = width.min(WIDEST) as u32;
    match phases.last_mut() {
        Some(last) if last.width == width => last.seconds += seconds,
        _ if seconds > 0.0 => phases.push(Phase { width, seconds }),
        _ => {}
    }
}
