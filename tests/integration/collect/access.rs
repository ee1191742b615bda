//! Pairs, gateways, logins and certificates.

use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::mock::{Mock, Response};
use super::{ERA, app, collect, command, names, replayed, says};
use crate::support::{Folder, Output};

/// `ann:word`
const BASIC: &str = "Basic YW5uOndvcmQ=";

/// An address at which nothing listens. The connection that comes with it keeps others from taking its port.
fn down() -> (String, (TcpListener, TcpStream)) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let caller = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    (format!("http://{}", caller.local_addr().unwrap()), (listener, caller))
}

fn standby(active: Option<&Mock>) -> Mock {
    let (mock, active) = (Mock::plain(), active.map(|active| active.url.clone()));
    mock.get().edit("info", |page| page["clusterInfo"]["haState"] = "STANDBY".into());
    mock.get().hook = Box::new(move |request| {
        let location = active.iter().map(|url| format!("Location: {url}{}\r\n", request.path)).collect::<String>();
        (request.path.contains("/cluster/") && !request.path.ends_with("/info"))
            .then(|| Response::new(307, &location, "This is standby RM."))
    });
    mock
}

/// As Knox's `resourcemanager` service, which has neither `/conf` nor `/logs`.
fn gateway() -> (Mock, String) {
    let mock = Mock::holding([app(ERA, 1)]);
    mock.get().hook = Box::new(|request| {
        if request.headers.get("authorization").is_none_or(|login| login != BASIC) {
            return Some(Response::new(401, "WWW-Authenticate: BASIC realm=\"application\"\r\n", ""));
        }
        request.path = request
            .path
            .strip_prefix("/gateway/prod/resourcemanager")
            .map_or("/none".into(), |rest| format!("/ws{rest}"));
        None
    });
    let url = format!("{}/gateway/prod/resourcemanager", mock.url);
    (mock, url)
}

fn with_password(folder: &Folder, password: &str, arguments: &[&str]) -> Output {
    command(folder, arguments).env("QUEUECAST_PASSWORD", password).output().unwrap().into()
}

#[test]
fn the_first_member_may_be_down_or_on_standby() {
    let active = Mock::holding([app(ERA, 1)]);
    let (other, (down, _held)) = (standby(Some(&active)), down());
    for first in [&down, &other.url] {
        let folder = Folder::with(&[]);
        collect(&folder, &[first, &active.url]).exits(0);
        assert_eq!(replayed(&folder), names([1]));
    }
}

#[test]
fn with_no_active_member_it_says_what_each_is_and_writes_nothing() {
    let (folder, other, (down, _held)) = (Folder::with(&[]), standby(None), down());
    let output = collect(&folder, &[&down, &other.url, "--timeout", "900ms"]).exits(2);
    says(&output.stderr, &format!("{}: it is on standby; name every member", other.url));
    says(&output.stderr, "check the address");
    assert!(!folder.path("prod").exists());
}

#[test]
fn a_reply_that_breaks_off_in_a_failover_is_asked_of_the_other_member() {
    let (folder, first, second) = (Folder::with(&[]), Mock::holding([app(ERA, 1)]), Mock::plain());
    second.hold(ERA + 120_000, [app(ERA, 1), app(ERA + 120_000, 1)]);
    let mut is_dead = false;
    first.get().hook = Box::new(move |request| {
        is_dead |= request.query.contains_key("finishedTimeBegin");
        is_dead.then(|| Response::new(200, "Content-Length: 1000\r\n", "{\"apps\":{\"app\":["))
    });
    collect(&folder, &[&first.url, &second.url]).exits(0);
    assert_eq!(replayed(&folder), names([1, 3]));
}

