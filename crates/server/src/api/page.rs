//! The one HTML page, as each request is to have it: in its language, with its link's preview.

use std::sync::Arc;

use axum::http::{HeaderMap, HeaderName, Uri, header};
use axum_extra::extract::CookieJar;
use html_escape::encode_double_quoted_attribute as escaped;
use plummet_bundle::Asset;
use plummet_protocol::{Door, Language, Run};
use plummet_replay::Measure;
use plummet_store::Store;

use crate::base::addresses::Addresses;
use crate::base::settings::Settings;
use crate::features::runs;

/// The client sets it when a player chooses a language.
const LANGUAGE_COOKIE: &str = "plummet-language";

pub struct Pages {
    pub addresses: Arc<Addresses>,
    pub settings: Arc<Settings>,
    pub store: Store,
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub fn query_value(uri: &Uri, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

impl Pages {
    pub async fn render(&self, page: &Asset, uri: &Uri, headers: &HeaderMap) -> String {
        // Every other address in the client is relative to this one.
        let base = format!(r#"<base href="{}""#, self.addresses.base());
        let tags = self.preview_tags(uri, headers).await;
        page.in_language(self.language(headers).tag)
            .replacen(r#"<base href="/""#, &base, 1)
            .replacen("</head>", &format!("{tags}</head>"), 1)
    }

    /// The player's own choice, or else the host's, or else the browser's.
    fn language(&self, headers: &HeaderMap) -> Language {
        let cookies = CookieJar::from_headers(headers);
        let browsers = accept_language::parse(text_of(headers, header::ACCEPT_LANGUAGE));
        (cookies.get(LANGUAGE_COOKIE).and_then(|cookie| Language::of(cookie.value())))
            .or_else(|| Language::of(&self.settings.get().values.language))
            .or_else(|| browsers.iter().find_map(|tag| Language::of(tag)))
            .unwrap_or(Language::ENGLISH)
    }

    /// What a chat program shows for a link to this address.
    async fn preview_tags(&self, uri: &Uri, headers: &HeaderMap) -> String {
        let root = match &self.addresses.public_url {
            Some(url) => url.to_string(),
            None => format!("http://{}/", text_of(headers, header::HOST)),
        };
        let own_title = self.settings.get().values.title.clone();
        let site = if own_title.is_empty() { "Plummet".to_owned() } else { own_title };
        let (title, about) = match self.linked_run(uri).await {
            Some((run, true)) => (headline(&run), "Can you beat this? You get the same pieces."),
            Some((run, false)) => (headline(&run), "Watch the replay."),
            None => (site.clone(), "Play Block Fall, Sandtris and Four in a Row in your browser."),
        };
        let image = format!("{root}icon-512.png");
        let tags = [
            ("site_name", &*site),
            ("title", &title),
            ("description", about),
            ("image", &image),
            ("type", "website"),
        ];
        let tag = |(name, text)| {
            format!("  <meta property=\"og:{name}\" content=\"{}\" />\n  ", escaped(text))
        };
        tags.map(tag).concat()
    }

    /// The run that the address names, and whether it is there to be beaten. Behind a door with a
    /// code, names and scores are not for strangers.
    async fn linked_run(&self, uri: &Uri) -> Option<(Run, bool)> {
        let to_beat = query_value(uri, "beat");
        let id = to_beat.clone().or_else(|| query_value(uri, "replay"))?;
        let may_show = self.settings.get().values.door == Door::Open
            && id.bytes().all(|it| it.is_ascii_alphanumeric());
        let stored = if may_show { self.store.run(&id).await.ok()?? } else { return None };
        Some((runs::show(stored).ok()?, to_beat.is_some()))
    }
}

fn headline(Run { player, game, result, .. }: &Run) -> String {
    let (name, game) = (&player.name, game.title());
    match *result {
        Some(Measure::Points(points)) => format!("{name} scored {points} in {game}"),
        Some(Measure::Millis(millis)) => {
            let (minutes, seconds) = (millis / 60_000, f64::from(millis % 60_000) / 1_000.0);
            format!("{name} finished {game} in {minutes}:{seconds:06.3}")
        }
        None => format!("{name} played {game}"),
    }
}
