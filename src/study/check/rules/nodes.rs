//! Findings on how containers fit the nodes.

use std::collections::BTreeMap;

use super::all_have;
use crate::advice::Problem;
use crate::base::{Amount, Code, Place, Resources, Severity};
use crate::hadoop::settings::site::{MAXIMUM_MB, MINIMUM_MB};
use crate::hadoop::settings::{capacity, fair};
use crate::model::{Calculator, Queues};
use crate::report::Concerns;
use crate::report::words::{counted, gigabytes, grouped};
use crate::study::check::survey::Survey;

pub fn findings(survey: &Survey, findings: &mut Concerns) {
    let mut counts = BTreeMap::<_, usize>::new();
    for group in survey.scenario.cluster.groups.iter().filter(|_| survey.has_cluster) {
        *counts.entry(group.size.0).or_default() += group.count as usize;
    }
    let sizes = || counts.iter().filter(|(_, count)| **count > 0).map(|(&size, &count)| (Amount(size), count));
    stranded_memory(survey, sizes().collect(), findings);
    vcores_ignored(survey, sizes().max_by_key(|&(_, count)| count).map(|(size, _)| size), findings);
    if survey.am_size.memory() > survey.scenario.site.maximum_allocation.memory() {
        let [size, most] =
            [survey.am_size, survey.scenario.site.maximum_allocation].map(|size| gigabytes(size.memory()));
        let message = format!("an AM of {size} is rejected, as {MAXIMUM_MB} allows {most}");
        let diagnosis = all_have(Problem::ContainerTooLarge { needed: survey.am_size });
        findings.warning(Code::AmNeverStarts, survey.place_of_all(&[MAXIMUM_MB.key()]), message).because([diagnosis]);
    }
    let largest = sizes().map(|(size, _)| size.memory()).max().unwrap_or(i64::MAX);
    if let Some(maximum) =
        survey.property(&MAXIMUM_MB.key()).filter(|_| largest < survey.scenario.site.maximum_allocation.memory())
    {
        let message = format!(
            "{MAXIMUM_MB} is {}, but the largest node has {}, and Hadoop rejects any larger request; lower it",
            maximum.value.trim(),
            gigabytes(largest)
        );
        findings.note(Code::MaximumAboveNodes, &maximum.origin, message);
    }
}

fn stranded_memory(survey: &Survey, sizes: Vec<(Resources, usize)>, findings: &mut Concerns) {
    let (step, key) = match &survey.scenario.queues {
        Queues::Capacity(_) => (survey.scenario.site.minimum_allocation.memory(), MINIMUM_MB.key()),
        Queues::Fair(settings) => (settings.increment.memory(), fair::INCREMENT_MB.key()),
    };
    let mut by_memory = BTreeMap::<_, usize>::new();
    sizes.into_iter().for_each(|(size, count)| *by_memory.entry(size.memory()).or_default() += count);
    for (memory, count) in by_memory {
        let Some(left) = memory.checked_rem(step).filter(|&left| left > 0) else { continue };
        let message = format!(
            "containers come in steps of {}, so {} is never used on each node of {}: {} on {}. \
             Give the nodes {}, or make {key} a divisor of their size",
            gigabytes(step),
            gigabytes(left),
            gigabytes(memory),
            gigabytes(left.saturating_mul(count as i64)),
            counted(count, "node"),
            gigabytes(memory - left + step)
        );
        let matters = left >= memory / 20 && survey.property(&key).is_some();
        let place = survey.property(&key).map_or("cluster".into(), |property| Place::from(&property.origin));
        findings
            .add(if matters { Severity::Warning } else { Severity::Note }, Code::StrandedMemory, place, message)
            .harming(left as f64 * count as f64);
    }
}

fn vcores_ignored(survey: &Survey, node: Option<Resources>, findings: &mut Concerns) {
    if survey.calculator() != Calculator::Default {
        return;
    }
    let slots = |node: Resources| node.memory() / survey.scenario.site.minimum_allocation.memory();
    let example = node.filter(|&node| slots(node) > node.vcores()).map_or(String::new(), |node| {
        format!(
            ", so a node with {} may run {} containers",
            counted(node.vcores() as usize, "vcore"),
            grouped(slots(node))
        )
    });
    let message = format!("vcores are ignored, as the default resource calculator counts only memory{example}");
    let place = survey.place_of_all(&[capacity::CALCULATOR.key()]);
    findings.note(Code::VcoresIgnored, place, message).because([all_have(Problem::VcoresIgnored)]);
}
