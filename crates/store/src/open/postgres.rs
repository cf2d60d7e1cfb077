use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::OpenError;
use super::format::{OpenMode, check_format};
use crate::sql::{Pool, STATEMENT_CACHE_SIZE, sql};
use crate::{Store, StoreError};

static MIGRATOR: Migrator = sqlx_macros::migrate!("migrations/postgres");

/// The size of each pool. Readers have their own, so that writers who wait on a lock cannot starve
/// them.
const CONNECTIONS: u32 = 5;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has been idle for longer is tested before use, in case the server has
/// restarted.
const PING_AFTER_IDLE: Duration = Duration::from_secs(1);
/// A node that freezes in a transaction must not hold the others up.
const SESSION: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'";

pub async fn open(
    options: &PgConnectOptions,
    label: &Path,
    mode: OpenMode,
) -> Result<Store, OpenError> {
    let unusable = |error: StoreError| OpenError::Unusable {
        path: label.into(),
        cause: with_advice(&error, options),
    };
    let failed = |error: sqlx::Error| unusable(error.into());
    // PgBouncer refuses `extra_float_digits`, which does nothing to numbers that are sent in binary.
    let options =
        options.clone().statement_cache_capacity(STATEMENT_CACHE_SIZE).extra_float_digits(None);
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect());
    let mut connection =
        connecting.await.map_err(|_| unusable(StoreError::timed_out()))?.map_err(failed)?;
    let found = format_version(&mut connection).await.map_err(failed)?;
    let found = found.ok_or_else(|| OpenError::Foreign { path: label.into() })?;
    check_format(label, found, &MIGRATOR, mode)?;
    if mode == OpenMode::CreateOrMigrate {
        migrate(&mut connection).await.map_err(failed)?;
    }
    connection.close().await.map_err(failed)?;
    let store = Store::new(pool(options.clone()), pool(options));
    // A pooler that cannot keep prepared statements fails here, on a second client's first one.
    sql("SELECT 1").run(&store.readers).await.map_err(unusable)?;
    Ok(store)
}

/// Runs under a lock, since nodes may start together. The migrator's own lock belongs to a session,
/// and a pooler keeps to one session only within a transaction.
async fn migrate(connection: &mut PgConnection) -> sqlx::Result<()> {
    let mut transaction = connection.begin().await?;
    // The migrator lets go of its lock before the commit, so this one lasts until then.
    let lock = "SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))";
    sqlx::Executor::execute(&mut *transaction, lock).await?;
    MIGRATOR.run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await
}

/// The cause, and what to do about it where that is known.
fn with_advice(error: &StoreError, options: &PgConnectOptions) -> String {
    let (cause, user) = (error.cause(), options.get_username());
    let database = options.get_database().unwrap_or(user);
    let advice = match error.sql_state() {
        // insufficient_privilege, and invalid_schema_name when the user may use no schema. Since
        // PostgreSQL 15 only a database's owner may make tables, whatever is granted on the database.
        Some("42501" | "3F000") if cause.contains("schema") => format!(
            "as a superuser, connect to {database} and run: GRANT ALL ON SCHEMA public TO \"{user}\""
        ),
        Some("42501") => format!("connect as the owner of the database and its tables, not {user}"),
        // invalid_authorization_specification and invalid_password.
        Some("28000" | "28P01") => "check the URL's user and password, and pg_hba.conf".to_owned(),
        // duplicate_prepared_statement and invalid_sql_statement_name.
        Some("42P05" | "26000") => "if this is PgBouncer, set its pool_mode to session, or from \
            version 1.21 set max_prepared_statements"
            .to_owned(),
        _ if cause.contains("statement pooling") => {
            "set PgBouncer's pool_mode to session".to_owned()
        }
        _ => return cause,
    };
    format!("{cause}; {advice}")
}

/// Returns 0 for an empty schema, and `None` for another program's.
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
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, history| {
            Box::pin(async move {
                Ok(history.idle_for < PING_AFTER_IDLE || connection.ping().await.is_ok())
            })
        })
        // The pool's own test has no timeout, so a server that hangs would tie up every connection.
        .after_release(|connection, _| {
            Box::pin(async move {
                let answer = tokio::time::timeout(ACQUIRE_TIMEOUT, connection.ping()).await;
                answer.map_err(|_| sqlx::Error::PoolTimedOut)?.map(|()| true)
            })
        })
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, SESSION).await.map(drop) })
        });
    Pool::Postgres(pool.connect_lazy_with(options))
}
