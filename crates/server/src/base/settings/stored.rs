//! Settings as the database keeps them: a row of text for each one that has been given a value.

use plummet_protocol::{ChatMode, Door, HostSettings, NameRule};
use plummet_store::{Store, StoreError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub async fn read(store: &Store) -> Result<HostSettings, StoreError> {
    let rows = store.settings().await?;
    let text = |name: &str| rows.get(name).map_or("", String::as_str);
    let lines = |name| text(name).lines().map(str::to_owned).collect();
    let mut settings = HostSettings::default();
    settings.title = text("title").to_owned();
    settings.notice = text("notice").to_owned();
    settings.closed_games = text("closed_games").lines().filter_map(variant).collect();
    settings.paused = text("paused") == "on";
    settings.door = variant(text("door")).unwrap_or_default();
    settings.code = text("code").to_owned();
    settings.key = text("key").to_owned();
    settings.names = variant(text("names")).unwrap_or_default();
    settings.chat = variant(text("chat")).unwrap_or_default();
    settings.filter = text("filter") == "on";
    settings.blocked_words = lines("blocked_words");
    settings.allowed_words = lines("allowed_words");
    settings.organisers = variant(text("organisers")).unwrap_or_default();
    settings.language = text("language").to_owned();
    settings.classroom = settings.door != Door::Open
        && matches!(settings.names, NameRule::Asked | NameRule::ClassList)
        && settings.chat != ChatMode::On
        && settings.filter;
    Ok(settings)
}

/// The reverse of [`read`]: each row's name and value.
pub fn rows(settings: &HostSettings) -> [(&'static str, String); 14] {
    let switch = |is_on| if is_on { "on" } else { "off" }.to_owned();
    [
        ("title", settings.title.clone()),
        ("notice", settings.notice.clone()),
        ("closed_games", settings.closed_games.iter().map(name_of).collect::<Vec<_>>().join("\n")),
        ("paused", switch(settings.paused)),
        ("door", name_of(&settings.door)),
        ("code", settings.code.clone()),
        ("key", settings.key.clone()),
        ("names", name_of(&settings.names)),
        ("chat", name_of(&settings.chat)),
        ("filter", switch(settings.filter)),
        ("blocked_words", settings.blocked_words.join("\n")),
        ("allowed_words", settings.allowed_words.join("\n")),
        ("organisers", name_of(&settings.organisers)),
        ("language", settings.language.clone()),
    ]
}

/// An enum's variant, from its name in JSON.
pub fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}

pub fn name_of(variant: &impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => name,
        _ => String::new(),
    }
}
