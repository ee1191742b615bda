//! The elements of an XML file, one at a time.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use quick_xml::events::Event;
use serde_json::{Map, Value};

use super::meter::metered;
use crate::input;

const DEPTH_LIMIT: usize = 64;

/// Gives each element named `item` the shape that it has in JSON.
pub fn elements(path: &Path, item: &str, mut visit: impl FnMut(Value) -> Result<(), String>) -> io::Result<()> {
    let since_record = Cell::new(0);
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(metered(input::open_text(path)?, &since_record)));
    let (mut buffer, mut open) = (Vec::new(), Vec::<(String, Map<String, Value>)>::new());
    let cut_off = || io::Error::new(io::ErrorKind::UnexpectedEof, "an element is not closed");
    loop {
        buffer.clear();
        let event = match xml.read_event_into(&mut buffer) {
            Ok(event) => event,
            Err(quick_xml::Error::Syntax(_)) if xml.get_mut().fill_buf()?.is_empty() => return Err(cut_off()),
            Err(quick_xml::Error::Io(error)) => return Err(io::Error::new(error.kind(), error)),
            Err(error) => return Err(io::Error::other(format!("{error}, at byte {}", xml.error_position()))),
        };
        match (event, open.last_mut()) {
            (Event::Start(_), _) => open.push(Default::default()),
            (Event::Text(part), Some((text, children))) if children.is_empty() => text.push_str(&part),
            (Event::CData(part), Some((text, _))) => text.push_str(&part),
            (Event::GeneralRef(name), Some((text, _))) => {
                text.push_str(&quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(io::Error::other)?);
            }
            (Event::End(tag), _) => {
                let (text, children) = open.pop().unwrap_or_default();
                let value = if children.is_empty() { Value::String(text) } else { Value::Object(children) };
                if tag.name().as_ref() == item {
                    since_record.set(0);
                    visit(value).map_err(io::Error::other)?;
                } else if let Some((_, siblings)) = open.last_mut() {
                    adopt(siblings.entry(tag.name().as_ref()).or_insert(Value::Null), value);
                }
            }
            (Event::Eof, None) => return Ok(()),
            (Event::Eof, _) => return Err(cut_off()),
            _ => {}
        }
        if open.len() > DEPTH_LIMIT {
            return Err(io::Error::other(format!("elements are nested deeper than the limit of {DEPTH_LIMIT}")));
        }
    }
}

/// A repeated element makes a list.
fn adopt(slot: &mut Value, value: Value) {
    match slot {
        Value::Null => *slot = value,
        Value::Array(list) => list.push(value),
        first => *first = Value::Array(vec![first.take(), value]),
    }
}
