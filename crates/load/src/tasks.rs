//! Many clients on one thread. The first to fail stops the rest.

use anyhow::Result;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::unconstrained;

/// How many clients are set up at a time.
pub const BATCH: usize = 64;

pub async fn all_at_once<T>(
    jobs: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    // These are one task, so its budget would make every ready job wait for another turn.
    unconstrained(try_join_all(jobs)).await
}

pub async fn in_batches<T>(
    jobs: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    stream::iter(jobs).buffered(BATCH).try_collect().await
}
