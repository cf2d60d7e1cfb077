//! The rules, played through the public interface on fields drawn as text.

mod determinism;
mod diagrams;
mod editing;
mod finesse;
mod handling;
mod lock_delay;
mod match_rules;
mod modes;
mod movement;
mod player;
mod retro;
mod scoring;
mod soft_drop;
mod versus;
