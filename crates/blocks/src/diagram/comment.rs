//! A page's comment, which lasts until another replaces it. It may begin with a quiz.

use serde::Serialize;

use super::Fault;
use super::digits::Digits;
use crate::Piece;

/// Five digits hold four characters, each one of 96 from the space on.
const CHARACTERS: usize = 96;

/// The pieces that a diagram's author gives to play with, written `#Q=[hold](current)next`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
        if quiz.hold.is_none() && quiz.queue.is_empty() {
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
