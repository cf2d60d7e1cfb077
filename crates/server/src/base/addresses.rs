//! The address at which players find the arcade, and the proxies in front of it.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;
use url::Url;

pub struct Addresses {
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<Network>,
}

impl Addresses {
    /// The path under which players find the arcade. It begins and ends with a slash.
    pub fn base(&self) -> &str {
        self.public_url.as_ref().map_or("/", |url| url.0.path())
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.0.contains(&address))
    }
}

/// The address that players open.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub(crate) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<PublicUrl, &'static str> {
        let url =
            Url::parse(typed.trim()).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let mut url = url.ok_or("give a whole address, such as https://example.org/arcade/")?;
        if url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty()
        {
            return Err("leave out any user name, ? or #");
        }
        // The path goes into a page and a cookie as it is.
        if !url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-._~".contains(c)) {
            return Err("its path can have letters, digits and - . _ ~");
        }
        let folders = url.path().split('/').filter(|folder| !folder.is_empty());
        let path: String = folders.flat_map(|folder| [folder, "/"]).collect();
        url.set_path(&format!("/{path}"));
        Ok(PublicUrl(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// One address, or a range of them.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Network, &'static str> {
        let one = || typed.trim().parse().map(|address: IpAddr| address.to_canonical().into());
        let network = typed.trim().parse().or_else(|_| one());
        network
            .map(Network)
            .map_err(|_| "give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_taken_as_people_type_it() {
        let tidy = |typed: &str| typed.parse::<PublicUrl>().map(|url| url.to_string()).ok();
        assert_eq!(tidy(" HTTPS://Example.org:443").unwrap(), "https://example.org/");
        assert_eq!(tidy("http://a:8080//club/arcade").unwrap(), "http://a:8080/club/arcade/");
        for typed in
            ["example.org", "a:80/x", "ftp://a", "http://a/?x", "http://u@a", "http://a/x;y"]
        {
            assert_eq!(tidy(typed), None, "{typed}");
        }
    }
}
