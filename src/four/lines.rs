//! Positions from a text file, however it was saved, read no further than has arrived.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use plummet_four::Board;
use plummet_four_solver::Position;

/// A blank line is skipped, so the empty board needs a name.
pub const EMPTY_BOARD: &str = "start";
const MAX_LINE_BYTES: usize = 64 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Line {
    /// From 1.
    pub number: usize,
    pub moves: String,
    /// It reads like `4 4 5 3`, of which only the first is taken.
    pub looks_spaced: bool,
}

impl Line {
    pub fn position(&self) -> Result<Position> {
        let board: Board =
            if self.moves.eq_ignore_ascii_case(EMPTY_BOARD) { "" } else { &self.moves }.parse()?;
        Ok(Position::try_from(&board)?)
    }
}

/// Yields the lines that have moves on them, and ends after an error.
pub struct Lines {
    input: Option<Box<dyn BufRead + Send>>,
    number: usize,
    is_after_return: bool,
}

impl Lines {
    pub fn new(input: impl Read + Send + 'static) -> Result<Lines> {
        let mut input = BufReader::new(input);
        // Notepad and PowerShell save UTF-16, which its byte-order mark gives away.
        let input: Box<dyn BufRead + Send> = match Encoding::for_bom(input.fill_buf()?) {
            Some(_) => Box::new(BufReader::new(DecodeReaderBytes::new(input))),
            None => Box::new(input),
        };
        Ok(Lines { input: Some(input), number: 0, is_after_return: false })
    }

    /// A line ends at LF, CR or both.
    fn read_line(&mut self) -> Result<Option<Vec<u8>>> {
        let Some(input) = &mut self.input else { return Ok(None) };
        self.number += 1;
        let mut line = Vec::new();
        for byte in input.bytes() {
            let byte = byte?;
            let follows_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ => line.push(byte),
            }
            let number = self.number;
            ensure!(line.len() <= MAX_LINE_BYTES, "line {number} is over {MAX_LINE_BYTES} bytes");
        }
        self.input = None;
        Ok(Some(line))
    }
}

impl Iterator for Lines {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        loop {
            let line = match self.read_line().transpose()? {
                Ok(line) => line,
                Err(error) => {
                    self.input = None;
                    return Some(Err(error));
                }
            };
            let text = String::from_utf8_lossy(&line);
            let words: Vec<_> = words_in(&text).collect();
            if let Some(&moves) = words.first() {
                let is_column = |word: &&str| matches!(word.as_bytes(), [b'1'..=b'7']);
                let looks_spaced = words.len() > 2 && words.iter().all(is_column);
                return Some(Ok(Line { number: self.number, moves: moves.into(), looks_spaced }));
            }
        }
    }
}

/// Words or spreadsheet cells, up to any comment.
fn words_in(line: &str) -> impl Iterator<Item = &str> {
    // Files joined end to end have marks in the middle, and DOS ends a file with Ctrl-Z.
    let is_blank =
        |symbol: char| symbol.is_whitespace() || [BYTE_ORDER_MARK, '\x1a'].contains(&symbol);
    let is_gap = move |symbol: char| is_blank(symbol) || ",;\"".contains(symbol);
    line.split('#').next().unwrap_or_default().split(is_gap).filter(|word| !word.is_empty())
}
