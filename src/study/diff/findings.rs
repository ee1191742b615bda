//! `findings`: B's, and those of A that B does not have.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Diff;
use super::pairing::Renames;
use crate::base::{Code, Finding, Findings, Order, Place, QueuePath, Severity};
use crate::report::{Cell, Layout, Table, is_caveat};

const BRIEF: usize = 6;

pub struct Sided {
    pub finding: Finding,
    side: Side,
    /// It is B's, and A has nothing as grave about the same thing.
    pub is_new_warning: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    A,
    B,
    Both,
}

/// The gravest first.
pub fn compare(a: Findings, b: Findings, renames: &Renames) -> Vec<Sided> {
    let unchanged = Renames::new();
    let [in_a, in_b] = [(&a, renames), (&b, &unchanged)].map(|(findings, renames)| {
        let mut gravest = HashMap::<_, Severity>::new();
        for finding in findings.iter() {
            for subject in subjects(finding, renames) {
                let severity = gravest.entry(subject).or_insert(finding.severity);
                *severity = finding.severity.max(*severity);
            }
        }
        gravest
    });
    let gone = a.into_iter().filter(|old| !subjects(old, renames).iter().all(|subject| in_b.contains_key(subject)));
    let mut rows: Vec<_> = gone.map(|finding| Sided { finding, side: Side::A, is_new_warning: false }).collect();
    rows.extend(b.into_iter().map(|finding| {
        let before = subjects(&finding, &unchanged).iter().map(|subject| in_a.get(subject).copied()).min().flatten();
        let is_new_warning = finding.severity > before.unwrap_or(Severity::Note);
        Sided { finding, side: if before.is_some() { Side::Both } else { Side::B }, is_new_warning }
    }));
    rows.order_by_key(|row| Reverse(row.finding.severity));
    rows
}

/// What a finding is about, in a form that is the same on both sides. A file's name and a line's number are not,
/// since the sides are often two checkouts of one repository. So such a finding goes by the queues and keys that it
/// names, or else by its words without figures and files.
fn subjects(finding: &Finding, renames: &Renames) -> Vec<(Code, String)> {
    // A finding at root is about the whole scheduler, whatever lies below.
    let renamed =
        |path: &str| renames.get(path).filter(|_| !QueuePath(path).is_root()).map_or(path, |new| new).to_string();
    if let Place::Queue { path, label } = &finding.place {
        let path = renamed(path);
        return vec![(finding.code, if label.is_empty() { path } else { format!("{path}@{label}") })];
    }
    let words = finding.message.split([' ', '=', '`']);
    let words = words.map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    let named = words.clone().filter(|word| word.starts_with("root.") || word.starts_with("yarn."));
    let mut subjects: Vec<_> = named.map(|name| (finding.code, renamed(name))).collect();
    if subjects.is_empty() {
        let is_plain = |word: &&str| !word.contains(|letter: char| letter.is_ascii_digit() || "/\\.".contains(letter));
        subjects.push((finding.code, words.filter(is_plain).collect()));
    }
    subjects
}

impl Diff {
    /// A brief view leaves out the notes that A has.
    pub fn findings(&self) -> Table {
        let mut table = Table::findings(&self.findings, |row| &row.finding);
        let names = |row: &Sided| match row.side {
            Side::A => ("a", "(in A only)"),
            Side::B => ("b", "(in B only)"),
            Side::Both if row.is_new_warning => ("both", "(graver in B)"),
            Side::Both => ("both", "(in both)"),
        };
        table.column("side", |row| Cell::text(names(row).0));
        table.for_people(|row| Cell::text(names(row).1)).show("Side");
        let weight = |row: &Sided| {
            let is_vital = row.is_new_warning || is_caveat(&row.finding) || row.finding.severity == Severity::Error;
            f64::from(row.side == Side::B || row.finding.severity > Severity::Note) + f64::from(is_vital)
        };
        table.highlight(BRIEF, weight);
        if !self.findings.is_empty() && self.findings.iter().all(|row| weight(row) == 0.0) {
            table.note("No warning, and nothing new.");
        }
        table.finish_as(Layout::Paragraphs)
    }
}
