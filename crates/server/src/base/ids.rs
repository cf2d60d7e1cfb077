//! Ids, room numbers and tokens.

use std::ops::Deref;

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
    SocketId,
    /// One process of the server. A node that restarts is a new one.
    NodeId,
}

/// At 60 bits an id can be neither guessed nor expected to repeat.
pub fn new_id() -> String {
    random_text(ID_LENGTH)
}

/// Short enough to call across a room, and so easy to guess that looking one up is throttled.
pub fn new_room_number() -> String {
    rand::random_range(10_u32.pow(ROOM_DIGITS - 1)..10_u32.pow(ROOM_DIGITS)).to_string()
}

/// An id as it was made, from however it was typed.
pub fn tidy(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

pub fn new_token() -> String {
    random_text(40)
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn random_text(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| ALPHABET.choose(&mut rng)).map(|&byte| char::from(byte)).collect()
}
