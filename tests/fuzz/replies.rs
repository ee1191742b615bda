//! Collects from a mock server, one of whose replies is the input.

use std::path::Path;
use std::time::Duration;

use queuecast::base::{Code, Findings};
use queuecast::collect::cluster::NODES;
use queuecast::collect::folder::{CONF, Folder, WORKLOAD};
use queuecast::collect::{self, Access, Address, Collector};
use queuecast::scenario::Sources;

use crate::mock::{LOG, Mock, recorded};

/// It lies beside the input.
pub const FOLDER: &str = "collected";

pub fn collect(page: &str, reply: &[u8], input: &Path) -> Result<Sources, Findings> {
    let beside: &[_] = match page.split('-').next() {
        Some("log" | "logs") => &["logs", "log"],
        Some("job" | "jobs") => &["jobs", "job", "job-jobattempts", "job-conf", "job-tasks"],
        Some("spark") => &["spark-applications", "spark-events"],
        _ => &[],
    };
    let mock = Mock::with(&[&["info", "nodes", "scheduler", "apps"], beside].concat());
    if page.starts_with("containers") {
        mock.get().pages.insert("apps".into(), recorded("apps-running"));
    }
    mock.get().pages.insert("job-conf".into(), b"{}".into());
    mock.get().pages.insert(if page == "log" { format!("logs/{LOG}") } else { page.into() }, reply.into());

    let address = |path: &str| Address::parse(&format!("{}{path}", mock.url)).unwrap();
    let histories = vec![address(""), address("/spark")];
    let sources = collect::Sources { managers: vec![address("")], histories, history_since: None, reads_logs: true };
    // With a timeout below a second, nothing is tried twice.
    let access =
        Access { user: None, login_name: None, password: None, authorities: None, timeout: Duration::from_millis(990) };
    let folder = input.with_file_name(FOLDER);
    let mut collector = Collector::new(sources, access, Folder::at(&folder).unwrap()).unwrap();
    if let Err(error) = collector.poll() {
        let mut findings = Findings::default();
        findings.error(Code::Unreadable, page, error.to_string());
        return Err(findings);
    }
    collector.read_logs();
    collector.list_histories();
    while collector.fetch_history().is_some() {}
    let [cluster, queues, workload] = [NODES, CONF, WORKLOAD].map(|name| folder.join(name));
    Ok(Sources { cluster: Some(cluster), queues: Some(queues), workload: vec![workload], ..Sources::default() })
}
