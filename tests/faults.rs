//! The real binary under load, while it, its database or its bus is killed.

#![cfg(unix)]

use std::path::Path;

use anyhow::Result;
use plummet_load::faults::{self, Fault};
use plummet_load::shared_address;

const BINARY: &str = env!("CARGO_BIN_EXE_plummet");

async fn survives(fault: Fault) -> Result<()> {
    let options = faults::Options { faults: vec![fault], players: 24, strikes: 2 };
    faults::run(Path::new(BINARY), options).await
}

#[tokio::test]
async fn nothing_is_lost_when_the_only_node_is_killed() -> Result<()> {
    survives(Fault::KillOnlyNode).await
}

#[tokio::test]
async fn nothing_is_lost_when_one_of_two_nodes_is_killed() -> Result<()> {
    survives(Fault::KillOneOfTwo).await
}

#[tokio::test]
async fn a_node_that_is_told_to_stop_sends_its_players_to_the_other() -> Result<()> {
    survives(Fault::DrainOneOfTwo).await
}

#[tokio::test]
async fn play_goes_on_while_nats_is_down() -> Result<()> {
    survives(Fault::RestartNats).await
}

#[tokio::test]
async fn nothing_is_lost_when_postgres_crashes() -> Result<()> {
    survives(Fault::RestartPostgres).await
}

#[tokio::test]
async fn two_hundred_players_behind_one_address_all_get_to_play() -> Result<()> {
    // They meet the limits just as fast, but a slow machine keeps none of them waiting for long.
    let options = shared_address::Options { players: 200, at_once: Some(16) };
    shared_address::run(Path::new(BINARY), options).await
}
