//! Tournaments played by hand, and at random.

mod formats;
mod played;
mod properties;
