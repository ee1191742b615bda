//! A server's reply, read to its end before anything is made of it.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{HeaderMap, StatusCode, header};

use super::{Failure, Kind};
use crate::trace::pages;

/// Only a Spark event log comes near it.
pub const LARGEST_GB: u64 = 8;

pub struct Reply {
    /// The page's address without its query, for messages.
    pub place: String,
    pub status: StatusCode,
    headers: HeaderMap,
    /// It has no name, so the secrets that a page may hold stay nowhere, even if the program is killed.
    pub body: File,
}

impl Reply {
    pub(super) fn read(place: &str, status: StatusCode, headers: HeaderMap, body: impl Read) -> Result<Self, Failure> {
        let no_room = |error| Failure::new(Kind::Refused, place, format!("cannot hold its reply: {error}; set TMPDIR"));
        let mut file = tempfile::tempfile().map_err(no_room)?;
        match io::copy(&mut body.take(LARGEST_GB << 30), &mut file) {
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(no_room(error)),
            Err(error) => Err(Failure::of_transport(place, error.into())),
            Ok(length) if length == LARGEST_GB << 30 => {
                Err(Failure::new(Kind::Unavailable, place, format!("its reply passes the limit of {LARGEST_GB} GB")))
            }
            Ok(_) => file.rewind().map_err(no_room).map(|()| Self { place: place.into(), status, headers, body: file }),
        }
    }

    pub fn headers(&self, name: header::HeaderName) -> impl Iterator<Item = &str> {
        self.headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
    }

    /// Itself, if it holds what was asked for.
    pub(super) fn into_success(mut self) -> Result<Self, Failure> {
        let mut start = Vec::new();
        let peeked = (&self.body).take(64).read_to_end(&mut start).and_then(|_| self.body.rewind());
        peeked.map_err(|error| Failure::of_content(&self.place, &error))?;
        // `RMWebAppFilter` gives the last of these with the status 200.
        let is_standby = ["This is standby RM", "Can not find any active RM", "There is no active RM"]
            .iter()
            .any(|words| start.starts_with(words.as_bytes()));
        let status = self.status;
        let (kind, advice) = match status.as_u16() {
            code if is_standby || code == 307 => {
                let active = self.headers(header::LOCATION).next().map(String::from);
                return Err(Failure::new(Kind::Standby(active), self.place, "it is on standby"));
            }
            200..300 => return Ok(self),
            300..400 => (Kind::Unavailable, "give the address that it leads to, unless that is a login page"),
            403 => (Kind::Unavailable, "collect as a user in yarn.admin.acl, with --user or kinit"),
            500 => (Kind::Faulty, "its own log says why"),
            408 | 429 | 502..=504 => {
                let wait = self.headers(header::RETRY_AFTER).find_map(|seconds| seconds.parse().ok());
                (Kind::Busy(wait.map(Duration::from_secs)), "try again later")
            }
            _ => (Kind::Unavailable, "check that this is the address of the daemon's web pages"),
        };
        Err(Failure::new(kind, self.place, format!("it answers {status}; {advice}")))
    }

    pub fn json(self) -> Result<Value, Failure> {
        let json = serde_json::from_reader(BufReader::new(pages::metered(self.body, &Cell::new(0))));
        json.map_err(|error| Failure::of_content(&self.place, &error.into()))
    }

    pub fn text(self) -> Result<String, Failure> {
        let text = io::read_to_string(pages::metered(self.body, &Cell::new(0)));
        text.map_err(|error| Failure::of_content(&self.place, &error))
    }

    /// What `keep` makes of each object under the keys `within`. Only one of them is in memory at a time.
    pub fn list<T: DeserializeOwned, U>(
        self,
        within: &[&str],
        keep: impl Fn(T) -> Option<U>,
    ) -> Result<Vec<U>, Failure> {
        let mut kept = Vec::new();
        let visit = |object| {
            kept.extend(keep(object));
            Ok(())
        };
        pages::objects_in(self.body, within, visit).map_err(|error| Failure::of_content(&self.place, &error))?;
        Ok(kept)
    }
}
