//! Logins and passwords, which let a player be the same player on another device.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use plummet_protocol::limits::SHORTEST_PASSWORD;
use plummet_protocol::{Credentials, ProblemCode};
use plummet_store::StoredLogin;
use unicode_normalization::UnicodeNormalization;

use crate::error::ApiError;
use crate::gate::Client;
use crate::{Arcade, text};

const LONGEST_PASSWORD: usize = 256;

/// One form for a login, whatever its case and however a keyboard composed it.
pub fn tidy_login(typed: &str) -> String {
    text::clean(&typed.nfkc().collect::<String>().to_lowercase())
}

/// Keyboards differ in how they compose the same accented letter.
fn tidy_password(typed: &str) -> String {
    typed.nfkc().collect()
}

pub async fn hash(arcade: &Arcade, typed: &str) -> Result<String, ApiError> {
    let password = tidy_password(typed);
    if !(SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&password.chars().count()) {
        let detail =
            format!("A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.");
        return Err(ApiError::new(ProblemCode::InvalidPassword, detail));
    }
    let work =
        move || Argon2::default().hash_password(password.as_bytes()).map(|it| it.to_string());
    arcade.hashers.run(work).await?.map_err(ApiError::storage)
}

/// Every guess at a login's password counts against one limit.
pub async fn check(arcade: &Arcade, login: &StoredLogin, typed: &str) -> Result<(), ApiError> {
    arcade.limits.check_password(&login.login)?;
    verify(arcade, login, typed).await
}

/// Finds the login that is being signed in to, and checks its password.
pub async fn sign_in(
    arcade: &Arcade,
    client: Client,
    Credentials { login, password }: &Credentials,
) -> Result<StoredLogin, ApiError> {
    // It is not held to the rules for a new one, which may be stricter than when it was chosen.
    let login = tidy_login(login);
    // First, so that a loop on one login cannot spend what its whole address is allowed.
    arcade.limits.check_password(&login)?;
    arcade.limits.check_sign_in(client)?;
    let login = arcade.store.login(&login).await?.ok_or_else(wrong)?;
    verify(arcade, &login, password).await.map(|()| login)
}

async fn verify(arcade: &Arcade, login: &StoredLogin, typed: &str) -> Result<(), ApiError> {
    let (password, hash) = (tidy_password(typed), login.password_hash.clone());
    let work =
        move || Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok();
    if arcade.hashers.run(work).await? { Ok(()) } else { Err(wrong()) }
}

/// For what must not be done by whoever finds a device left signed in. Says whether the player
/// has a password.
pub async fn confirm(
    arcade: &Arcade,
    player_id: &str,
    typed: Option<&str>,
) -> Result<bool, ApiError> {
    let Some(login) = arcade.store.login_of(player_id).await? else { return Ok(false) };
    let missing = || ApiError::new(ProblemCode::WrongPassword, "This needs your current password.");
    check(arcade, &login, typed.ok_or_else(missing)?).await.map(|()| true)
}

pub fn wrong() -> ApiError {
    ApiError::new(ProblemCode::WrongPassword, "That login and password do not match.")
}
