//! The ResourceManager's logs: application summaries and audit lines, alone or among other lines.

mod audit;
mod collector;
mod stamp;
mod summary;

use std::io;

use memchr::memmem::Finder;

use crate::base::{Code, Millis};
use crate::trace::head::Head;
use crate::trace::source::{Format, Source};
use crate::trace::{release, stream};

pub const FORMAT: Format = Format {
    name: "ResourceManager log",
    recognises,
    read: |source, files| {
        source.each(files, read);
        source.records.all.iter_mut().flat_map(|record| &mut record.audit).for_each(|audit| audit.finish());
    },
};

/// The words that mark each kind of line that is read, whatever layout or collector wraps them.
const MARKS: [(&str, Kind); 5] = [
    ("OPERATION=", Kind::Audit),
    ("appId=application_", Kind::Summary),
    ("Assigned container container_", Kind::Assigned),
    ("Accepted application application_", Kind::Accepted),
    ("assignedContainer application attempt=appattempt_", Kind::Placed),
];

#[derive(Clone, Copy)]
enum Kind {
    Audit,
    Summary,
    Assigned,
    Accepted,
    Placed,
}

fn recognises(head: &Head) -> bool {
    // The client that lists nodes logs a line or two first.
    !head.text().contains("Node-Http-Address")
        && head.lines().any(|line| {
            let is_logged = || stamp::find(line.as_bytes()).is_some() && line.contains(" INFO ");
            let is_summary = || line.contains(MARKS[1].0) && line.contains(",finalStatus=");
            let is_audit = || line.contains("OPERATION=") && line.contains("USER=") && line.contains("TARGET=");
            line.starts_with(MARKS[1].0) || is_logged() || is_summary() || is_audit()
        })
}

fn read(source: &mut Source) -> io::Result<()> {
    let finders = MARKS.map(|(mark, kind)| (Finder::new(mark), kind));
    let find_mark = |line: &[u8]| finders.iter().find_map(|(finder, kind)| Some((finder.find(line)?, *kind)));
    let mut reader = audit::Reader::default();
    let outcome = stream::lines(&source.path.clone(), |number, written| {
        let line = collector::unwrap(written, |text| find_mark(text.as_bytes()).is_some() || text.contains("APPID="));
        let is_ended = line.ends_with(b"\n");
        let is_read = match find_mark(&line) {
            None => {
                release::note_banner(&line, source);
                reader.continuation(&line, source);
                true
            }
            Some((_, Kind::Summary)) if !is_ended && !summary::is_complete(&line) => false,
            Some((_, Kind::Audit)) if !is_ended && !audit::is_complete(&line) => false,
            Some((at, kind)) => {
                reader.close_failure(None, source);
                let (before, message) = (String::from_utf8_lossy(&line[..at]), String::from_utf8_lossy(&line[at..]));
                let line = Line { number, written, before: &before, message: message.trim_end() };
                match kind {
                    Kind::Audit => reader.operation(&line, source),
                    Kind::Summary => summary::read(&line, source),
                    Kind::Assigned => reader.assignment(&line, source),
                    Kind::Accepted => audit::acceptance(&line, source),
                    Kind::Placed => audit::placement(&line, source),
                }
                .is_some()
            }
        };
        match (is_read, is_ended) {
            (false, true) => source.records.tally.miss(&source.origin(Some(number)), "log lines that are damaged"),
            // A log that is copied while it is written ends so, and then nothing is lost from the period that it covers.
            (false, false) => {
                source.findings.warning(
                    Code::CutOff,
                    source.origin(Some(number)),
                    "skipped the last line, which is cut off",
                );
            }
            (true, false) if !line.trim_ascii().is_empty() => {
                let message = "the last line has no line break, so the log may be cut off; what it holds is kept";
                source.findings.warning(Code::CutOff, source.origin(Some(number)), message);
            }
            (true, _) => {}
        }
        source.records.check_size()
    });
    reader.close_failure(None, source);
    outcome
}

struct Line<'a> {
    number: u32,
    /// The whole line as the file has it. A collector may keep the time stamp apart from the message.
    written: &'a [u8],
    /// What stands before the mark, with the time stamp.
    before: &'a str,
    message: &'a str,
}

impl Line<'_> {
    /// Without the `time-zone` option it is read as UTC, and set right once summaries are joined.
    fn time(&self, source: &Source) -> Option<Millis> {
        let local = stamp::find(self.before.as_bytes()).or_else(|| collector::stamp(self.written))?;
        Some(Millis(source.options.timestamp(local)?.as_millisecond()))
    }
}
