//! Reading SQLite's write-ahead log, as <https://sqlite.org/fileformat2.html#the_write_ahead_log>
//! lays it out. Opening it with SQLite would apply it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use super::stamp::Stamp;

const LITTLE_ENDIAN_MAGIC: u32 = 0x377f_0682;
const FRAME_HEADER_BYTES: usize = 24;

/// The log's header, which changes whenever the log restarts from its beginning.
pub type Header = [u8; 32];

/// What the committed part of a log holds.
#[derive(Default)]
pub struct Log {
    pub page_bytes: u64,
    /// The numbers, from 1, of the pages that it changes.
    pub pages: HashSet<u64>,
    /// How many pages the database has after each commit.
    pub sizes: Vec<u64>,
    /// The stamp in each of its copies of the first page.
    pub stamps: Vec<Stamp>,
}

/// Returns `None` if the log is missing or empty.
pub fn header(path: &Path) -> Option<Header> {
    let mut header = Header::default();
    File::open(path).ok()?.read_exact(&mut header).ok().map(|()| header)
}

/// Returns `None` if the log is missing, or has no commit that SQLite would apply.
pub fn read(path: &Path) -> io::Result<Option<Log>> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => BufReader::new(file?),
    };
    let mut header = Header::default();
    if !fill(&mut file, &mut header)? || number(&header, 0) & !1 != LITTLE_ENDIAN_MAGIC {
        return Ok(None);
    }
    let page_bytes = number(&header, 8);
    let mut checksum = Checksum { sums: [0; 2], is_big_endian: number(&header, 0) & 1 == 1 };
    checksum.add(&header[..24]);
    if !(512..=65_536).contains(&page_bytes) || !checksum.is(&header[24..]) {
        return Ok(None);
    }
    let mut log = Log { page_bytes: page_bytes.into(), ..Log::default() };
    let (mut pages, mut stamps) = (Vec::new(), Vec::new());
    let mut frame = vec![0; FRAME_HEADER_BYTES + page_bytes as usize];
    while fill(&mut file, &mut frame)? {
        let (head, page) = frame.split_at(FRAME_HEADER_BYTES);
        checksum.add(&head[..8]);
        checksum.add(page);
        // Whatever follows is torn, or left from before the log last started again.
        if head[8..16] != header[16..24] || !checksum.is(&head[16..]) {
            break;
        }
        pages.push(u64::from(number(head, 0)));
        stamps.extend((number(head, 0) == 1).then(|| Stamp::in_header(page)));
        // Only the last frame of a commit has a size.
        if let size @ 1.. = number(head, 4) {
            log.sizes.push(size.into());
            log.pages.extend(pages.drain(..));
            log.stamps.append(&mut stamps);
        }
    }
    Ok(Some(log).filter(|log| !log.sizes.is_empty()))
}

/// Returns false at the end of the file.
fn fill(file: &mut impl Read, bytes: &mut [u8]) -> io::Result<bool> {
    match file.read_exact(bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        read => read.map(|()| true),
    }
}

fn number(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// A running checksum over the header and every frame.
struct Checksum {
    sums: [u32; 2],
    is_big_endian: bool,
}

impl Checksum {
    fn add(&mut self, bytes: &[u8]) {
        let read = if self.is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
        let [first, second] = &mut self.sums;
        for &[left, right] in bytes.as_chunks::<4>().0.as_chunks::<2>().0 {
            *first = first.wrapping_add(read(left)).wrapping_add(*second);
            *second = second.wrapping_add(read(right)).wrapping_add(*first);
        }
    }

    fn is(&self, stored: &[u8]) -> bool {
        self.sums == [number(stored, 0), number(stored, 4)]
    }
}
