//! The real binary, as its host uses it.

mod backups;
mod joining;
mod logs;
mod moderating;
mod postgres;
mod running;
mod serving;
mod starting;
#[cfg(target_os = "linux")]
mod stopping;