#[test]
fn a_standbys_redirect_is_followed_without_any_credential() {
    let (folder, active) = (Folder::with(&[]), Mock::holding([app(ERA, 1)]));
    let named = standby(Some(&active));
    collect(&folder, &[&named.url, "--user", "yarn"]).exits(0);
    assert_eq!(named.get().requests[0].query["user.name"], "yarn");

    for challenge in ["Basic", "Negotiate", "PseudoAuth"] {
        active.get().hook =
            Box::new(move |_| Some(Response::new(401, &format!("WWW-Authenticate: {challenge}\r\n"), "")));
        says(&with_password(&folder, "word", &[&named.url]).exits(2).stderr, "it wants a login; name it too");
    }
    let requests = &active.get().requests;
    assert!(requests.iter().all(|it| !it.headers.contains_key("authorization") && !it.query.contains_key("user.name")));
}

#[test]
fn a_gateway_takes_a_password_from_the_environment_or_a_file() {
    let (folder, (_mock, url)) = (Folder::with(&[("secret", "word\r\n")]), gateway());
    says(&collect(&folder, &[&url]).exits(2).stderr, "give --user NAME, and set QUEUECAST_PASSWORD");
    says(&with_password(&folder, "word", &[&url]).exits(0).stdout, "did not serve /conf");
    collect(&folder, &[&url, "--password-file", "secret"]).exits(0);
    assert_eq!(replayed(&folder), names([1]));
}

#[test]
fn a_wrong_password_is_tried_once() {
    let (folder, (mock, url)) = (Folder::with(&[]), gateway());
    says(&with_password(&folder, "wrong", &[&url, &url, "--every", "1s"]).exits(2).stderr, "it refuses the password");
    assert_eq!(mock.get().requests.iter().filter(|request| request.headers.contains_key("authorization")).count(), 1);
}

#[test]
fn a_password_on_the_command_line_is_refused_and_not_repeated() {
    let (folder, mock) = (Folder::with(&[]), Mock::plain());
    let inside = mock.url.replace("//", "//ann:MADEUP@");
    for arguments in [&[&*inside][..], &[&mock.url, "--history", &inside], &[&mock.url, "--user", "ann:MADEUP"]] {
        let output = collect(&folder, arguments).exits(2);
        assert!(output.stderr.contains("QUEUECAST_PASSWORD") && !output.stderr.contains("MADEUP"), "{}", output.stderr);
    }
    assert!(mock.paths().is_empty());
}

#[test]
fn simple_authentication_gets_the_login_name_and_never_the_password_or_a_proxy() {
    let (folder, mock, proxy) = (Folder::with(&[]), Mock::holding([app(ERA, 1)]), Mock::plain());
    mock.get().hook = Box::new(|request| {
        let is_known = request.query.get("user.name").is_some_and(|name| name == "ann");
        (!is_known).then(|| Response::new(401, "WWW-Authenticate: PseudoAuth\r\n", "<html>"))
    });
    let variables = [("QUEUECAST_PASSWORD", "word"), ("http_proxy", &proxy.url), ("ALL_PROXY", &proxy.url)];
    Output::from(command(&folder, &[&mock.url]).envs(variables).output().unwrap()).exits(0);
    assert!(mock.get().requests.iter().all(|request| !request.headers.contains_key("authorization")));
    assert!(proxy.paths().is_empty());
}

#[test]
fn kerberos_without_a_ticket_or_without_curl_says_what_to_do() {
    let (folder, mock) = (Folder::with(&[("empty/krb5.conf", "")]), Mock::plain());
    mock.get().hook = Box::new(|_| Some(Response::new(401, "WWW-Authenticate: Negotiate\r\n", "<html>")));
    let run = |path: &std::ffi::OsStr| {
        let mut command = command(&folder, &[&mock.url]);
        command
            .env("PATH", path)
            .env("KRB5CCNAME", folder.path("empty/tickets"))
            .env("KRB5_CONFIG", folder.path("empty/krb5.conf"));
        Output::from(command.output().unwrap()).exits(2).stderr
    };
    says(&run(folder.path("empty").as_os_str()), "needs a `curl`");
    let with_curl = run(&std::env::var_os("PATH").unwrap());
    assert!(with_curl.contains("run kinit") || with_curl.contains("needs a `curl`"), "{with_curl}");
}

