//! Many clients on one thread. The first to fail stops the rest.

use anyhow::Result;
use futures_util::{StreamExt, TryFutureExt, TryStreamExt, stream};
use tokio::task::unconstrained;

/// How many clients are set up at a time.
pub const BATCH: usize = 64;

pub async fn all_at_once<T>(
    jobs: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    // These are one task, so its budget would make every ready job wait for another turn.
    unconstrained(at_a_time(usize::MAX, jobs)).await
}

pub async fn in_batches<T>(
    jobs: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    at_a_time(BATCH, jobs).await
}

/// Returns the results in the jobs' order, but a failure at once, since an earlier job may be
/// waiting on the one that failed.
pub async fn at_a_time<T>(
    count: usize,
    jobs: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    let jobs = jobs.into_iter().enumerate().map(|(index, job)| job.map_ok(move |it| (index, it)));
    let mut results: Vec<_> = stream::iter(jobs).buffer_unordered(count).try_collect().await?;
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
