//! What people type for others to read.

use plummet_protocol::ProblemCode;
use plummet_protocol::limits::LONGEST_NAME;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use crate::error::ApiError;

/// No real character needs more, and it stops a pile of accents from covering the page.
const MAX_CODE_POINTS_A_CHARACTER: usize = 16;

pub fn name(typed: &str) -> Result<String, ApiError> {
    tidy(typed, "A name", LONGEST_NAME).map_err(|why| ApiError::new(ProblemCode::InvalidName, why))
}

pub fn login(typed: &str) -> Result<String, ApiError> {
    tidy(typed, "A login", 32).map_err(|why| ApiError::new(ProblemCode::InvalidLogin, why))
}

pub fn chat_line(typed: &str) -> Result<String, ApiError> {
    tidy(typed, "A line", 500).map_err(|why| ApiError::new(ProblemCode::InvalidText, why))
}

/// Keeps every script and emoji, and drops what could break or reorder the text around it.
/// Characters are counted as a reader would count them, so a family emoji is one.
fn tidy(typed: &str, what: &str, limit: usize) -> Result<String, String> {
    let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_control(c)).collect();
    let words = kept.split(|c: char| c.is_whitespace() && c != '\u{3000}');
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let length = text.graphemes(true).count();
    if text.chars().all(is_invisible) {
        Err(format!("{what} needs at least one visible character."))
    } else if length > limit {
        Err(format!("{what} can have {limit} characters, and this has {length}."))
    } else if text.graphemes(true).any(|it| it.chars().count() > MAX_CODE_POINTS_A_CHARACTER) {
        Err(format!("{what} cannot pile so many marks on one character."))
    } else {
        Ok(text.trim().to_owned())
    }
}

fn is_control(c: char) -> bool {
    let sets_direction = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    );
    c.is_control() || sets_direction || matches!(c, '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Joiners, marks and fillers: needed inside words and emoji, but nothing on their own.
fn is_invisible(c: char) -> bool {
    let is_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    is_filler
        || c.general_category() == GeneralCategory::Format
        || matches!(c.general_category_group(), Group::Mark | Group::Separator)
}