#[test]
fn a_login_page_is_named_and_not_quoted() {
    let (folder, mock) = (Folder::with(&[]), Mock::plain());
    for (status, words) in [(200, "may be a login page"), (302, "unless that is a login page"), (403, "yarn.admin.acl")]
    {
        mock.get().hook =
            Box::new(move |_| Some(Response::new(status, "Location: /sso?token=MADEUP\r\n", "<html>MADEUP")));
        let output = collect(&folder, &[&mock.url]).exits(2);
        assert!(output.stderr.contains(words) && !output.stderr.contains("MADEUP"), "{}", output.stderr);
    }
}

#[test]
fn a_silent_server_times_out_and_a_busy_one_is_given_the_time_it_asks() {
    let (folder, silent, busy) = (Folder::with(&[]), TcpListener::bind("127.0.0.1:0").unwrap(), Mock::plain());
    let output = collect(&folder, &[&silent.local_addr().unwrap().to_string(), "--timeout", "200ms"]).exits(2);
    says(&output.stderr, "raise --timeout");
    // That is more than the timeout, so it does not ask again.
    busy.get().hook = Box::new(|_| Some(Response::new(429, "Retry-After: 3600\r\n", "")));
    says(&collect(&folder, &[&busy.url]).exits(2).stderr, "try again later");
    assert_eq!(busy.paths().len(), 1);
}

#[test]
fn a_pause_that_a_server_asks_for_outlasts_the_poll() {
    let (folder, mock) = (Folder::with(&[]), Mock::whole());
    mock.get().hook =
        Box::new(|request| (request.path == "/logs/").then(|| Response::new(503, "Retry-After: 3600\r\n", "")));
    says(&collect(&folder, &[&mock.url, "--every", "200ms", "--for", "1s"]).stderr, "it has asked for a pause");
    assert_eq!(mock.get().requests.iter().skip_while(|request| request.path != "/logs/").count(), 1);
}

#[test]
fn a_certificate_must_have_a_trusted_authority_and_the_hosts_name() {
    let (folder, mock) = (Folder::with(&[("other.pem", "")]), Mock::holding([app(ERA, 1)]));
    for own in [
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        "-subj /CN=rm -keyout rm.key -out rm.pem -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 \
         -addext basicConstraints=CA:FALSE",
    ] {
        let arguments = format!("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes {own}");
        let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder.path("")).output();
        assert!(made.expect("this test needs openssl").status.success());
    }
    let chain = vec![CertificateDer::from_pem_file(folder.path("rm.pem")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(folder.path("rm.key")).unwrap();
    #[expect(deprecated, reason = "as in the client")]
    let server = rustls::ServerConfig::builder();
    mock.get().tls = Some(Arc::new(server.with_no_client_auth().with_single_cert(chain, key).unwrap()));

    let url = mock.url.replace("http:", "https:");
    says(&collect(&folder, &[&url]).exits(2).stderr, "give the authority's with --ca FILE");
    says(&collect(&folder, &[&url, "--ca", "other.pem"]).exits(2).stderr, "give a PEM file");
    says(
        &collect(&folder, &[&url.replace("127.0.0.1", "localhost"), "--ca", "ca.pem"]).exits(2).stderr,
        "for another host",
    );
    assert!(mock.paths().is_empty());
    collect(&folder, &[&url, "--ca", "ca.pem"]).exits(0);
}

#[test]
fn a_page_that_would_not_fit_in_memory_is_refused_under_a_cap_of_1_gb() {
    let (folder, mock) = (Folder::with(&[]), Mock::plain());
    let page = format!("{{\"scheduler\":[{}0]}}", "[0],".repeat(10_000_000));
    mock.get().hook =
        Box::new(move |request| request.path.ends_with("/scheduler").then(|| Response::new(200, "", page.clone())));
    let said = crate::limits::capped(&folder, &format!("collect --out prod {}", mock.url)).exits(2).stderr;
    assert!(said.contains("too large") && said.contains("memory limit"), "{said}");
}
