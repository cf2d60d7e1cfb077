//! A stored line of chat, as the API shows it.

use plummet_protocol::{ChatLine, Player};
use plummet_store::StoredLine;

pub fn show(StoredLine { id, player_id, name, text, spectator, at }: StoredLine) -> ChatLine {
    ChatLine { id, at, player: Player { id: player_id, name }, text, spectator }
}
