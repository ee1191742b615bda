//! The objects of a JSON file, one at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};
use std::marker::PhantomData;
use std::path::Path;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::meter::metered;
use crate::input;

/// Calls `visit` with each object that lies under the keys `within`, in JSON documents that follow
/// one another. Arrays on the way are walked.
pub fn objects<T: DeserializeOwned>(
    path: &Path,
    within: &[&str],
    visit: impl FnMut(T) -> Result<(), String>,
) -> io::Result<()> {
    objects_in(input::open_text(path)?, within, visit)
}

/// The same for any source of text.
pub fn objects_in<T: DeserializeOwned>(
    text: impl Read,
    within: &[&str],
    mut visit: impl FnMut(T) -> Result<(), String>,
) -> io::Result<()> {
    let since_record = Cell::new(0);
    let mut visit = |object| {
        since_record.set(0);
        visit(object)
    };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(metered(text, &since_record)));
    // `end` fails for as long as another document follows.
    while let Err(more) = json.end() {
        if more.is_io() {
            return Err(more.into());
        }
        Walk { within, visit: &mut visit, object: PhantomData }.deserialize(&mut json).map_err(explain)?;
    }
    Ok(())
}

fn explain(error: serde_json::Error) -> io::Error {
    match error.to_string().strip_prefix("recursion limit exceeded") {
        Some(place) => io::Error::other(format!("values nest deeper than the limit of 128{place}")),
        None if error.is_syntax() => io::Error::other(format!("this is not valid JSON: {error}")),
        // Its own message quotes the value, which could be anything.
        None if error.to_string().starts_with("invalid ") => io::Error::other(format!(
            "the value at line {} column {} is not of the kind that this format has there",
            error.line(),
            error.column()
        )),
        None => error.into(),
    }
}

struct Walk<'a, T, F> {
    within: &'a [&'a str],
    visit: &'a mut F,
    object: PhantomData<T>,
}

impl<T, F> Walk<'_, T, F> {
    fn below(&mut self, levels: usize) -> Walk<'_, T, F> {
        Walk { within: &self.within[levels..], visit: self.visit, object: PhantomData }
    }
}

impl<'de, T: DeserializeOwned, F: FnMut(T) -> Result<(), String>> DeserializeSeed<'de> for Walk<'_, T, F> {
    type Value = ();

    fn deserialize<D: serde::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de, T: DeserializeOwned, F: FnMut(T) -> Result<(), String>> Visitor<'de> for Walk<'_, T, F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object or a list of objects")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self.below(0))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        if self.within.is_empty() {
            return (self.visit)(T::deserialize(MapAccessDeserializer::new(map))?).map_err(serde::de::Error::custom);
        }
        while let Some(key) = map.next_key::<String>()? {
            match self.within.iter().position(|&wanted| wanted == key) {
                Some(level) => map.next_value_seed(self.below(level + 1))?,
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}
