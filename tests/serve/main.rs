//! The real binary, as its host uses it.

mod backups;
mod moderating;
mod running;
mod serving;
mod starting;
