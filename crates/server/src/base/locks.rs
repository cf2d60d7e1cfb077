//! Taking a mutex, in the one way that the server does.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning, so that one task's panic does not spread to all that share the data.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
