use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::{Intent, OpenError, check_format};
use crate::sql::{Pool, STATEMENTS_KEPT};
use crate::{Store, StoreError};

static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

/// Of each kind, so that writers who wait on a lock leave room for readers.
const CONNECTIONS: u32 = 5;
const FIRST_CONNECTION_WITHIN: Duration = Duration::from_secs(10);
const CONNECTION_WITHIN: Duration = Duration::from_secs(3);
/// One that has rested longer is tested before use, in case the server has restarted.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// A node that freezes in a transaction must not hold the others up.
const SESSION: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'";

pub async fn open(
    options: &PgConnectOptions,
    label: &Path,
    intent: Intent,
) -> Result<Store, OpenError> {
    let unusable =
        |error: StoreError| OpenError::Unusable { path: label.into(), cause: error.cause() };
    let failed = |error: sqlx::Error| unusable(error.into());
    let options = options.clone().statement_cache_capacity(STATEMENTS_KEPT);
    let connecting = tokio::time::timeout(FIRST_CONNECTION_WITHIN, options.connect());
    let mut connection =
        connecting.await.map_err(|_| unusable(StoreError::silence()))?.map_err(failed)?;
    let found = format_version(&mut connection).await.map_err(failed)?;
    let found = found.ok_or_else(|| OpenError::Foreign { path: label.into() })?;
    check_format(label, found, &MIGRATOR, intent)?;
    if intent == Intent::Prepare {
        // Nodes that start together take turns, under the migrator's own lock.
        let migrating = MIGRATOR.run_direct(None, &mut connection, false);
        migrating.await.map_err(|error| failed(error.into()))?;
    }
    connection.close().await.map_err(failed)?;
    Ok(Store::new(pool(options.clone()), pool(options)))
}

/// 0 for an empty schema, and nothing for another program's.
async fn format_version(connection: &mut PgConnection) -> sqlx::Result<Option<i64>> {
    let query = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
    let tables: Vec<String> = sqlx::query_scalar(query).fetch_all(&mut *connection).await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if tables.iter().all(|table| table == "_sqlx_migrations") {
        return Ok(Some(0));
    }
    if !(has("_sqlx_migrations") && has("match_events")) {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(connection).await
}

fn pool(options: PgConnectOptions) -> Pool {
    let pool = PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(CONNECTION_WITHIN)
        .test_before_acquire(false)
        .before_acquire(|connection, history| {
            Box::pin(async move {
                Ok(history.idle_for < TRUSTED_FOR || connection.ping().await.is_ok())
            })
        })
        // The pool's own test has no time limit, so a silent server would keep every place in it.
        .after_release(|connection, _| {
            Box::pin(async move {
                let answer = tokio::time::timeout(CONNECTION_WITHIN, connection.ping()).await;
                answer.map_err(|_| sqlx::Error::PoolTimedOut)?.map(|()| true)
            })
        })
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, SESSION).await.map(drop) })
        });
    Pool::Postgres(pool.connect_lazy_with(options))
}
