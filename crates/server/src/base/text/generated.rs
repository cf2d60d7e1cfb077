//! The names that the arcade makes up.

use rand::RngExt;

const MOODS: [&str; 32] = [
    "Amber", "Bold", "Brisk", "Bright", "Calm", "Clever", "Cosmic", "Daring", "Eager", "Fleet",
    "Gentle", "Golden", "Happy", "Hidden", "Jolly", "Keen", "Lively", "Lucky", "Mellow", "Merry",
    "Neon", "Nimble", "Polar", "Proud", "Quiet", "Rapid", "Silver", "Solar", "Steady", "Swift",
    "Vivid", "Witty",
];

const THINGS: [&str; 32] = [
    "Acorn",
    "Avalanche",
    "Badger",
    "Boulder",
    "Cascade",
    "Comet",
    "Condor",
    "Ember",
    "Falcon",
    "Feather",
    "Gannet",
    "Hailstone",
    "Heron",
    "Kestrel",
    "Lantern",
    "Lynx",
    "Maple",
    "Marble",
    "Meteor",
    "Nebula",
    "Orbit",
    "Osprey",
    "Otter",
    "Pebble",
    "Penguin",
    "Puffin",
    "Quasar",
    "Raindrop",
    "Rocket",
    "Snowflake",
    "Sparrow",
    "Tern",
];

pub fn random_name() -> String {
    let mut rng = rand::rng();
    let (mood, thing) = (rng.random_range(..MOODS.len()), rng.random_range(..THINGS.len()));
    format!("{} {}", MOODS[mood], THINGS[thing])
}

pub fn is_generated(name: &str) -> bool {
    name.split_once(' ')
        .is_some_and(|(mood, thing)| MOODS.contains(&mood) && THINGS.contains(&thing))
}
