//! A page's comment, which lasts until another replaces it. It may begin with a quiz.

use serde::Serialize;

use super::Fault;
use super::digits::{Digits, push_number};
use crate::Piece;

/// Five digits hold four characters, each one of 96 from the space on.
const CHARACTERS: usize = 96;

/// The pieces that a diagram's author gives to play with, written `#Q=[hold](current)next`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
pub struct Quiz {
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
}

#[derive(Default)]
pub struct Comment {
    pub text: String,
    pub quiz: Option<Quiz>,
}

impl Comment {
    pub fn read(digits: &mut Digits) -> Result<Comment, Fault> {
        let length = digits.number(2)?;
        let (mut escaped, mut group) = (String::new(), 0);
        for index in 0..length {
            group = if index % 4 == 0 { digits.number(5)? } else { group / CHARACTERS };
            escaped.push(char::from(b' ' + (group % CHARACTERS) as u8));
        }
        Ok(Comment::parse(unescape(&escaped)))
    }

    /// Takes a piece that has locked out of the quiz. What follows a finished quiz may be another.
    pub fn spend(&mut self, piece: Piece) {
        let Some(quiz) = &mut self.quiz else { return };
        quiz.spend(piece);
        if quiz.is_empty() {
            *self = Comment::parse(std::mem::take(&mut self.text));
        }
    }

    fn parse(text: String) -> Comment {
        let (head, rest) = text.split_once(';').unwrap_or((&text, ""));
        match Quiz::parse(head) {
            Some(quiz) => Comment { text: rest.to_owned(), quiz: Some(quiz) },
            None => Comment { text, quiz: None },
        }
    }
}

impl Quiz {
    /// The most pieces that a comment has room for.
    const LONGEST: usize = 4_000;

    pub fn is_empty(&self) -> bool {
        self.hold.is_none() && self.queue.is_empty()
    }

    /// Writes it as a page's comment, escaped as JavaScript's `escape` would.
    pub(super) fn write(&self, data: &mut String) {
        let letters = |pieces: &[Piece]| -> String {
            pieces.iter().take(Quiz::LONGEST).map(|it| it.letter()).collect()
        };
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let [hold, current, next] = [self.hold.as_slice(), current, next].map(letters);
        let escaped = format!("%23Q%3D%5B{hold}%5D%28{current}%29{next}");
        push_number(data, escaped.len(), 2);
        for group in escaped.as_bytes().chunks(4) {
            let number = group.iter().rfold(0, |sum, it| sum * CHARACTERS + usize::from(it - b' '));
            push_number(data, number, 5);
        }
    }

    fn parse(text: &str) -> Option<Quiz> {
        let pieces = |letters: &str| -> Option<Vec<Piece>> {
            let letters = letters.chars().filter(|letter| !matches!(letter, '(' | ')' | ' '));
            letters.map(Piece::from_letter).collect()
        };
        let (hold, queue) = text.strip_prefix("#Q=[")?.split_once(']')?;
        Some(Quiz { hold: pieces(hold)?.pop(), queue: pieces(queue)? })
    }

    /// A piece that the quiz does not offer changes nothing.
    fn spend(&mut self, piece: Piece) {
        let current = self.queue.first().copied();
        let taken = if current == Some(piece) {
            1
        } else if self.hold == Some(piece) {
            self.hold = current;
            usize::from(current.is_some())
        } else if self.hold.is_none() && self.queue.get(1) == Some(&piece) {
            self.hold = current;
            2
        } else {
            0
        };
        self.queue.drain(..taken);
    }
}

/// Undoes JavaScript's `escape`, which writes a UTF-16 unit as `%XX` or `%uXXXX`.
fn unescape(mut escaped: &str) -> String {
    let mut units = Vec::new();
    while let Some(&first) = escaped.as_bytes().first() {
        let code = |mark: &str, length: usize| {
            let hex = escaped.strip_prefix(mark)?.get(..length)?;
            Some((u16::from_str_radix(hex, 16).ok()?, mark.len() + length))
        };
        let (unit, length) = code("%u", 4).or_else(|| code("%", 2)).unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}
