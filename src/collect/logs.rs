//! The ResourceManager's logs, where it serves them under `/logs/`. They give every container's grant and release.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use anyhow::Result;
use ureq::http::header;

use super::fields;
use super::folder::{Folder, Series};
use super::http::{Address, Client, Failure, Kind, Reply, Request};
use super::log_lines;
use super::state::LogCursor;
use crate::base::Order;

const PIECE: u64 = 16 << 20;
/// A first poll reads no further back. It is the size at which Hadoop rolls its log by default.
const FIRST_READ: u64 = 256 << 20;
/// A file is known by so many of its first bytes, which hold a time stamp. Its name changes when it rolls.
const HEAD: u64 = 64;
const MOST_ROLLED: usize = 20;

/// One of a log's files.
struct LogFile {
    name: String,
    head: u32,
    length: u64,
}

/// Stores the new lines of one member's logs. A standby's are followed too, since they end with its time as the active.
pub fn poll(client: &mut Client, server: &Address, is_active: bool, folder: &mut Folder) -> Result<()> {
    let listing = client.get(server, &Request::any("/logs/")).and_then(Reply::text)?;
    let links = listing.split("href=\"").chain(listing.split("HREF=\"")).filter_map(|rest| rest.split('"').next());
    let names: BTreeSet<_> =
        links.filter_map(|link| link.rsplit('/').next()).filter(|name| fields::is_plain(name)).collect();
    for name in names.iter().filter(|name| is_resource_managers(name)) {
        let mut log = Log { client, server, key: format!("{server}/logs/{name}"), folder };
        log.follow(name, &rolled(name, &names), is_active)?;
    }
    Ok(())
}

/// By the names that Apache's scripts, Ambari and Cloudera Manager give to the main, audit and summary logs.
fn is_resource_managers(name: &str) -> bool {
    let name = name.to_lowercase();
    (name.contains("resourcemanager") || name.starts_with("rm-") || name.contains("jobsummary"))
        && (name.ends_with(".log") || name.ends_with(".log.out"))
        && !name.starts_with("gc")
        && !name.contains("gc.log")
}

/// A log's earlier files, the newest first. log4j numbers them from 1, or dates them.
fn rolled<'a>(name: &str, names: &BTreeSet<&'a str>) -> Vec<&'a str> {
    let suffix = |file: &'a str| file.strip_prefix(name)?.strip_prefix('.');
    let is_stamp = |suffix: &str| suffix.chars().all(|letter| letter.is_ascii_digit() || "-_".contains(letter));
    let mut files: Vec<_> = names.iter().copied().filter(|file| suffix(file).is_some_and(is_stamp)).collect();
    files.order_by_key(|file| (suffix(file).and_then(|number| number.parse::<u16>().ok()), Reverse(*file)));
    files.truncate(MOST_ROLLED);
    files
}

struct Log<'a> {
    client: &'a mut Client,
    server: &'a Address,
    key: String,
    folder: &'a mut Folder,
}

impl Log<'_> {
    fn follow(&mut self, name: &str, rolled: &[&str], is_active: bool) -> Result<()> {
        let Some(current) = self.open(name)? else { return Ok(()) };
        let offset = if is_active { current.length.saturating_sub(FIRST_READ) } else { current.length };
        let first = LogCursor { head: current.head, offset, ..LogCursor::default() };
        let mut cursor = *self.folder.state.logs.entry(self.key.clone()).or_insert(first);
        let mut unread = vec![current];
        for name in rolled {
            if unread.iter().all(|file| file.head != cursor.head) {
                unread.extend(self.open(name)?);
            }
        }
        if unread.iter().all(|file| file.head != cursor.head) {
            unread.truncate(1);
            cursor.gaps += 1;
        }
        for file in unread.iter().rev() {
            if file.head != cursor.head {
                (cursor.head, cursor.offset) = (file.head, 0);
            }
            self.read_on(file, &mut cursor)?;
        }
        Ok(())
    }

    /// `None` if it is still too short to be known.
    fn open(&mut self, name: &str) -> Result<Option<LogFile>, Failure> {
        let (bytes, length) = self.fetch(name, 0..HEAD)?;
        let mut head = flate2::Crc::new();
        head.update(&bytes);
        Ok((bytes.len() as u64 == HEAD).then(|| LogFile { name: name.into(), head: head.sum(), length }))
    }

    /// A line that is still being written is left for the next poll.
    fn read_on(&mut self, file: &LogFile, cursor: &mut LogCursor) -> Result<()> {
        while cursor.offset < file.length {
            let (bytes, length) = self.fetch(&file.name, cursor.offset..file.length.min(cursor.offset + PIECE))?;
            let whole = memchr::memrchr(b'\n', &bytes)
                .map_or(if bytes.len() as u64 == PIECE { bytes.len() } else { 0 }, |end| end + 1);
            // A file that has become shorter has just rolled.
            if whole == 0 || length < file.length {
                break;
            }
            let lines = log_lines::excerpt(&String::from_utf8_lossy(&bytes[..whole]));
            self.folder.append(Series::Log, &lines)?;
            (cursor.offset, cursor.lines) = (cursor.offset + whole as u64, cursor.lines + lines.lines().count() as u64);
            self.folder.state.logs.insert(self.key.clone(), *cursor);
            self.folder.save_state()?;
        }
        Ok(())
    }

    /// Those bytes of a file, and its length.
    fn fetch(&mut self, name: &str, bytes: Range<u64>) -> Result<(Vec<u8>, u64), Failure> {
        let request = Request { bytes: Some(bytes.clone()), ..Request::any(format!("/logs/{name}")) };
        let mut reply = match self.client.get(self.server, &request) {
            // It is empty, or has gone since it was listed.
            Err(failure) if failure.kind == Kind::Unavailable => return Ok((Vec::new(), 0)),
            reply => reply?,
        };
        let stated = reply.headers(header::CONTENT_RANGE).find_map(|range| range.rsplit('/').next()?.parse().ok());
        let mut read = || {
            let length = match stated {
                Some(length) => length,
                // A gateway may drop the range, and pass on the whole file.
                None => reply.body.seek(SeekFrom::Start(bytes.start)).and_then(|_| reply.body.metadata())?.len(),
            };
            let mut piece = Vec::new();
            (&reply.body).take(bytes.end - bytes.start).read_to_end(&mut piece).map(|_| (piece, length))
        };
        match read() {
            Ok((_, length)) if stated.is_none() && length > PIECE => Err(Failure::new(
                Kind::Refused,
                reply.place,
                "it gives a log only whole; give --no-logs, or its own address",
            )),
            outcome => outcome.map_err(|error| Failure::of_content(&reply.place, &error)),
        }
    }
}
