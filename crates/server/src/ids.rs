use plummet_protocol::limits::{ID_LENGTH, ROOM_DIGITS};
use rand::seq::IndexedRandom;

/// Five bits a character, with none that is easily taken for another.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Names a player or a match. At 60 bits it can be neither guessed nor expected to repeat.
pub fn new_id() -> String {
    random_text(ID_LENGTH)
}

/// Short enough to call across a room, and so easy to guess that looking one up is throttled.
pub fn new_room() -> String {
    rand::random_range(10_u32.pow(ROOM_DIGITS - 1)..10_u32.pow(ROOM_DIGITS)).to_string()
}

/// An id as it was made, from however it was typed.
pub fn tidy(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

pub fn new_token() -> String {
    random_text(40)
}

fn random_text(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| ALPHABET.choose(&mut rng)).map(|&byte| char::from(byte)).collect()
}
