//! `findings`: what to tell the operator, the gravest first.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::base::{Finding, Findings, Order, Place, QueuePath, Severity};
use crate::report::table::Builder;
use crate::report::{Cell, Layout, Table, is_caveat};

/// How many a brief view shows, in all and of one code.
const BRIEF: usize = 10;
const BRIEF_OF_A_CODE: usize = 3;

impl Table {
    /// A brief view shows every error, and one example of a finding that is repeated for several queues.
    pub fn of_findings(findings: &Findings) -> Self {
        let mut rows: Vec<_> = findings.iter().collect();
        rows.order_by_key(|finding| Reverse(finding.severity));
        let mut shown = HashMap::<_, Vec<_>>::new();
        let weigh = |finding: &&Finding| {
            let (patterns, pattern) = (shown.entry((finding.code, finding.severity)).or_default(), pattern(finding));
            if finding.severity < Severity::Error && (patterns.len() == BRIEF_OF_A_CODE || patterns.contains(&pattern))
            {
                return 0.0;
            }
            patterns.push(pattern);
            let is_vital = is_caveat(finding) || finding.severity == Severity::Error;
            let rank = if is_vital { 2.0 } else { f64::from(finding.severity == Severity::Warning) };
            // Within a rank, each code has one example before any has a second.
            rank + 1.0 / patterns.len() as f64
        };
        let rows: Vec<_> = rows.iter().copied().zip(rows.iter().map(weigh)).collect();
        let errors = findings.errors().count();
        let mut table = Self::findings(&rows, |(finding, _)| finding);
        table.highlight(BRIEF + errors, |&(_, weight)| weight);
        table.finish_as(Layout::Paragraphs)
    }

    /// The same, but it does not say so if there are none.
    pub fn of_any_findings(findings: &Findings) -> Self {
        Self { notes: Vec::new(), ..Self::of_findings(findings) }
    }

    /// Starts the table, for rows that have more to say.
    pub fn findings<Row>(rows: &[Row], finding: impl Fn(&Row) -> &Finding) -> Builder<'_, Row> {
        let mut table = Self::of("findings", "Findings", rows);
        table.column("severity", |row| Cell::text(finding(row).severity.name())).show("Severity");
        table.column("code", |row| Cell::text(finding(row).code.name())).show("Code");
        table.column("where", |row| Cell::text(finding(row).place.to_string())).show("Where");
        table.column("message", |row| Cell::text(&*finding(row).message)).show("Message");
        if rows.is_empty() {
            table.note("None.");
        }
        table
    }
}

/// How a finding begins, without the figures and the queues in which it differs from its like.
fn pattern(finding: &Finding) -> Vec<String> {
    if matches!(finding.place, Place::Queue { .. }) {
        return Vec::new();
    }
    let is_general = |word: &&str| !word.contains(QueuePath::ROOT.0) && !word.contains(char::is_numeric);
    finding.message.split(' ').filter(is_general).take(4).map(|word| word.trim_end_matches('s').into()).collect()
}
