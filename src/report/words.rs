//! Figures and names as a person reads them.

use std::borrow::Cow;
use std::fmt;

use crate::base::{Millis, in_gigabytes, short_number, steers};
pub use crate::base::{gigabytes, grouped};
use crate::metrics::{Cell, Report, Unit};

impl Report {
    /// A time as a person reads it: on the clock if the scenario has a start, and otherwise from the beginning.
    pub fn moment(&self, time: Millis) -> String {
        match &self.scenario.start {
            Some(start) => start.clock(time).strftime("%a %d %b %H:%M").to_string(),
            None => span(time),
        }
    }
}

/// A cell in a few characters: `1.5 GB`, `4m 10s`, `83%`. Text is not yet [`printable`].
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => out.write_str("-"),
            Self::Text(text) => out.write_str(text),
            Self::Flag(flag) => out.write_str(if *flag { "yes" } else { "no" }),
            Self::Number(value, unit) => out.write_str(&quantity(*value, *unit)),
            Self::AtLeast(value, unit) => write!(out, "≥{}", quantity(*value, *unit)),
            Self::Change { by, unit, is_noise } => {
                let (mark, sign) = (if *is_noise && *by != 0.0 { "~" } else { "" }, if *by > 0.0 { "+" } else { "" });
                write!(out, "{mark}{sign}{}", quantity(*by, *unit))
            }
            Self::Bar(fraction) => out.write_str(&bar(*fraction)),
        }
    }
}

pub fn quantity(value: f64, unit: Unit) -> String {
    if value < 0.0 {
        return format!("-{}", quantity(-value, unit));
    }
    match unit {
        Unit::Count | Unit::Hours => short_number(value),
        Unit::CountSeconds => format!("{} h", short_number(value / 3600.0)),
        Unit::Megabytes => in_gigabytes(value, ""),
        Unit::MegabyteSeconds => in_gigabytes(value / 3600.0, "h"),
        Unit::Milliseconds => span(Millis(value as i64)),
        Unit::Seconds => span(Millis((value * 1000.0).round() as i64)),
        Unit::Factor => format!("{}x", short_number(value)),
        Unit::Share => format!("{}%", short_number(value * 100.0)),
        Unit::Money => {
            let cents = (value * 100.0).round() as i64;
            format!("{}.{:02}", grouped(cents / 100), cents % 100)
        }
    }
}

/// In its two largest units.
pub fn span(span: Millis) -> String {
    let rounded = |unit: i64| span.0.saturating_add(unit / 2) / unit;
    let pair = |count: i64, per: i64, large: &str, small: &str| match count % per {
        0 => format!("{}{large}", count / per),
        rest => format!("{}{large} {rest}{small}", count / per),
    };
    match span.0 {
        0 => "0s".into(),
        ..1000 => format!("{}ms", span.0),
        1000..10_000 => format!("{}s", rounded(100) as f64 / 10.0),
        10_000..59_500 => format!("{}s", rounded(1000)),
        59_500..3_599_500 => pair(rounded(1000), 60, "m", "s"),
        3_599_500..172_800_000 => pair(rounded(60_000), 60, "h", "m"),
        _ => pair(rounded(3_600_000), 24, "d", "h"),
    }
}

/// Such as `1 node` or `1,200 nodes`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as i64), if count == 1 { "" } else { "s" })
}

/// The first few of a list, and how many more there are.
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{} more", grouped(more as i64))));
    match shown.pop() {
        Some(last) if !shown.is_empty() => format!("{} and {last}", shown.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Spells out the characters that would steer a terminal or turn the text around.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    text.chars()
        .map(|letter| if steers(letter) { letter.escape_default().to_string() } else { letter.into() })
        .collect()
}

fn bar(fraction: f64) -> String {
    const WIDTH: usize = 8;
    let filled = (fraction.clamp(0.0, 1.0) * WIDTH as f64).round() as usize;
    "█".repeat(filled) + &"·".repeat(WIDTH - filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_rounds_to_its_two_largest_units() {
        let cases = [(250, "250ms"), (4_540, "4.5s"), (59_600, "1m"), (250_000, "4m 10s"), (4_054_000, "1h 8m")];
        for (millis, text) in cases {
            assert_eq!(span(Millis(millis)), text);
        }
    }

    #[test]
    fn figures_are_short() {
        assert_eq!(quantity(1536.0, Unit::Megabytes), "1.5 GB");
        assert_eq!([512, 2304, 20 << 20].map(gigabytes), ["0.5 GB", "2.25 GB", "20,480 GB"]);
        assert_eq!(quantity(-2048.0 * 3600.0, Unit::MegabyteSeconds), "-2 GBh");
        assert_eq!(quantity(1_234_567.0, Unit::Count), "1,234,567");
        assert_eq!(quantity(1999.999, Unit::Money), "2,000.00");
    }

    #[test]
    fn a_long_list_is_cut_short() {
        assert_eq!([1, 2, 5].map(|count| listed(1..=count, 2)), ["1", "1 and 2", "1, 2 and 3 more"]);
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("é\u{1b}[2J\n"), "é\\u{1b}[2J\\n");
    }
}
