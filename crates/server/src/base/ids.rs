//! Ids, room numbers and tokens.

use std::ops::Deref;

use plummet_protocol::BOT_ID_PREFIX;
use plummet_protocol::limits::{ID_LENGTH, ROOM_DIGITS};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Five bits a character, with none that is easily taken for another.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub String);

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(typed: &str) -> $name {
                $name(tidy(typed))
            }
        }
    )*};
}

ids! {
    PlayerId,
    MatchId,
    RunId,
    TournamentId,
    SocketId,
    /// One process of the server. A node that restarts is a new one.
    NodeId,
}

/// At 60 bits an id can be neither guessed nor expected to repeat.
pub fn new_id() -> String {
    random_text(ALPHABET, ID_LENGTH)
}

pub fn new_bot_id() -> String {
    BOT_ID_PREFIX.to_owned() + &random_text(ALPHABET, ID_LENGTH - BOT_ID_PREFIX.len())
}

/// Short enough to call across a room, and so easy to guess that looking one up is throttled.
pub fn new_room_number() -> String {
    new_number(ROOM_DIGITS)
}

pub fn new_number(digits: u32) -> String {
    rand::random_range(10_u32.pow(digits - 1)..10_u32.pow(digits)).to_string()
}

/// An id as it was made, from however it was typed.
pub fn tidy(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

/// A room's number or a match's id, without the spaces and marks that people type in one.
pub fn room_code(typed: &str) -> String {
    typed.replace(|c: char| c.is_whitespace() || "#-".contains(c), "")
}

pub fn new_token() -> String {
    random_text(ALPHABET, 40)
}

/// For a link, which a QR code may have to carry. It has 100 bits.
pub fn new_secret() -> String {
    random_text(ALPHABET, 20)
}

/// Short enough to read from a projector. With no vowels it spells nothing.
pub fn new_door_code() -> String {
    random_text(b"BCDFGHJKMNPQRSTVWXZ", 6)
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn random_text(alphabet: &[u8], length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| alphabet.choose(&mut rng)).map(|&byte| char::from(byte)).collect()
}
