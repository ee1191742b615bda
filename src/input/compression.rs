//! Unpacks gzip, and the four codecs with which Spark writes its event logs: zstd, LZ4, Snappy and LZF.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::rc::Rc;

use flate2::bufread::MultiGzDecoder;
use lz4_java_wrc::Lz4BlockInput;
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// Past this size a file may expand only so many times. Real logs shrink up to about 50 times.
const FREE_EXPANSION_MB: u64 = 512;
const EXPANSION_LIMIT: u64 = 200;
/// Spark writes blocks of 32 KB, so a block above this size is damaged.
const BLOCK_LIMIT: usize = 64 << 20;
const BUFFER_BYTES: usize = 1 << 16;

/// The bytes that `source` stands for. Its first bytes say whether it is compressed, and how.
pub fn unpacked(source: impl Read + 'static) -> io::Result<Box<dyn BufRead>> {
    let packed = Rc::new(Cell::new(0));
    let mut source = buffered(Counted { source, count: Rc::clone(&packed) });
    let bytes: Box<dyn Read> = match source.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(source)),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => Box::new(ZstdFrames { source, frame: FrameDecoder::new(), is_cut: false }),
        [b'L', b'Z', b'4', b'B', b'l', b'o', b'c', b'k', ..] => Box::new(Blocks::new(source, lz4_block)),
        [0x82, b'S', b'N', b'A', b'P', b'P', b'Y', ..] => Box::new(Blocks::new(source, snappy_block)),
        [b'Z', b'V', 0 | 1, ..] => Box::new(Blocks::new(source, lzf_block)),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => return Err(unsupported("bzip2", "unpack it")),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => return Err(unsupported("xz", "unpack it")),
        [b'P', b'K', 3, 4, ..] => return Err(unsupported("zip", "unpack it, or if it is a workbook, save it as CSV")),
        _ => return Ok(source),
    };
    Ok(buffered(BoundedExpansion { bytes, packed, count: 0 }))
}

pub fn buffered(reader: impl Read + 'static) -> Box<dyn BufRead> {
    Box::new(BufReader::with_capacity(BUFFER_BYTES, reader))
}

fn unsupported(kind: &str, cure: &str) -> io::Error {
    io::Error::other(format!("it is a {kind} file, and queuecast reads gzip, zstd, LZ4, Snappy and LZF; {cure}"))
}

/// Counts the bytes that are read through it.
struct Counted<R> {
    source: R,
    count: Rc<Cell<u64>>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| self.count.update(|sum| sum + count as u64))
    }
}

/// Stops a small file that would take hours to read.
struct BoundedExpansion {
    bytes: Box<dyn Read>,
    /// How much of the compressed file has been read.
    packed: Rc<Cell<u64>>,
    count: u64,
}

impl Read for BoundedExpansion {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.count > FREE_EXPANSION_MB << 20 && self.count / EXPANSION_LIMIT > self.packed.get() {
            return Err(io::Error::other(format!(
                "it expands past the limit of {FREE_EXPANSION_MB} MB or {EXPANSION_LIMIT} times its size, \
                 whichever is more; if it is genuine, decompress it first"
            )));
        }
        self.bytes.read(buffer).inspect(|&count| self.count += count as u64)
    }
}

/// Every frame of a zstd stream. Spark ends a frame at each flush, and `ruzstd` reads only one.
struct ZstdFrames {
    source: Box<dyn BufRead>,
    frame: FrameDecoder,
    is_cut: bool,
}

impl Read for ZstdFrames {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if self.is_cut {
                return Err(cut_off());
            }
            let step = if !self.frame.is_finished() {
                self.frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1)).map(drop)
            } else if self.source.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                self.frame.reset(&mut self.source)
            };
            self.is_cut = step.is_err();
            if self.is_cut && !self.frame.is_finished() {
                // The decoder holds back megabytes until a frame ends. This is an empty last block and a checksum.
                _ = self.frame.decode_blocks(&[1, 0, 0, 0, 0, 0, 0][..], BlockDecodingStrategy::All);
            }
        }
        self.frame.read(buffer)
    }
}

/// A stream of blocks that are compressed one by one. A log that is cut off gives all its whole blocks.
struct Blocks {
    source: Box<dyn BufRead>,
    decode: fn(&mut dyn BufRead) -> io::Result<Vec<u8>>,
    block: Cursor<Vec<u8>>,
}

impl Blocks {
    fn new(source: Box<dyn BufRead>, decode: fn(&mut dyn BufRead) -> io::Result<Vec<u8>>) -> Self {
        Self { source, decode, block: Cursor::default() }
    }
}

impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.block.fill_buf()?.is_empty() && !self.source.fill_buf()?.is_empty() {
            self.block = Cursor::new((self.decode)(&mut self.source)?);
        }
        self.block.read(buffer)
    }
}

/// An lz4-java block has a header of 21 bytes, with its length after the ninth. The library is given one block at a
/// time, as it would set aside any length that a damaged header names, and stop where two streams were joined.
fn lz4_block(source: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let header: [u8; 21] = take_array(source)?;
    let packed = take(source, u32::from_le_bytes([9, 10, 11, 12].map(|place| header[place])).into())?;
    let mut block = Vec::new();
    Lz4BlockInput::new(header.chain(&*packed)).read_to_end(&mut block).map_err(|_| cut_off())?;
    Ok(block)
}

