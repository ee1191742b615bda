//! Memory sizes, durations and time zones as people write them. An error is a message that lacks only its place.

use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;

use crate::base::Millis;

/// An exabyte: sums over a cluster stay far inside 64 bits.
const MEMORY_LIMIT_MB: f64 = (1u64 << 40) as f64;
const DURATION_LIMIT_YEARS: f64 = 1000.0;
const DAY_MS: i64 = 86_400_000;

/// Reads `4GB`, `1.5 GiB`, `512m` or a bare number of MB. Every unit is a power of 1024, as in YARN.
pub fn memory_mb(text: &str) -> Result<i64, String> {
    let malformed = || format!("`{text}` is not a memory size; write it like 512MB, 4GB or 1.5TB");
    let (number, unit, "") = quantity(text).ok_or_else(malformed)? else { return Err(malformed()) };
    let megabytes = number
        * match unit.to_ascii_lowercase().as_str() {
            "k" | "kb" | "ki" | "kib" => 1.0 / 1024.0,
            "" | "m" | "mb" | "mi" | "mib" => 1.0,
            "g" | "gb" | "gi" | "gib" => 1024.0,
            "t" | "tb" | "ti" | "tib" => 1024.0 * 1024.0,
            _ => return Err(malformed()),
        };
    if megabytes > MEMORY_LIMIT_MB {
        return Err(format!("`{text}` is more than the limit of {} TB", MEMORY_LIMIT_MB / 1024.0 / 1024.0));
    }
    Ok(megabytes.round() as i64)
}

/// Reads `250ms`, `1.5h`, `2 days` or `1h 30m`. Only zero may go without a unit.
pub fn duration(text: &str) -> Result<Millis, String> {
    let malformed = || format!("`{text}` is not a duration; write it like 250ms, 90s, 5m, 1.5h or 2d");
    let (mut total, mut rest) = (0.0, text);
    loop {
        let (number, unit, after) = quantity(rest).ok_or_else(malformed)?;
        let unit_ms = match unit.to_ascii_lowercase().as_str() {
            "m" if unit == "M" => return Err(format!("`{text}` could be months or minutes; write m, or days as d")),
            "" if number > 0.0 => return Err(format!("`{text}` needs a unit, such as {number}s or {number}m")),
            "" | "ms" | "msec" | "millis" | "millisecond" | "milliseconds" => 1,
            "s" | "sec" | "secs" | "second" | "seconds" => 1000,
            "m" | "min" | "mins" | "minute" | "minutes" => 60_000,
            "h" | "hr" | "hrs" | "hour" | "hours" => 3_600_000,
            "d" | "day" | "days" => DAY_MS,
            "w" | "week" | "weeks" => 7 * DAY_MS,
            _ => return Err(malformed()),
        };
        total += number * unit_ms as f64;
        rest = after;
        if rest.is_empty() {
            return milliseconds(total).map_err(|reason| format!("`{text}` {reason}"));
        }
    }
}

/// Writes a duration so that [`duration`] reads it back to the millisecond, as in `1h30m`.
pub fn exact_duration(span: Millis) -> String {
    let mut rest = span.0;
    let parts = [("d", DAY_MS), ("h", 3_600_000), ("m", 60_000), ("s", 1000), ("ms", 1)].map(|(unit, length)| {
        let count = rest / length;
        rest %= length;
        if count > 0 { format!("{count}{unit}") } else { String::new() }
    });
    if span == Millis::ZERO { "0s".into() } else { parts.concat() }
}

/// Rounds a count of milliseconds, or gives the end of a sentence about why it is no duration.
pub fn milliseconds(count: f64) -> Result<Millis, String> {
    if (0.0..=DURATION_LIMIT_YEARS * 366.0 * DAY_MS as f64).contains(&count) {
        Ok(Millis(count.round() as i64))
    } else if count < 0.0 {
        Err("is negative".into())
    } else {
        Err(format!("is longer than the limit of {DURATION_LIMIT_YEARS} years"))
    }
}

/// The leading number, its unit, and what follows.
fn quantity(text: &str) -> Option<(f64, &str, &str)> {
    let text = text.trim();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = text[..text.len() - rest.len()].parse().ok()?;
    let rest = rest.trim_start();
    let after = rest.trim_start_matches(char::is_alphabetic);
    Some((number, &rest[..rest.len() - after.len()], after))
}

pub fn zone(name: &str) -> Result<TimeZone, String> {
    if matches!(name, "Z" | "UTC") {
        return Ok(TimeZone::UTC);
    }
    DateTimeParser::new()
        .parse_time_zone(name)
        .map_err(|_| format!("`{name}` is not a time zone; write it like Europe/London, UTC or +05:30"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_in_powers_of_1024() {
        for (text, mb) in [("1536", 1536), ("4GB", 4096), (" 1.5 GiB", 1536), ("512m", 512), ("1TB", 1 << 20)] {
            assert_eq!(memory_mb(text), Ok(mb));
        }
        for text in ["", "GB", "-1GB", "4 gigs", "1,5GB", "1GB 5", "9999999TB", "NaN"] {
            assert!(memory_mb(text).is_err(), "{text}");
        }
    }

    #[test]
    fn durations_add_up_their_parts() {
        for (text, ms) in [("0", 0), ("250ms", 250), ("1.5h", 5_400_000), ("1h 30m", 5_400_000), ("2 Mins", 120_000)] {
            assert_eq!(duration(text), Ok(Millis(ms)));
            assert_eq!(duration(&exact_duration(Millis(ms))), Ok(Millis(ms)));
        }
        assert_eq!(duration("36500d"), Ok(Millis(36_500 * DAY_MS)));
    }

    #[test]
    fn an_unclear_duration_is_refused_with_the_cause() {
        for (text, cause) in [("1M", "months"), ("30", "needs a unit"), ("-5s", "not a"), ("9999999d", "limit")] {
            assert!(duration(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
