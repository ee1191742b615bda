//! Numbers and amounts of memory as a person reads them.

/// A whole number with commas between its thousands.
pub fn grouped(number: i64) -> String {
    if number.unsigned_abs() < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), (number % 1000).abs())
}

/// Memory, which is always in GB so that any two figures can be compared at a glance.
pub fn gigabytes(megabytes: i64) -> String {
    in_gigabytes(megabytes as f64, "")
}

/// To about three digits, so that 2,304 MB and 2,560 MB differ as plainly as they do to the scheduler.
pub fn in_gigabytes(megabytes: f64, suffix: &str) -> String {
    let gigabytes = megabytes / 1024.0;
    let rounded = |scale: f64| (gigabytes * scale).round() / scale;
    match gigabytes {
        0.0 => "0".into(),
        ..1.0 => format!("{} GB{suffix}", rounded(1000.0)),
        ..10.0 => format!("{} GB{suffix}", rounded(100.0)),
        _ => format!("{} GB{suffix}", short_number(gigabytes)),
    }
}

/// Whole from 100 up, and otherwise to one decimal place, or two below 1.
pub fn short_number(value: f64) -> String {
    match value {
        ..1.0 => ((value * 100.0).round() / 100.0 + 0.0).to_string(),
        ..100.0 => ((value * 10.0).round() / 10.0).to_string(),
        _ => grouped(value.round() as i64),
    }
}
