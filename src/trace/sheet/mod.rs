//! Traces as CSV: our own columns, or anyone's through a mapping. A row is an application or one of its stages.

mod apps;
mod cells;
mod columns;
mod dates;
mod layout;
mod row;
mod write;

use std::cell::Cell;
use std::io;
use std::path::Path;

use csv::{ByteRecord, StringRecord};

pub use write::write;

use super::head::Head;
use super::source::{Format, Source};
use super::stream;
use crate::base::Code;
use crate::input;
use crate::input::underlying;
use cells::Style;
use layout::Layout;

pub const FORMAT: Format =
    Format { name: "CSV trace", recognises: layout::is_sheet, read: |source, files| source.each(files, read) };

/// How far down a cell may settle how the others are read.
const STYLE_LINES: u32 = 2_000_000;

/// Reports what is wrong with the file's columns, and reads no row.
pub fn check_columns(source: &mut Source) {
    Head::of(&source.path).inspect(|head| drop(Layout::find(head, source))).ok();
}

fn read(source: &mut Source) -> io::Result<()> {
    let path = source.path.clone();
    let Some(layout) = Layout::find(&Head::of(&path)?, source) else { return Ok(()) };
    // One cell may not show whether 01/02 is in January, or 1,234 is above a thousand; the others may.
    let mut style = Style::new(layout.delimiter, source.options);
    // Whatever stops this pass stops the next, which reports it.
    _ = each_row(&path, &layout, |line, row| {
        row.iter().for_each(|row| style.learn(&layout, row));
        if line < STYLE_LINES { Ok(()) } else { Err(String::new()) }
    });

    let (mut apps, mut faults) = (apps::Apps::default(), Faults::default());
    let outcome = each_row(&path, &layout, |line, row| {
        let row = row.ok_or_else(|| vec!["this row is not UTF-8 text; save the file as CSV UTF-8".into()]);
        faults.add(line, row.and_then(|row| apps.add(&layout, &style, row, line, source)));
        apps.check_size()
    });
    faults.report(&layout, source);
    apps.check_size().map_err(io::Error::other)?;
    apps.finish(source);
    outcome
}

#[derive(Default)]
struct Faults {
    rows: usize,
    bad_rows: usize,
    /// The first mistakes, with their lines.
    listed: Vec<(u32, String)>,
}

impl Faults {
    const LISTED: usize = 50;

    fn add(&mut self, line: u32, outcome: Result<(), Vec<String>>) {
        self.rows += 1;
        self.bad_rows += usize::from(outcome.is_err());
        if self.listed.len() < Self::LISTED {
            self.listed.extend(outcome.err().into_iter().flatten().map(|mistake| (line, mistake)));
        }
    }

    /// Nobody can mend someone else's file, so its bad rows are skipped, unless so many show that the mapping is wrong.
    fn report(self, layout: &Layout, source: &mut Source) {
        let Some((line, first)) = self.listed.first() else { return };
        let share = format!("{} of {} rows", self.bad_rows, self.rows);
        if layout.is_mapped && self.bad_rows * 2 <= self.rows {
            let message = format!("skipped {share} that cannot be used, such as this one: {first}");
            return source.findings.warning(Code::MissingWork, source.origin(Some(*line)), message);
        }
        for (line, mistake) in &self.listed {
            source.findings.error(Code::BadValue, source.origin(Some(*line)), mistake);
        }
        if self.listed.len() >= Self::LISTED {
            source.findings.error(Code::BadValue, source.path.display(), format!("in all, {share} have a mistake"));
        }
    }
}

/// Visits each row below the header that is neither blank nor the header again, with its line.
/// One that is not UTF-8 is `None`.
fn each_row(
    path: &Path,
    layout: &Layout,
    mut visit: impl FnMut(u32, Option<&StringRecord>) -> Result<(), String>,
) -> io::Result<()> {
    let since_record = Cell::new(0);
    let mut reader =
        layout::reader(layout.delimiter).from_reader(stream::metered(input::open_text(path)?, &since_record));
    let (mut bytes, mut header, mut index) = (ByteRecord::new(), ByteRecord::new(), 0);
    while reader.read_byte_record(&mut bytes).map_err(underlying)? {
        since_record.set(0);
        index += 1;
        if index == layout.rows_above {
            header = bytes.clone();
        } else if index > layout.rows_above && bytes != header && bytes.iter().any(|cell| !cell.trim_ascii().is_empty())
        {
            let line = layout::line(&bytes, reader.position(), layout.is_crlf);
            let row = StringRecord::from_byte_record(bytes);
            visit(line, row.as_ref().ok()).map_err(io::Error::other)?;
            bytes = row.map_or_else(csv::FromUtf8Error::into_byte_record, StringRecord::into_byte_record);
        }
    }
    Ok(())
}
