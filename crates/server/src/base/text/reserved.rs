//! Names that the arcade gives, which no player may take or imitate.

use plummet_versus::Level;
use plummet_versus::room::bot_names;

use super::appearance::appearance;
use crate::base::built_in::BuiltInBot;

pub const DELETED_PLAYER: &str = "Deleted player";
/// The reserved name that `name` could be taken for.
pub fn like(name: &str) -> Option<String> {
    // A tag such as " #4k2f" is how two players of one name are told apart.
    let untagged = name.rsplit_once(['#', '＃']).map_or(name, |(before, _)| before);
    let forms = [name, untagged].map(appearance);
    let mut reserved = Level::all()
        .flat_map(bot_names)
        .chain(BuiltInBot::all().map(BuiltInBot::name))
        .chain([DELETED_PLAYER.to_owned()]);
    reserved.find(|reserved| forms.contains(&appearance(reserved)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reserved_name_is_known_in_any_disguise() {
        for name in [
            "Deleted player",
            "DELETED  PLAYER",
            "deleted_player.",
            "D e l e t e d p l a y e r",
            "DeIeted p1ayer",
            "D\u{435}l\u{435}t\u{435}d \u{440}l\u{430}\u{443}er",
            "D\u{395}L\u{395}\u{422}\u{395}D \u{3a1}LAYER",
            "Délétèd\u{3164}pla\u{2065}yer\u{fe0f}",
            "Ｄｅｌｅｔｅｄ\u{3000}𝐩𝐥𝐚𝐲𝐞𝐫",
            "ᴅᴇʟᴇᴛᴇᴅ ᴘʟᴀʏᴇʀ",
            "🅳🅴🅻🅴🆃🅴🅳 🅟🅛🅐🅨🅔🅡",
            "Deleted player #4k2f",
        ] {
            assert_eq!(like(name).as_deref(), Some(DELETED_PLAYER), "{name}");
        }
        assert_eq!(like("BEGINNER B0T").as_deref(), Some("Beginner bot"));
        assert_eq!(like("casual bot 2").as_deref(), Some("Casual bot 2"));
    }

    #[test]
    fn a_name_that_only_shares_a_word_is_free() {
        for name in ["Deleted", "Player #1", "Undeleted player", "Expert", "Example bot", "🙂", "#"]
        {
            assert_eq!(like(name), None, "{name}");
        }
    }
}
