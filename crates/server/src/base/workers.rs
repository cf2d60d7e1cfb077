use std::sync::Arc;

use plummet_protocol::ProblemCode;
use tokio::sync::Semaphore;

use super::error::ApiError;

/// Does long computations off the threads that serve requests, a few at a time.
pub struct Workers {
    running: Arc<Semaphore>,
    /// Those running and those waiting.
    admitted: Semaphore,
}

impl Workers {
    const MOST_WAITING: usize = 256;

    /// Half the cores, so that the rest are left for live games.
    pub fn new() -> Workers {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Workers::with_limits(cores.div_ceil(2), Workers::MOST_WAITING)
    }

    fn with_limits(running: usize, waiting: usize) -> Workers {
        let admitted = Semaphore::new(running + waiting);
        Workers { running: Arc::new(Semaphore::new(running)), admitted }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy =
            |_| ApiError::new(ProblemCode::Busy, "The server is busy. Try again in a moment.");
        let _place = self.admitted.try_acquire().map_err(busy)?;
        let permit = self.running.clone().acquire_owned().await.map_err(ApiError::storage)?;
        // The permit goes with the work, which carries on even if the caller hangs up.
        let work = move || {
            let _permit = permit;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(ApiError::storage)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::poll;

    use super::*;

    #[tokio::test]
    async fn work_past_the_limit_waits_and_past_the_queue_is_refused() {
        let workers = Workers::with_limits(1, 1);
        let (release, released) = mpsc::channel::<()>();
        let mut first = pin!(workers.run(move || released.recv().is_ok()));
        let mut second = pin!(workers.run(|| true));
        assert!(poll!(&mut first).is_pending() && poll!(&mut second).is_pending());
        assert_eq!(workers.running.available_permits(), 0);

        let refusal = workers.run(|| true).await.unwrap_err();
        assert_eq!(refusal.into_problem().code, ProblemCode::Busy);
        release.send(()).unwrap();
        assert!(first.await.unwrap() && second.await.unwrap());
    }
}
