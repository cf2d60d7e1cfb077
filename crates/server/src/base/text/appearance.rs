//! What a text looks like to a reader.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::is_invisible;

/// From A to Z, as far as Unicode has them. Its list of confusables leaves most of these out.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

/// The same for texts that differ only in case, accents, spacing, punctuation or look-alike letters.
pub fn appearance(text: &str) -> String {
    let plain: String = text.nfkd().filter(|&c| !is_invisible(c)).map(plain_letter).collect();
    // A letter and its capital can look like different things, so this is done in both cases.
    let lower: String = skeleton(&plain).flat_map(char::to_lowercase).collect();
    let letters = skeleton(&lower).map(plain_letter).flat_map(char::to_lowercase);
    // A capital I looks like an l, and case is ignored.
    letters.filter(|c| c.is_alphanumeric()).map(|c| if c == 'i' { 'l' } else { c }).collect()
}

/// Small capitals, and white letters in black circles or squares, have no decomposition.
fn plain_letter(c: char) -> char {
    let place = match c {
        '🅐'..='🅩' => Some(c as usize - '🅐' as usize),
        '🅰'..='🆉' => Some(c as usize - '🅰' as usize),
        _ => SMALL_CAPITALS.chars().position(|capital| capital == c),
    };
    place.and_then(|place| ('a'..='z').nth(place)).unwrap_or(c)
}
