//! The page's language, and the previews of its links.

use plummet_protocol::Language;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Arcade, text};

async fn language_of(arcade: &Arcade, browser: &str, cookie: &str) -> String {
    let request = arcade.request(Method::GET, "/blocks").header("accept-language", browser);
    let request = request.header("cookie", format!("plummet-language={cookie}"));
    let page = request.send().await.expect("a page").text().await.expect("text");
    let tag = page.split('"').nth(1).expect("the language");
    assert_eq!(page.matches("assets/language.").count(), usize::from(tag != "en"));
    tag.to_owned()
}

#[tokio::test]
async fn a_players_choice_comes_before_the_hosts_and_that_before_the_browsers() {
    let arcade = Arcade::start().await;
    for (browser, tag) in [
        ("de-AT,en;q=0.5", "de"),
        ("nl,en;q=0.2,pt;q=0.9", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("nl", "en"),
        (";q=nan,,", "en"),
    ] {
        assert_eq!(language_of(&arcade, browser, "<b>").await, tag, "{browser}");
    }
    let host = arcade.host().await;
    arcade.set(&host, json!({ "language": "xx" })).await.refused(422, "invalid_setting");
    assert_eq!(arcade.set(&host, json!({ "language": " FR " })).await.ok()["language"], "fr");
    assert_eq!(
        [language_of(&arcade, "de", "").await, language_of(&arcade, "de", "en").await],
        ["fr", "en"]
    );
    arcade.set(&host, json!({ "language": "" })).await.ok();
    assert_eq!(language_of(&arcade, "de", "").await, "de");
}

#[tokio::test]
async fn every_language_has_a_script_that_a_single_file_can_hold() {
    let arcade = Arcade::start().await;
    for Language { tag, .. } in &Language::ALL[1..] {
        let script =
            String::from_utf8_lossy(plummet_bundle::language_script(tag).expect(tag).plain);
        let lower = script.to_lowercase();
        assert!(
            !["</script", "<!--", "tetris", "テトリス", "俄罗斯方块"]
                .iter()
                .any(|it| lower.contains(it)),
            "{tag}"
        );
        let file = arcade.page(&format!("/export/four.html?language={tag}")).await;
        assert!(
            file.contains(&*script) && file.contains(&format!("<html lang=\"{tag}\">")),
            "{tag}"
        );
    }
}

#[tokio::test]
async fn a_link_to_a_run_has_a_preview_unless_the_door_has_a_code() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    arcade.take_name(&ada, "\"><b>Ada").await.ok();
    let run = arcade.marathon(&ada, 10).await["run"].take();
    let link = format!("/blocks?mode=marathon&beat={}", text(&run["id"]));
    let title = format!(
        "content=\"&quot;&gt;&lt;b&gt;Ada scored {} in Block Fall\"",
        run["result"]["value"]
    );
    let page = arcade.page(&link).await;
    assert!(page.contains(&title) && page.contains("Can you beat this?"), "{page}");
    assert!(arcade.page("/blocks?beat=%00").await.contains("og:title\" content=\"Plummet\""));

    arcade.set(&arcade.host().await, json!({ "door": "code" })).await.ok();
    assert!(!arcade.page(&link).await.contains("Ada"));
}
