//! One request with Kerberos (SPNEGO), made by `curl`.
//!
//! Hadoop's own manual reaches a secure cluster this way. It uses the system's GSSAPI, and so every kind of ticket cache
//! and all of `krb5.conf`, while queuecast links to no such library. Hadoop answers with a cookie that serves for the
//! requests that follow, by default for ten hours.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use ureq::http::{HeaderMap, HeaderName, StatusCode};

use super::{Access, CONNECT_TIMEOUT, Failure, Kind, PASSWORD_VARIABLE, Reply};

pub fn get(url: &str, place: &str, headers: &[(HeaderName, String)], access: &Access) -> Result<Reply, Failure> {
    let mut curl = Command::new("curl");
    // `--disable` must come first. It keeps a `.curlrc` from turning off verification or following redirects.
    curl.args(["--disable", "--silent", "--include", "--globoff", "--noproxy", "*", "--negotiate", "--user", ":"]);
    curl.args(["--connect-timeout", &CONNECT_TIMEOUT.as_secs().to_string()]);
    curl.args(["--speed-time", &access.timeout.as_secs().max(1).to_string()]);
    curl.args(["--max-time", &access.longest_reply().as_secs().max(1).to_string()]);
    curl.args(headers.iter().flat_map(|(name, value)| ["--header".into(), format!("{name}: {value}")]));
    if let Some(file) = &access.authorities {
        curl.arg("--cacert").arg(file);
    }
    curl.args(["--url", url]).env_remove(PASSWORD_VARIABLE);

    let lacks_curl = || {
        let message = "it asks for Kerberos, which needs a `curl` whose `curl --version` lists SPNEGO; install one";
        Failure::new(Kind::Refused, place, message)
    };
    let mut child =
        curl.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map_err(|_| lacks_curl())?;
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    let reply = last_head(&mut output).map(|(status, headers)| Reply::read(place, status, headers, &mut output));
    drop(output);
    match (child.wait().ok().and_then(|status| status.code()), reply) {
        (Some(0), Some(reply)) => reply,
        // These stand for an option that it does not know, and for one that it was built without.
        (Some(2 | 4), _) => Err(lacks_curl()),
        (code, _) => {
            let message = format!("curl ended with code {}; try `curl --negotiate -u :` on it", code.unwrap_or(-1));
            Err(Failure::new(Kind::Busy(None), place, message))
        }
    }
}

/// The server's challenge comes first, without its body.
fn last_head(output: &mut impl BufRead) -> Option<(StatusCode, HeaderMap)> {
    loop {
        let mut lines = output.lines().map_while(io::Result::ok).take_while(|line| !line.is_empty());
        let status: StatusCode = lines.next()?.split(' ').nth(1)?.parse().ok()?;
        let header = |line: String| {
            let (name, value) = line.split_once(':')?;
            Some((name.parse::<HeaderName>().ok()?, value.trim().parse().ok()?))
        };
        let headers = lines.filter_map(header).collect();
        if status != StatusCode::UNAUTHORIZED || !output.fill_buf().ok()?.starts_with(b"HTTP/") {
            return Some((status, headers));
        }
    }
}
