//! One page with no script and no need of a network. Every string from outside passes through [`Text`].

mod axes;
mod bars;
mod curves;
mod tables;
mod text;
mod usage;

use std::io::{self, Write};

use self::text::Text;
use crate::base::Order;
use crate::report::charts::{Chart, Plot};
use crate::report::words::counted;
use crate::report::{Conclusion, Table};

/// The tables that stand before the charts, in this order, because they bear the answer out.
const ANSWERS: [&str; 6] = ["obstacles", "regressions", "expectations", "changes", "winners", "suggestions"];

const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">"#;

/// It also marks a file as a page that queuecast wrote, and may replace.
pub const FOOTER: &str = "<footer>Replayed by queuecast";

pub struct Page {
    conclusion: Conclusion,
    sections: Vec<Section>,
}

enum Section {
    Table(Table),
    Chart(Chart),
}

impl Page {
    /// Tables with nothing to say are left out.
    pub fn of(conclusion: &Conclusion, tables: impl IntoIterator<Item = Table>, charts: Vec<Chart>) -> Self {
        let tables = tables.into_iter().filter(|table| table.row_count() > 0 || !table.notes.is_empty());
        let mut sections: Vec<_> = tables.map(Section::Table).chain(charts.into_iter().map(Section::Chart)).collect();
        sections.order_by_key(|section| match section {
            Section::Table(table) => ANSWERS.iter().position(|&name| name == table.name).unwrap_or(usize::MAX),
            Section::Chart(_) => ANSWERS.len(),
        });
        Self { conclusion: conclusion.clone(), sections }
    }
}

impl Section {
    fn name_and_title(&self) -> (&'static str, Text<&str>) {
        match self {
            Self::Table(table) => (table.name, Text(&table.title)),
            Self::Chart(chart) => (chart.name, Text(chart.title)),
        }
    }
}

pub fn write(page: &Page, out: &mut dyn Write) -> io::Result<()> {
    let title = Text(&page.conclusion.subject);
    writeln!(out, "{HEAD}\n<title>{title}</title>\n<style>\n{}</style>\n</head>", include_str!("page.css"))?;
    writeln!(out, "<body>\n<header>\n<h1>{title}</h1>")?;
    opening(&page.conclusion, out)?;
    writeln!(out, "<nav>")?;
    for (name, title) in page.sections.iter().map(Section::name_and_title) {
        writeln!(out, r##"<a href="#{name}">{title}</a>"##)?;
    }
    writeln!(out, "</nav>\n</header>\n<main>")?;
    for section in &page.sections {
        let (name, title) = section.name_and_title();
        writeln!(out, "<section id=\"{name}\">\n<h2>{title}</h2>")?;
        match section {
            Section::Table(table) => tables::write(table, out)?,
            Section::Chart(chart) => draw(chart, out)?,
        }
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</main>\n{FOOTER} {}</footer>\n</body>\n</html>", env!("CARGO_PKG_VERSION"))
}

fn opening(conclusion: &Conclusion, out: &mut dyn Write) -> io::Result<()> {
    let parts = [("verdict", &conclusion.verdict), ("advice", &conclusion.advice), ("options", &conclusion.options)];
    let parts = parts.into_iter().chain(conclusion.caveats.iter().map(|caveat| ("caveat", caveat)));
    for (class, text) in parts.filter(|(_, text)| !text.is_empty()) {
        writeln!(out, r#"<p class="{class}">{}</p>"#, Text(text))?;
    }
    if !conclusion.assumed.is_empty() {
        writeln!(out, r#"<p class="assumed"><b>Assumed:</b> {}.</p>"#, Text(conclusion.assumed.join("; ")))?;
    }
    Ok(())
}

fn draw(chart: &Chart, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"<p class="hint">{}</p>"#, Text(chart.notes.join(" ")))?;
    match &chart.plot {
        Plot::Usage(plot) => usage::write(plot, out),
        Plot::Bars(plot) => bars::write(plot, out),
        Plot::Curves(all) => curves::write(all, out),
    }
}

/// Writes the first `open` items, and then the rest behind a fold, which a printer opens.
fn fold<Item>(
    items: &[Item],
    open: usize,
    noun: &str,
    out: &mut dyn Write,
    write: impl Fn(&[Item], &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let (first, rest) = items.split_at(open.min(items.len()));
    if !first.is_empty() {
        write(first, out)?;
    }
    if !rest.is_empty() {
        let more = counted(rest.len(), &format!("more {noun}"));
        writeln!(out, "<details><summary>{more}</summary>")?;
        write(rest, out)?;
        writeln!(out, "</details>")?;
    }
    Ok(())
}
