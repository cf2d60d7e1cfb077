//! The cookie that holds a browser's token.
//!
//! Browsers share a host's cookies among all its ports. So an arcade writes only a cookie named for
//! its database and its address, which keeps even two copies of one database apart. A browser that
//! lacks that cookie may hold a token under another name: from a release that used the bare
//! prefix, or from before the arcade moved. Those are read, and left for whoever else uses them.

use std::sync::Arc;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use plummet_store::Store;

use super::addresses::{Addresses, PublicUrl};
use super::error::ApiError;
use super::ids::sha256;

const PREFIX: &str = "plummet_token";
const SUFFIX_LENGTH: usize = 10;
/// More than a browser keeps for one host.
const MOST_READ: usize = 200;

pub struct Cookies {
    pub store: Store,
    pub addresses: Arc<Addresses>,
    pub arcade_id: String,
}

impl Cookies {
    /// The token in this arcade's own cookie, good or not; or else the newest good one in any other.
    pub async fn token(&self, headers: &HeaderMap) -> Result<Option<String>, ApiError> {
        let name = self.name(headers);
        match of_any_arcade(headers).into_iter().find(|cookie| cookie.name() == name) {
            Some(own) => Ok(Some(own.value().to_owned())),
            None => Ok(self.good_tokens(headers).await?.into_iter().next()),
        }
    }

    /// Every token in the request's cookies that this arcade knows, newest first.
    pub async fn good_tokens(&self, headers: &HeaderMap) -> Result<Vec<String>, ApiError> {
        let cookies = of_any_arcade(headers);
        let hashes: Vec<_> = cookies.iter().map(|cookie| sha256(cookie.value())).collect();
        let known = self.store.known_tokens(&hashes).await?;
        let places = known.iter().filter_map(|known| hashes.iter().position(|hash| hash == known));
        Ok(places.map(|place| cookies[place].value().to_owned()).collect())
    }

    pub fn holding(&self, headers: &HeaderMap, token: String) -> CookieJar {
        CookieJar::new().add(self.own(headers, token))
    }

    pub fn cleared(&self, headers: &HeaderMap) -> CookieJar {
        let mut cookie = self.own(headers, String::new());
        cookie.make_removal();
        CookieJar::new().add(cookie)
    }

    /// It is `Secure` only behind HTTPS, because browsers would drop it on a plain-http network.
    fn own(&self, headers: &HeaderMap, token: String) -> Cookie<'static> {
        // The longest that browsers allow. It is set again on each visit.
        let life = time::Duration::days(400);
        let cookie = Cookie::build((self.name(headers), token));
        let cookie = cookie.path(self.addresses.base().to_owned()).http_only(true);
        let is_secure = self.addresses.public_url.as_ref().is_some_and(PublicUrl::is_secure);
        cookie.secure(is_secure).same_site(SameSite::Lax).max_age(life).build()
    }

    /// It goes by the address that the browser used, so nodes behind one address agree on it.
    fn name(&self, headers: &HeaderMap) -> String {
        let port = || Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?.port_u16();
        let address = match &self.addresses.public_url {
            Some(url) => url.to_string(),
            None => port().unwrap_or_default().to_string(),
        };
        format!("{PREFIX}_{}", &sha256(format!("{} {address}", self.arcade_id))[..SUFFIX_LENGTH])
    }
}

fn of_any_arcade(headers: &HeaderMap) -> Vec<Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    let cookies =
        lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
    cookies.flatten().filter(|cookie| cookie.name().starts_with(PREFIX)).take(MOST_READ).collect()
}
