//! Logins and passwords, which let a player be the same player on another device.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use plummet_protocol::limits::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use plummet_protocol::{Credentials, ProblemCode};
use plummet_store::{Store, StoredLogin};
use unicode_normalization::UnicodeNormalization;

use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::limits::Limits;
use crate::base::text;
use crate::base::workers::Workers;

pub struct Passwords {
    pub store: Store,
    pub limits: Arc<Limits>,
    pub hashers: Workers,
}

/// One form for a login, whatever its case and however a keyboard composed it.
pub fn tidy_login(typed: &str) -> String {
    text::clean(&typed.nfkc().collect::<String>().to_lowercase())
}

/// Keyboards differ in how they compose the same accented letter.
fn tidy_password(typed: &str) -> String {
    typed.nfkc().collect()
}

impl Passwords {
    pub async fn hash(&self, typed: &str) -> Result<String, ApiError> {
        let password = tidy_password(typed);
        if !(SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&password.chars().count()) {
            let detail =
                format!("A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.");
            return Err(ApiError::new(ProblemCode::InvalidPassword, detail));
        }
        let work =
            move || Argon2::default().hash_password(password.as_bytes()).map(|it| it.to_string());
        self.hashers.run(work).await?.map_err(ApiError::storage)
    }

    /// Every guess at a login's password counts against one limit.
    pub async fn check(&self, login: &StoredLogin, typed: &str) -> Result<(), ApiError> {
        self.limits.check_password(&login.login)?;
        self.verify(login, typed).await
    }

    /// Finds the login that is being signed in to, and checks its password.
    pub async fn sign_in(
        &self,
        client: Client,
        Credentials { login, password }: &Credentials,
    ) -> Result<StoredLogin, ApiError> {
        // It is not held to the rules for a new one, which may be stricter than when it was chosen.
        let login = tidy_login(login);
        // First, so that a loop on one login cannot spend what its whole address is allowed.
        self.limits.check_password(&login)?;
        self.limits.check_sign_in(client)?;
        let login = self.store.login(&login).await?.ok_or_else(wrong)?;
        self.verify(&login, password).await.map(|()| login)
    }

    async fn verify(&self, login: &StoredLogin, typed: &str) -> Result<(), ApiError> {
        let (password, hash) = (tidy_password(typed), login.password_hash.clone());
        let work =
            move || Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok();
        if self.hashers.run(work).await? { Ok(()) } else { Err(wrong()) }
    }

    /// For what must not be done by whoever finds a device left signed in. Says whether the player
    /// has a password.
    pub async fn confirm(
        &self,
        player_id: &PlayerId,
        typed: Option<&str>,
    ) -> Result<bool, ApiError> {
        let Some(login) = self.store.login_of(player_id).await? else { return Ok(false) };
        let missing =
            || ApiError::new(ProblemCode::WrongPassword, "This needs your current password.");
        self.check(&login, typed.ok_or_else(missing)?).await.map(|()| true)
    }
}

pub fn wrong() -> ApiError {
    ApiError::new(ProblemCode::WrongPassword, "That login and password do not match.")
}
