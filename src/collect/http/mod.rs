//! The only way in which queuecast reaches a network: one GET at a time, with no proxy and no redirect.

mod address;
mod failure;
mod kerberos;
mod reply;

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use ureq::http::{HeaderName, StatusCode, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

pub use address::Address;
pub use failure::{Failure, Kind};
pub use reply::{LARGEST_GB, Reply};

pub const PASSWORD_VARIABLE: &str = "QUEUECAST_PASSWORD";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A whole reply may take this many times as long as a silence.
const TIMEOUTS_A_REPLY: u32 = 30;

/// Who asks, and whom they trust.
pub struct Access {
    /// The name that the operator gave. It goes with every request, since a cluster may hide things without asking.
    pub user: Option<String>,
    /// The name to give if a server asks for one.
    pub login_name: Option<String>,
    pub password: Option<String>,
    /// A PEM file of the authorities to trust in place of the system's.
    pub authorities: Option<PathBuf>,
    /// How long a server may stay silent.
    pub timeout: Duration,
}

impl Access {
    fn longest_reply(&self) -> Duration {
        self.timeout.saturating_mul(TIMEOUTS_A_REPLY)
    }
}

pub struct Request {
    /// What follows the server's address.
    pub path: String,
    pub accept: &'static str,
    pub bytes: Option<Range<u64>>,
}

impl Request {
    pub fn json(path: impl Into<String>) -> Self {
        Self { path: path.into(), accept: "application/json", bytes: None }
    }

    pub fn any(path: impl Into<String>) -> Self {
        Self { accept: "*/*", ..Self::json(path) }
    }
}

pub struct Client {
    agent: ureq::Agent,
    access: Access,
    /// What each origin has asked for. Nothing but the operator's own `user` is sent unasked.
    logins: HashMap<String, Login>,
    /// When each origin last gave a `Retry-After`, and its length.
    pauses: HashMap<String, (Instant, Duration)>,
}

#[derive(Clone, PartialEq, Eq)]
enum Login {
    /// Hadoop's simple authentication, with the user's name.
    Name(String),
    /// The value of `Authorization`.
    Password(String),
    /// The cookies that a Kerberos ticket earned.
    Ticket(String),
}

impl Client {
    pub fn new(access: Access) -> Result<Self> {
        let trusted = match &access.authorities {
            Some(file) => rustls_native_certs::load_certs_from_paths(Some(file), None).certs,
            None => rustls_native_certs::load_native_certs().certs,
        };
        if let Some(file) = access.authorities.as_ref().filter(|_| trusted.is_empty()) {
            bail!(
                "--ca {}: give a PEM file of certificates; `keytool -list -rfc` prints a trust store so",
                file.display()
            );
        }
        let trusted: Vec<_> = trusted.iter().map(|der| Certificate::from_der(der).to_owned()).collect();
        #[expect(
            deprecated,
            reason = "it lacks post-quantum key exchange, but the other provider takes minutes to compile"
        )]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::new_with_certs(&trusted))
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = ureq::Agent::config_builder()
            .tls_config(tls.build())
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent(concat!("queuecast/", env!("CARGO_PKG_VERSION")))
            .timeout_connect(Some(CONNECT_TIMEOUT.min(access.timeout)))
            .timeout_per_read(Some(access.timeout))
            .timeout_global(Some(access.longest_reply()));
        Ok(Self { agent: config.build().into(), access, logins: HashMap::new(), pauses: HashMap::new() })
    }

    pub fn timeout(&self) -> Duration {
        self.access.timeout
    }

    /// A server that has asked for a pause is sent nothing until that is over.
    pub fn get(&mut self, server: &Address, request: &Request) -> Result<Reply, Failure> {
        if let Some(left) = self.pauses.get(&server.origin).and_then(|(since, wait)| wait.checked_sub(since.elapsed()))
        {
            return Err(Failure::new(Kind::Busy(Some(left)), server, "it has asked for a pause; try again later"));
        }
        let reply = self.get_logged_in(server, request);
        if let Err(Failure { kind: Kind::Busy(Some(wait)), .. }) = reply {
            self.pauses.insert(server.origin.clone(), (Instant::now(), wait));
        }
        reply
    }

    fn get_logged_in(&mut self, server: &Address, request: &Request) -> Result<Reply, Failure> {
        // A gateway refuses a `user.name` beside its own login.
        let name = self.access.user.clone().filter(|_| self.access.password.is_none());
        let login = self.logins.get(&server.origin).cloned().or(name.map(Login::Name)).filter(|_| server.is_named);
        let mut reply = self.send(server, request, login.as_ref())?;
        if reply.status == StatusCode::UNAUTHORIZED {
            reply = self.log_in(server, request, &reply, login)?;
        }
        reply.into_success()
    }

    /// Makes the request again in the way that the `challenge` asks for.
    fn log_in(
        &mut self,
        server: &Address,
        request: &Request,
        challenge: &Reply,
        tried: Option<Login>,
    ) -> Result<Reply, Failure> {
        let refusal = |kind, message: &str| Err(Failure::new(kind, server, message));
        let offers = |scheme: &str| {
            let mut offers = challenge.headers(header::WWW_AUTHENTICATE).flat_map(|offers| offers.split(','));
            offers.any(|offer| offer.trim().to_lowercase().starts_with(scheme))
        };
        let user = self.access.user.as_ref().or(self.access.login_name.as_ref());
        let login = match (user, &self.access.password) {
            _ if !server.is_named => {
                return refusal(Kind::Refused, "this is the active ResourceManager, and it wants a login; name it too");
            }
            (Some(user), Some(password)) if offers("basic") && server.is_private() => {
                Login::Password(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
            }
            _ if offers("negotiate") => return self.negotiate(server, request, challenge),
            (Some(_), Some(_)) if offers("basic") => {
                return refusal(
                    Kind::Refused,
                    "a password is not sent unencrypted; use https://, or a tunnel to localhost",
                );
            }
            _ if offers("basic") => {
                return refusal(Kind::Refused, "it wants a password; give --user NAME, and set QUEUECAST_PASSWORD");
            }
            (Some(user), _) => Login::Name(user.clone()),
            (None, _) => return refusal(Kind::Refused, "it wants a user's name; give --user NAME"),
        };
        let reply =
            if tried.as_ref() == Some(&login) { None } else { Some(self.send(server, request, Some(&login))?) };
        match (reply.filter(|reply| reply.status != StatusCode::UNAUTHORIZED), login) {
            (Some(reply), login) => {
                self.logins.insert(server.origin.clone(), login);
                Ok(reply)
            }
            (None, Login::Password(_)) => {
                refusal(Kind::WrongPassword, "it refuses the password; check --user and QUEUECAST_PASSWORD")
            }
            (None, _) => refusal(
                Kind::Refused,
                "it wants a login other than a name, a password or Kerberos; try another address",
            ),
        }
    }

    fn negotiate(&mut self, server: &Address, request: &Request, challenge: &Reply) -> Result<Reply, Failure> {
        let reply =
            kerberos::get(&format!("{server}{}", request.path), &challenge.place, &headers(request), &self.access)?;
        let cookies = reply.headers(header::SET_COOKIE).filter_map(|cookie| cookie.split(';').next());
        let has_value = |cookie: &&str| cookie.split_once('=').is_some_and(|(_, value)| !matches!(value, "" | "\"\""));
        let cookies: Vec<_> = cookies.filter(has_value).collect();
        // Hadoop answers 403 to a ticket for another service, and then gives no cookie.
        let is_first = !self.logins.contains_key(&server.origin);
        if reply.status == StatusCode::UNAUTHORIZED
            || (reply.status == StatusCode::FORBIDDEN && cookies.is_empty() && is_first)
        {
            let message =
                "it wants Kerberos, and accepted no ticket; run kinit, and name the host as its HTTP/ principal does";
            return Err(Failure::new(Kind::Refused, server, message));
        }
        self.logins.insert(server.origin.clone(), Login::Ticket(cookies.join("; ")));
        Ok(reply)
    }

    fn send(&self, server: &Address, request: &Request, login: Option<&Login>) -> Result<Reply, Failure> {
        let url = format!("{server}{}", request.path);
        let place = url.split('?').next().unwrap_or_default();
        let call =
            headers(request).into_iter().fold(self.agent.get(&url), |call, (name, value)| call.header(name, value));
        let call = match login {
            Some(Login::Name(user)) => call.query("user.name", user),
            Some(Login::Password(value)) => call.header(header::AUTHORIZATION, value),
            Some(Login::Ticket(cookies)) if !cookies.is_empty() => call.header(header::COOKIE, cookies),
            _ => call,
        };
        let (head, body) = call.call().map_err(|error| Failure::of_transport(place, error))?.into_parts();
        Reply::read(place, head.status, head.headers, body.into_reader())
    }
}

fn headers(request: &Request) -> Vec<(HeaderName, String)> {
    let mut headers = vec![(header::ACCEPT, request.accept.into())];
    if let Some(Range { start, end }) = request.bytes {
        // The positions must be those of the file, and not of a compressed copy.
        headers.extend([
            (header::RANGE, format!("bytes={start}-{}", end - 1)),
            (header::ACCEPT_ENCODING, "identity".into()),
        ]);
    }
    headers
}
