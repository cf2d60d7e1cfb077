//! The build accepts only a Node.js that its packages run on.

#[path = "../build/engines.rs"]
mod engines;

use engines::{allows, node_range};

fn own_range() -> String {
    node_range(include_str!("../../../web/package.json")).expect("a range")
}

#[test]
fn the_releases_between_two_that_work_are_refused() {
    for version in ["18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0", "23.11.0"] {
        assert!(!allows(&own_range(), version).unwrap(), "{version}");
    }
    for version in ["20.19.0", "22.12.0", "24.1.0", "27.0.0-nightly20261201abc"] {
        assert!(allows(&own_range(), version).unwrap(), "{version}");
    }
}

#[test]
fn every_package_runs_on_every_release_that_is_accepted() {
    let lock: serde_json::Value =
        serde_json::from_str(include_str!("../../../web/package-lock.json")).unwrap();
    let releases = (18..30).flat_map(|major| (0..25).map(move |it| format!("{major}.{it}.0")));
    let accepted: Vec<_> = releases.filter(|it| allows(&own_range(), it).unwrap()).collect();
    // One that stands in for a missing native package is never installed beside it.
    let packages = lock["packages"].as_object().unwrap().iter();
    for (name, package) in packages.filter(|(name, _)| !name.contains("wasm32")) {
        let Some(range) = package["engines"]["node"].as_str() else { continue };
        assert_eq!(accepted.iter().find(|it| !allows(range, it).unwrap()), None, "{name}");
    }
}