/// Spark uses snappy-java's `SnappyOutputStream`, and not Snappy's standard framing. It writes a header of 16 bytes,
/// which comes again where two streams were joined, and then each block after its length.
fn snappy_block(source: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let length = take_array(source)?;
    if length == *b"\x82SNA" {
        return take_array::<12>(source).map(|_| Vec::new());
    }
    let packed = take(source, u32::from_be_bytes(length).into())?;
    let size = snap::raw::decompress_len(&packed).ok().filter(|&size| size <= BLOCK_LIMIT);
    size.and_then(|_| snap::raw::Decoder::new().decompress_vec(&packed).ok()).ok_or_else(cut_off)
}

/// An LZF block is `ZV`, whether it is compressed, its length, and if it is compressed also its length when unpacked.
fn lzf_block(source: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let [b'Z', b'V', is_compressed @ (0 | 1), high, low] = take_array(source)? else { return Err(cut_off()) };
    let length = u16::from_be_bytes([high, low]).into();
    if is_compressed == 0 {
        return take(source, length);
    }
    let size = u16::from_be_bytes(take_array(source)?).into();
    lzf_rust::decompress_into_vec(&take(source, length)?, size).map_err(|_| cut_off())
}

fn take(source: &mut dyn BufRead, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(length.min(BLOCK_LIMIT as u64)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(cut_off()) }
}

fn take_array<const LENGTH: usize>(source: &mut dyn BufRead) -> io::Result<[u8; LENGTH]> {
    Ok(take(source, LENGTH as u64)?.try_into().expect("`take` gives the length that was asked for"))
}

/// Readers of traces keep what came before an error of this kind.
fn cut_off() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "its compressed data is cut off or damaged")
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    /// What could be read, and how the reading ended.
    fn read(packed: &[u8]) -> (String, io::Result<usize>) {
        let mut bytes = Vec::new();
        let outcome = unpacked(Cursor::new(packed.to_vec())).and_then(|mut stream| stream.read_to_end(&mut bytes));
        (String::from_utf8(bytes).unwrap(), outcome)
    }

    /// Written by the Java libraries that Spark uses, snappy-java 1.1.10.5 and compress-lzf 1.1.2, with a flush after
    /// the first line.
    const SNAPPY: &[u8] =
        b"\x82SNAPPY\0\0\0\0\x01\0\0\0\x01\0\0\0\x08\x06\x14first\x0a\0\0\0\x0cQ\x04ab\xfe\x02\0\x36\x02\0\0\x0a";
    const LZF: &[u8] = b"ZV\0\0\x06first\x0aZV\x01\0\x09\0Q\x01ab\xe0D\x01\x01b\x0a";

    #[test]
    fn snappy_and_lzf_are_read_as_java_writes_them() {
        let text = format!("first\n{}\n", "ab".repeat(40));
        for packed in [SNAPPY, LZF] {
            assert_eq!(read(packed).0, text);
            assert_eq!(read(&packed.repeat(2)).0, text.repeat(2));
            let (kept, outcome) = read(&packed[..packed.len() - 1]);
            assert_eq!((kept.as_str(), outcome.unwrap_err().kind()), ("first\n", io::ErrorKind::UnexpectedEof));
        }
    }

    #[test]
    fn lz4_is_read_to_its_end_or_to_a_damaged_block() {
        let mut packed = Vec::new();
        lz4_java_wrc::Lz4BlockOutput::new(&mut packed).write_all(b"first\n").unwrap();
        let (end_of_stream, two_gigabytes) =
            (b"LZ4Block\x15\0\0\0\0\0\0\0\0\0\0\0\0", b"LZ4Block\x25\0\0\0\x7f\x09\0\0\0\0\0\0\0");
        assert_eq!(read(&[&packed[..], end_of_stream, &packed].concat()).0, "first\nfirst\n");
        let (kept, outcome) = read(&[&packed[..], two_gigabytes].concat());
        assert_eq!((kept.as_str(), outcome.unwrap_err().to_string()), ("first\n", cut_off().to_string()));
    }

    #[test]
    fn zstd_that_is_cut_off_gives_its_whole_blocks() {
        let text: String = (0..30_000).map(|number| format!("{number}\n")).collect();
        let packed = compress_to_vec(text.as_bytes(), CompressionLevel::Fastest);
        let (kept, outcome) = read(&packed[..packed.len() - 10]);
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
        assert!(kept == text[..128 << 10], "{} bytes", kept.len());
    }

    #[test]
    fn what_expands_too_far_is_refused() {
        let unpack = |packed_mb: u64| {
            let (bytes, packed) = (Box::new(io::repeat(b'x').take(1 << 20)), Rc::new(Cell::new(packed_mb << 20)));
            io::copy(&mut BoundedExpansion { bytes, packed, count: 512 << 20 }, &mut io::sink())
        };
        assert_eq!(unpack(3).unwrap(), 1 << 20);
        let error = unpack(2).unwrap_err();
        assert!(error.to_string().contains("the limit of 512 MB or 200 times its size"));
    }

    #[test]
    fn an_archive_is_refused_by_name() {
        assert!(read(b"BZh91AY&SY").1.unwrap_err().to_string().contains("bzip2"));
        assert!(read(b"PK\x03\x04\x14").1.unwrap_err().to_string().contains("save it as CSV"));
    }
}
