//! Why a request gave no data. No message quotes a reply, which may hold a token.

use std::time::Duration;
use std::{fmt, io};

#[derive(Clone, Debug)]
pub struct Failure {
    pub kind: Kind,
    /// Where, what, and what to do.
    message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing listens there.
    Down,
    /// It timed out, broke off or asked for time, with how long if it said.
    Busy(Option<Duration>),
    /// It answered 500, which may pass and may not.
    Faulty,
    /// With the active ResourceManager's address for the same page, if it knows one.
    Standby(Option<String>),
    /// The server has no such page, or not for this user.
    Unavailable,
    /// The operator must change something first, such as a ticket that has expired.
    Refused,
    /// To try again could lock the account.
    WrongPassword,
}

impl Failure {
    pub fn new(kind: Kind, place: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { kind, message: format!("{place}: {message}") }
    }

    /// The first one's kind, with the messages of all.
    pub fn of_all(failures: Vec<Self>) -> Option<Self> {
        failures.into_iter().reduce(|all, next| Self { message: format!("{all}. {next}"), ..all })
    }

    /// Whether the same request may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self.kind, Kind::Down | Kind::Busy(_) | Kind::Faulty | Kind::Standby(_))
    }

    pub(super) fn of_transport(place: &str, error: ureq::Error) -> Self {
        const REACH: &str = "check the address, and that this machine can reach it without a proxy";
        let within = if let ureq::Error::Io(error) = &error { error.get_ref() } else { None };
        let tls =
            if let ureq::Error::Rustls(tls) = &error { Some(tls) } else { within.and_then(|it| it.downcast_ref()) };
        let (kind, message) = match (&error, tls) {
            (_, Some(tls)) => (Kind::Refused, tls_advice(tls)),
            (ureq::Error::HostNotFound, _) => (Kind::Down, format!("no host has that name; {REACH}")),
            (
                ureq::Error::Timeout(ureq::Timeout::Connect | ureq::Timeout::Resolve) | ureq::Error::ConnectionFailed,
                _,
            ) => (Kind::Down, format!("it cannot be reached; {REACH}")),
            (ureq::Error::Timeout(_), _) => {
                (Kind::Busy(None), "it did not answer in time; try later, or raise --timeout".into())
            }
            (ureq::Error::Io(error), _) if !is_break(error) => (Kind::Down, format!("{error}; {REACH}")),
            (ureq::Error::Protocol(_), _) => (
                Kind::Refused,
                "its reply is not HTTP; give the port of its web pages, and https:// if it uses TLS".into(),
            ),
            _ => (Kind::Busy(None), "its reply broke off; try again, with https:// if it uses TLS".into()),
        };
        Self::new(kind, place, message)
    }

    /// For a reply that should have been a daemon's JSON.
    pub fn of_content(place: &str, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof {
            return Self::new(Kind::Busy(None), place, "its reply broke off; try again");
        }
        if error.kind() == io::ErrorKind::FileTooLarge {
            return Self::new(Kind::Unavailable, place, format!("its reply is too large: {error}"));
        }
        let message = "its reply is not Hadoop's JSON, and may be a login page; give the daemon's own address, or a \
                       gateway's that takes a password or Kerberos";
        Self::new(Kind::Unavailable, place, message)
    }
}

fn is_break(error: &io::Error) -> bool {
    use io::ErrorKind::*;
    matches!(error.kind(), UnexpectedEof | ConnectionReset | ConnectionAborted | BrokenPipe)
}

fn tls_advice(error: &rustls::Error) -> String {
    use rustls::CertificateError::*;
    match error {
        rustls::Error::InvalidCertificate(UnknownIssuer | BadSignature) => {
            "no authority that this machine trusts has signed its certificate; give the authority's with --ca FILE"
                .into()
        }
        rustls::Error::InvalidCertificate(NotValidForName | NotValidForNameContext { .. }) => {
            "its certificate is for another host; use a name that it lists as a subject alternative name".into()
        }
        rustls::Error::InvalidCertificate(why) => format!("its certificate is not valid ({why}); have it replaced"),
        _ => format!("TLS failed ({error}); write http:// if it does not use TLS"),
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}
