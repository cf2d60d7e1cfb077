//! Changing the arcade's settings.

use plummet_protocol::limits::{
    LONGEST_CODE, LONGEST_NOTICE, LONGEST_TITLE, MOST_WORDS, SHORTEST_CODE,
};
use plummet_protocol::{
    ChatMode, Door, HostAction, HostSettings, Language, NameRule, OnlineGame, Organisers,
    ProblemCode, SettingsChange,
};

use super::moderator::Moderator;
use crate::base::error::ApiError;
use crate::base::settings::stored;
use crate::base::{ids, text};

const LONGEST_WORD: usize = 40;

impl Moderator {
    pub async fn settings(&self) -> Result<HostSettings, ApiError> {
        Ok(stored::read(&self.store).await?)
    }

    /// Does nothing if any part of the change is refused. Returns the settings as they then are.
    pub async fn change_settings(&self, change: SettingsChange) -> Result<HostSettings, ApiError> {
        let before = self.settings().await?;
        let after = changed(&before, change)?;
        if after.names == NameRule::ClassList
            && before.names != after.names
            && self.store.class_list().await?.is_empty()
        {
            return Err(invalid("Save a class list before names are picked from it."));
        }
        // Only what differs is written, so that two hosts can change different things at once.
        let (old_rows, new_rows) = (stored::rows(&before), stored::rows(&after));
        let rows = new_rows.iter().filter(|row| !old_rows.contains(row));
        let rows: Vec<_> = rows.map(|(name, value)| (*name, value.as_str())).collect();
        self.store.change_settings(&rows).await?;
        for (name, value) in rows {
            match stored::variant(name) {
                Some(HostAction::Code) => self.record(HostAction::Code, None, "").await?,
                Some(action) => self.record(action, None, value).await?,
                None => {}
            }
        }
        self.settings().await
    }
}

fn invalid(detail: impl Into<String>) -> ApiError {
    ApiError::new(ProblemCode::InvalidSetting, detail)
}

fn changed(before: &HostSettings, change: SettingsChange) -> Result<HostSettings, ApiError> {
    let mut after = before.clone();
    if let Some(is_on) = change.classroom {
        set_classroom(&mut after, is_on);
    }
    if let Some(title) = change.title {
        after.title = text::setting(&title, "A title", LONGEST_TITLE)?;
    }
    if let Some(notice) = change.notice {
        after.notice = text::setting(&notice, "A notice", LONGEST_NOTICE)?;
    }
    if let Some(games) = change.closed_games {
        after.closed_games = OnlineGame::ALL.into_iter().filter(|it| games.contains(it)).collect();
    }
    if let Some(typed) = change.blocked_words {
        after.blocked_words = words(&typed)?;
    }
    if let Some(typed) = change.allowed_words {
        after.allowed_words = words(&typed)?;
    }
    if let Some(typed) = change.language {
        after.language = language(&typed)?.to_owned();
    }
    after.paused = change.paused.unwrap_or(after.paused);
    after.door = change.door.unwrap_or(after.door);
    after.names = change.names.unwrap_or(after.names);
    after.chat = change.chat.unwrap_or(after.chat);
    after.filter = change.filter.unwrap_or(after.filter);
    after.organisers = change.organisers.unwrap_or(after.organisers);

    // While the door was open, a ban did not change the last code.
    let needs_code = before.door == Door::Open && after.door != Door::Open;
    if let Some(typed) = change.code.or(needs_code.then(String::new)) {
        after.code = code(&typed)?;
    }
    if after.code != before.code || needs_code {
        after.key = ids::new_secret();
    }
    Ok(after)
}

/// Turning it on leaves anything that is stricter already.
fn set_classroom(settings: &mut HostSettings, is_on: bool) {
    settings.filter = is_on;
    // A tournament's name is free text that every hub shows.
    settings.organisers = if is_on { Organisers::Hosts } else { Organisers::Anyone };
    if !is_on {
        (settings.door, settings.names, settings.chat) = Default::default();
        return;
    }
    if settings.door == Door::Open {
        settings.door = Door::Code;
    }
    if settings.names != NameRule::ClassList {
        settings.names = NameRule::Asked;
    }
    if settings.chat == ChatMode::On {
        settings.chat = ChatMode::Phrases;
    }
}

fn language(typed: &str) -> Result<&'static str, ApiError> {
    if typed.trim().is_empty() {
        return Ok("");
    }
    let language = typed.parse::<Language>();
    language
        .map(|it| it.tag)
        .map_err(|known| invalid(format!("There is no such language: {known}.")))
}

fn code(typed: &str) -> Result<String, ApiError> {
    if typed.trim().is_empty() {
        return Ok(ids::new_door_code());
    }
    let code = text::door_code(typed);
    match (SHORTEST_CODE..=LONGEST_CODE).contains(&code.chars().count()) {
        true => Ok(code),
        false => Err(invalid(format!(
            "A code needs {SHORTEST_CODE} to {LONGEST_CODE} letters or digits."
        ))),
    }
}

fn words(typed: &[String]) -> Result<Vec<String>, ApiError> {
    let mut words = Vec::new();
    for word in typed.iter().flat_map(|it| it.split([',', ';', '\t', '\n', '\r', '，', '、', '،']))
    {
        let word = text::setting(word, "A word for the filter", LONGEST_WORD)?;
        if !word.is_empty() && !words.contains(&word) {
            words.push(word);
        }
        if words.len() > MOST_WORDS {
            return Err(invalid(format!(
                "Each of the filter's lists can have {MOST_WORDS} words."
            )));
        }
    }
    Ok(words)
}
