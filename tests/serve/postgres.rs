//! PostgreSQL as hosts set it up: behind a pooler, and for a user with few rights.

use std::path::Path;

use plummet_rig::{PgBouncer, Postgres};
use sqlx::{Connection, PgConnection};

use crate::running::{Running, plummet, serve};
use crate::starting::assert_refused;

#[tokio::test]
async fn it_serves_through_pgbouncer_and_names_the_mode_that_cannot_work() {
    let postgres = Postgres::shared();
    let direct = postgres.new_database().unwrap();
    let pooler = PgBouncer::start(postgres, "pool_mode = session").unwrap();
    let url = pooler.url_for(&direct);
    let server = Running::start(serve("0", Path::new(&url)));
    assert_eq!(server.play(&server.game().await, 0, 4).await["moves"], "4");
    assert!(plummet(&["moderate", "players"], Path::new(&url)).unwrap().contains("Ada"));

    // Releases before 1.21 keep no prepared statements, and do not know the setting.
    let mode = "pool_mode = transaction\ndefault_pool_size = 1";
    let pooler = PgBouncer::start(postgres, &format!("{mode}\nmax_prepared_statements = 0"));
    let pooler = pooler.or_else(|_| PgBouncer::start(postgres, mode)).unwrap();
    let command = serve("0", Path::new(&pooler.url_for(&direct)));
    assert_refused(command, Path::new("none"), &["set its pool_mode to session"]);
}

#[tokio::test]
async fn a_user_who_may_not_make_tables_is_given_the_grant_that_works() {
    let url = Postgres::shared().new_database().unwrap();
    let mut superuser = PgConnection::connect(&url).await.unwrap();
    // The second is how PostgreSQL 15 and later make every database.
    let setup = "CREATE ROLE pupil LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC";
    sqlx::raw_sql(setup).execute(&mut superuser).await.unwrap();
    let url = url.replace("postgres@", "pupil@");

    let grant = r#"GRANT ALL ON SCHEMA public TO "pupil""#;
    let words = ["permission denied for schema public", &format!("{grant}\n")];
    assert_refused(serve("0", Path::new(&url)), Path::new("none"), &words);
    sqlx::raw_sql(grant).execute(&mut superuser).await.unwrap();
    assert_eq!(Running::start(serve("0", Path::new(&url))).page("/healthz").await, "ok\n");
}
