//! Walks a file of any size a record at a time: lines, JSON objects or XML elements.

mod json;
mod meter;
mod xml;

use std::cell::Cell;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use serde_json::Value;

pub use json::{objects, objects_in};
pub use meter::metered;

use super::head::Head;
use crate::input;

/// Calls `visit` with each line's number and bytes. A last line that was cut short lacks its `\n`.
pub fn lines(path: &Path, mut visit: impl FnMut(u32, &[u8]) -> Result<(), String>) -> io::Result<()> {
    let since_record = Cell::new(0);
    let mut text = BufReader::with_capacity(1 << 16, metered(input::open_text(path)?, &since_record));
    let (mut line, mut number) = (Vec::new(), 0u32);
    let head = Head::of(path)?;
    let end = if !head.text().contains('\n') && head.text().trim_end().contains('\r') { b'\r' } else { b'\n' };
    while text.read_until(end, &mut line)? > 0 {
        if let Some(last) = line.last_mut().filter(|last| **last == end) {
            *last = b'\n';
        }
        number = number.saturating_add(1);
        visit(number, &line).map_err(io::Error::other)?;
        line.clear();
        since_record.set(0);
    }
    Ok(())
}

/// Calls `visit` with each item of a REST page, whether it was saved as JSON or as XML.
pub fn page(path: &Path, list: &str, item: &str, visit: impl FnMut(Value) -> Result<(), String>) -> io::Result<()> {
    if Head::of(path)?.root_element().is_some() {
        return xml::elements(path, item, visit);
    }
    objects(path, &[list, item], visit)
}

/// A whole number, which XML and some JSON give as text, and pandas with a point.
pub fn integer(value: &Value) -> Option<i64> {
    let with_point = || value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e18);
    value.as_i64().or_else(|| Some(with_point()? as i64)).or_else(|| value.as_str()?.trim().parse().ok())
}

/// Text that is not blank.
pub fn text(value: &Value) -> Option<&str> {
    value.as_str().map(str::trim).filter(|text| !text.is_empty())
}

/// The items of a list, which XML cannot tell from its only item.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        only => std::slice::from_ref(only),
    }
}
