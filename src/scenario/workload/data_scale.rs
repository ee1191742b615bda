//! `data-scale`: the same jobs on more data, or on less.

use std::collections::HashMap;
use std::sync::Arc;

use super::candidate::Candidate;
use super::plan;
use crate::base::{Code, Findings, Millis};
use crate::model::{Durations, Framework, Plan, Stage};

/// Multiplies each application's work by `factor`, and by what the rules gave it. A service reads no data.
pub fn apply(apps: &mut [Candidate], factor: f64, findings: &mut Findings) {
    // Copies go on sharing their plan. Each original is kept, so that no other plan can take its address.
    let mut scaled: HashMap<_, (Arc<Plan>, Arc<Plan>)> = HashMap::new();
    for app in apps.iter_mut().filter(|app| !matches!(app.spec.plan.framework, Framework::Service(_))) {
        let (factor, original) = (factor * app.data_scale, &app.spec.plan);
        if factor == 1.0 {
            continue;
        }
        let (_, plan) = scaled.entry((Arc::as_ptr(original), factor.to_bits())).or_insert_with(|| {
            let mut plan = Plan::clone(original);
            plan.stages.iter_mut().filter(|stage| stage.tasks > 0).for_each(|stage| scale(stage, factor));
            if let Some(excess) = plan::excess(&plan.framework, &plan.stages) {
                findings.error(Code::Limit, &app.origin, format!("with data-scale, {} has {excess}", app.spec.job));
            }
            (Arc::clone(original), Arc::new(plan))
        });
        app.spec.plan = Arc::clone(plan);
    }
}

/// Tasks come whole, so their durations make up for the rounding: a lone reduce with 1.4 times the data runs 1.4 times
/// as long.
fn scale(stage: &mut Stage, factor: f64) {
    let exact = f64::from(stage.tasks) * factor;
    stage.tasks = (exact.round() as u32).max(1);
    let stretch = exact / f64::from(stage.tasks);
    if (stretch - 1.0).abs() < 1e-9 {
        return;
    }
    let stretched = |time: &Millis| Millis((time.0 as f64 * stretch).round() as i64).min(Millis::LONGEST);
    stage.durations = match &stage.durations {
        Durations::Cycle(list) => Durations::Cycle(list.iter().map(stretched).collect()),
        Durations::Drawn(distribution) => Durations::Drawn(distribution.times(stretch)),
    };
}
