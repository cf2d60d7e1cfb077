use rand::seq::IndexedRandom;

/// Five bits a character, with none that is easily taken for another.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Names a player or a match. At 60 bits it can be neither guessed nor expected to repeat.
pub fn new_id() -> String {
    random_text(12)
}

pub fn new_token() -> String {
    random_text(40)
}

fn random_text(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| ALPHABET.choose(&mut rng)).map(|&byte| char::from(byte)).collect()
}
