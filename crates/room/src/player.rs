//! A person or a bot.

use serde::{Deserialize, Serialize, Serializer};

/// A bot's id begins with this. No person's can, since random ids have no letter o. So the label
/// goes wherever the id does, and can never be taken off.
pub const BOT_ID_PREFIX: &str = "bot";

pub fn is_bot(player_id: &str) -> bool {
    player_id.starts_with(BOT_ID_PREFIX)
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "room.ts"))]
pub struct Player {
    pub id: String,
    pub name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
struct Labelled<'a> {
    id: &'a str,
    name: &'a str,
    /// Left out for a person.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bot: bool,
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Labelled { id: &self.id, name: &self.name, bot: is_bot(&self.id) }.serialize(serializer)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Player {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        <Labelled as utoipa::PartialSchema>::schema()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Player {}
