//! The work that a stopping server waits for.

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::error::ApiError;

#[derive(Clone, Default)]
pub struct Tasks {
    pub stopping: CancellationToken,
    pub tracker: TaskTracker,
}

impl Tasks {
    /// Does `work` in a task of its own, so that a caller who hangs up cannot stop it between a
    /// commit and its announcement.
    pub async fn run_to_end<Done: Send + 'static>(
        &self,
        work: impl Future<Output = Result<Done, ApiError>> + Send + 'static,
    ) -> Result<Done, ApiError> {
        self.tracker.spawn(work).await.map_err(ApiError::storage)?
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}
