//! What people type for others to read.

mod appearance;
mod filter;
pub mod generated;
mod reserved;

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, ExtendedPictographic,
    GeneralCategory, GeneralCategoryGroup as Group,
};
use plummet_protocol::ProblemCode;
use plummet_protocol::limits::{LONGEST_LINE, LONGEST_LOGIN, LONGEST_NAME};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub use self::filter::WordFilter;
pub use self::reserved::DELETED_PLAYER;
use super::error::ApiError;

/// No real character needs more, and it stops a pile of accents from covering the page.
const MAX_CODE_POINTS_PER_CHARACTER: usize = 16;

pub fn name(typed: &str) -> Result<String, ApiError> {
    let name = tidy(typed, "A name", LONGEST_NAME).and_then(|name| match reserved::like(&name) {
        Some(taken) => Err(format!("A name cannot look like \"{taken}\", which the arcade uses.")),
        None => Ok(name),
    });
    name.map_err(|why| ApiError::new(ProblemCode::InvalidName, why))
}

/// The name of a tournament or a team.
pub fn title(typed: &str, what: &str, limit: usize) -> Result<String, ApiError> {
    tidy(typed, what, limit).map_err(|why| ApiError::new(ProblemCode::InvalidName, why))
}

pub fn login(typed: &str) -> Result<String, ApiError> {
    tidy(typed, "A login", LONGEST_LOGIN)
        .map_err(|why| ApiError::new(ProblemCode::InvalidLogin, why))
}

pub fn chat_line(typed: &str) -> Result<String, ApiError> {
    tidy(typed, "A line", LONGEST_LINE).map_err(|why| ApiError::new(ProblemCode::InvalidText, why))
}

/// A title or notice, which may be empty.
pub fn setting(typed: &str, what: &str, limit: usize) -> Result<String, ApiError> {
    if clean(typed).is_empty() {
        return Ok(String::new());
    }
    tidy(typed, what, limit).map_err(|why| ApiError::new(ProblemCode::InvalidSetting, why))
}

/// One form for a door code, whatever its case, spaces and dashes.
pub fn door_code(typed: &str) -> String {
    typed.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

/// Without case or accents, for finding a name as it was typed from memory.
pub fn folded(text: &str) -> String {
    clean(&text.nfkd().filter(|&c| !is_invisible(c) || c == ' ').collect::<String>().to_lowercase())
}

/// Keeps every script and emoji, and drops what could break or reorder the text around it.
pub fn clean(typed: &str) -> String {
    let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_control(c)).collect();
    let words = kept.split(|c: char| c.is_whitespace() && c != '\u{3000}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// Characters are counted as a reader would count them, so a family emoji is one.
fn tidy(typed: &str, what: &str, limit: usize) -> Result<String, String> {
    let text = clean(typed);
    let length = text.graphemes(true).count();
    if text.chars().all(is_invisible) {
        Err(format!("{what} needs at least one visible character."))
    } else if length > limit {
        Err(format!("{what} can have {limit} characters, and this has {length}."))
    } else if text.graphemes(true).any(|it| it.chars().count() > MAX_CODE_POINTS_PER_CHARACTER) {
        Err(format!("{what} cannot pile so many marks on one character."))
    } else {
        Ok(text)
    }
}

fn is_control(c: char) -> bool {
    let sets_direction = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    );
    c.is_control() || sets_direction || matches!(c, '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Joiners, marks, fillers and blanks, which are needed inside words and emoji but are nothing on
/// their own; and code points that have no agreed shape.
fn is_invisible(c: char) -> bool {
    let is_blank =
        matches!(c, '\u{2800}' | '\u{303f}' | '\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{1d159}');
    let category = GeneralCategory::for_char(c);
    let is_shapeless = Group::Mark.union(Group::Separator).union(Group::Other).contains(category);
    // Unicode has given this property to the unassigned code points that it keeps for new emoji.
    is_blank
        || DefaultIgnorableCodePoint::for_char(c)
        || (is_shapeless && !ExtendedPictographic::for_char(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_shows_nothing_is_no_name_login_or_line() {
        let blanks = "\u{2065}\u{378}\u{fff0}\u{e0000}\u{e0fff}\u{ffff}\u{e000}\u{10fffd}\u{fe0f}\
                      \u{e0100}\u{180b}\u{34f}\u{115f}\u{3164}\u{ffa0}\u{2800}\u{fffc}\u{1d159}";
        for typed in blanks.chars().flat_map(|c| [format!("{c}"), format!("{c} \u{200d}{c}")]) {
            for check in [name, login, chat_line] {
                let refusal = check(&typed).unwrap_err().into_problem();
                assert!(refusal.detail.contains("visible"), "{typed:?}");
            }
        }
    }

    #[test]
    fn an_emoji_newer_than_the_tables_is_a_name() {
        let future = '\u{1fc00}';
        assert_eq!(GeneralCategory::for_char(future), GeneralCategory::Unassigned);
        for typed in [&future.to_string(), "\u{2764}\u{fe0f}", "\u{f8ff} fan", "."] {
            assert_eq!(name(typed).unwrap(), typed);
        }
    }
}
