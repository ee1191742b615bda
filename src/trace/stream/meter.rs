//! Keeps one line, row, object or element from taking all the memory.

use std::cell::Cell;
use std::io::{self, Read};

use crate::input::memory::Budget;

const RECORD_LIMIT_MB: u64 = 256;
const LONG_RECORD_BYTES: u64 = 256 << 10;
/// The memory that a punctuation mark in a record may stand for, as it may begin a cell, a value or an object.
const MARK_BYTES: usize = 96;

/// The same text, which fails once too much of it is read without a reset of `since_record`.
pub fn metered<R: Read>(text: R, since_record: &Cell<u64>) -> impl Read + use<'_, R> {
    Metered { text, since_record, budget: Budget::default() }
}

struct Metered<'a, R> {
    text: R,
    since_record: &'a Cell<u64>,
    /// For the present record, once it is long.
    budget: Budget,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let too_large = |message| io::Error::new(io::ErrorKind::FileTooLarge, message);
        if self.since_record.get() >= RECORD_LIMIT_MB << 20 {
            return Err(too_large(format!("one line or record is longer than the limit of {RECORD_LIMIT_MB} MB")));
        }
        let count = self.text.read(buffer)?;
        if self.since_record.replace(self.since_record.get() + count as u64) < LONG_RECORD_BYTES {
            self.budget = Budget::default();
        } else {
            self.budget.add(
                MARK_BYTES
                    * buffer[..count]
                        .iter()
                        .filter(|byte| matches!(byte, b',' | b';' | b'|' | b'\t' | b'[' | b'{' | b'<'))
                        .count(),
            );
        }
        self.budget.check("one line or record").map_err(too_large)?;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_past_the_limit_is_refused() {
        let since_record = Cell::new((RECORD_LIMIT_MB << 20) - 1000);
        let error = io::copy(&mut metered(io::repeat(b'x'), &since_record), &mut io::sink());
        assert!(error.unwrap_err().to_string().contains("the limit of 256 MB"));
    }
}
