//! A link's data: numbers in base 64, lowest digit first.

use percent_encoding::percent_decode_str;

use super::{DiagramError, Fault};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub struct Digits {
    text: String,
    /// How many bytes of `text` have been read.
    read: usize,
}

impl Digits {
    /// Finds the data in a link, as people paste it.
    pub fn of(link: &str) -> Result<Digits, DiagramError> {
        let text = percent_decode_str(link).decode_utf8_lossy().replace(is_break, "");
        Ok(Digits { read: start_of_data(&text)?, text })
    }

    /// Whatever follows the data, such as the rest of an address or of a sentence, ends it.
    pub fn are_finished(&self) -> bool {
        let rest = &self.text[self.read..];
        // A chat program that shortens a link leaves an ellipsis, and then pages are missing.
        let is_shortened = rest.starts_with('…') || rest.starts_with("...");
        !is_shortened && rest.chars().next().and_then(value_of).is_none()
    }

    pub fn number(&mut self, length: usize) -> Result<usize, Fault> {
        (0..length).try_fold(0, |number, place| {
            let symbol = self.text[self.read..].chars().next().ok_or(Fault::CutShort)?;
            let digit = value_of(symbol).ok_or(Fault::Symbol(symbol))?;
            self.read += 1;
            Ok(number | digit << (6 * place))
        })
    }
}

pub fn push_number(data: &mut String, number: usize, length: usize) {
    data.extend((0..length).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
}

fn value_of(symbol: char) -> Option<usize> {
    DIGITS.iter().position(|&digit| char::from(digit) == symbol)
}

/// Editors break long data with `?`, and web pages with soft hyphens and zero-width spaces.
fn is_break(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '?' | '\u{ad}' | '\u{200b}')
}

/// The offset of what follows the version mark.
fn start_of_data(link: &str) -> Result<usize, DiagramError> {
    for (at, _) in link.match_indices('@') {
        let Some(mark) = at.checked_sub(4).and_then(|start| link.get(start..at)) else { continue };
        match mark.strip_prefix(['v', 'm', 'd', 'D', 'V', 'M']) {
            Some("115") => return Ok(at + 1),
            Some(version) if version.bytes().all(|digit| digit.is_ascii_digit()) => {
                return Err(DiagramError::Version(version.to_owned()));
            }
            _ => {}
        }
    }
    Err(DiagramError::NotFumen)
}
