//! Findings, each with what advice needs in order to look for its cure.
//!
//! A finding states only what is so. A command adds a cure once it has tried it.

use std::collections::HashMap;

use crate::advice::Diagnosis;
use crate::base::{Code, Finding, Findings, Order, Place, Severity};

pub struct Concern {
    pub finding: Finding,
    /// None if no setting could help.
    pub diagnoses: Vec<Diagnosis>,
    /// How bad it is beside others of its code, in any unit that those share.
    harm: f64,
}

#[derive(Default)]
pub struct Concerns(pub Vec<Concern>);

impl Concern {
    pub fn harming(&mut self, harm: f64) -> &mut Self {
        self.harm = harm;
        self
    }

    pub fn because(&mut self, diagnoses: impl IntoIterator<Item = Diagnosis>) {
        self.diagnoses.extend(diagnoses);
    }
}

impl Concerns {
    pub fn add(&mut self, severity: Severity, code: Code, place: impl Into<Place>, message: String) -> &mut Concern {
        let finding = Finding { severity, code, place: place.into(), message };
        self.0.push(Concern { finding, diagnoses: Vec::new(), harm: 0.0 });
        self.0.last_mut().expect("it was just added")
    }

    pub fn note(&mut self, code: Code, place: impl Into<Place>, message: String) -> &mut Concern {
        self.add(Severity::Note, code, place, message)
    }

    pub fn warning(&mut self, code: Code, place: impl Into<Place>, message: String) -> &mut Concern {
        self.add(Severity::Warning, code, place, message)
    }

    /// Puts those of one code together, the worst first, since a brief view shows only the first.
    pub fn put_worst_first(&mut self) {
        let mut places = HashMap::new();
        for (place, concern) in self.0.iter().enumerate() {
            places.entry(concern.finding.code).or_insert(place);
        }
        let place = |concern: &Concern| places[&concern.finding.code];
        self.0.order_by(|one, other| place(one).cmp(&place(other)).then(other.harm.total_cmp(&one.harm)));
    }

    /// `advice` gives the sentence that ends a message, from the concern and its place among these.
    pub fn findings(&self, advice: impl Fn(usize, &Concern) -> Option<String>) -> Findings {
        let mut findings = Findings::default();
        findings.extend(self.0.iter().enumerate().map(|(place, concern)| {
            let mut finding = concern.finding.clone();
            if let Some(sentence) = advice(place, concern) {
                finding.message = format!("{}. {sentence}", finding.message.trim_end_matches('.'));
            }
            finding
        }));
        findings
    }
}

impl Extend<Finding> for Concerns {
    fn extend<I: IntoIterator<Item = Finding>>(&mut self, more: I) {
        self.0.extend(more.into_iter().map(|finding| Concern { finding, diagnoses: Vec::new(), harm: 0.0 }));
    }
}
