//! A server on the loopback address that gives the recorded replies of a real cluster, from `tests/cluster/replies`.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::{fs, thread};

use serde_json::{Value, json};

const REPLIES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cluster/replies");
pub const LOG: &str = "hadoop-yarn-resourcemanager-localhost.log";

pub struct Mock {
    pub url: String,
    hadoop: Arc<Mutex<Hadoop>>,
}

type Hook = Box<dyn FnMut(&mut Request) -> Option<Response> + Send>;

/// It plays the ResourceManager and both history servers. A page that it lacks is a 404.
pub struct Hadoop {
    /// By the names of the recordings. A file of the log is `logs/NAME`.
    pub pages: BTreeMap<String, Vec<u8>>,
    /// It sees each request first, and may change it or answer it.
    pub hook: Hook,
    pub requests: Vec<Request>,
    pub tls: Option<Arc<rustls::ServerConfig>>,
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: BTreeMap<String, String>,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
}

pub struct Response {
    status: u16,
    headers: String,
    body: Vec<u8>,
}

impl Response {
    /// Each header ends with `\r\n`.
    pub fn new(status: u16, headers: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: headers.into(), body: body.into() }
    }
}

pub fn recorded(name: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    queuecast::input::open_bytes(&Path::new(REPLIES).join(format!("{name}.gz")))
        .unwrap()
        .read_to_end(&mut bytes)
        .unwrap();
    bytes
}

impl Mock {
    /// With every recorded reply.
    pub fn whole() -> Self {
        let names = fs::read_dir(REPLIES).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        Self::with(&Vec::from_iter(names.filter_map(|name| name.strip_suffix(".gz").map(String::from))))
    }

    /// With only the pages that every ResourceManager has, which is quicker.
    pub fn plain() -> Self {
        Self::with(&["info", "nodes", "scheduler", "apps"])
    }

    pub fn with(names: &[impl AsRef<str>]) -> Self {
        let page = |name: &str| (if name == "log" { format!("logs/{LOG}") } else { name.into() }, recorded(name));
        let pages = names.iter().map(|name| page(name.as_ref())).collect();
        let hadoop = Arc::new(Mutex::new(Hadoop { pages, hook: Box::new(|_| None), requests: Vec::new(), tls: None }));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (url, shared) = (format!("http://{}", listener.local_addr().unwrap()), Arc::downgrade(&hadoop));
        thread::spawn(move || listener.incoming().flatten().try_for_each(|stream| serve(stream, &shared)));
        Self { url, hadoop }
    }

    pub fn get(&self) -> MutexGuard<'_, Hadoop> {
        self.hadoop.lock().unwrap()
    }
}

/// One more connection lets its thread see that it is over.
impl Drop for Mock {
    fn drop(&mut self) {
        self.hadoop = Arc::new(Mutex::new(Hadoop {
            pages: BTreeMap::new(),
            hook: Box::new(|_| None),
            requests: Vec::new(),
            tls: None,
        }));
        _ = TcpStream::connect(&self.url["http://".len()..]);
    }
}

fn serve(stream: TcpStream, hadoop: &Weak<Mutex<Hadoop>>) -> Option<()> {
    let hadoop = hadoop.upgrade()?;
    let tls = hadoop.lock().unwrap().tls.clone();
    _ = match tls {
        Some(tls) => answer(rustls::StreamOwned::new(rustls::ServerConnection::new(tls).unwrap(), stream), &hadoop),
        None => answer(stream, &hadoop),
    };
    Some(())
}

fn answer(mut stream: impl Read + Write, hadoop: &Mutex<Hadoop>) -> io::Result<()> {
    let lines: Vec<_> =
        BufReader::new(&mut stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let [method, target, _] = lines.first().map_or(Vec::new(), |line| line.split(' ').collect())[..] else {
        return Ok(());
    };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let headers = lines.iter().filter_map(|line| line.split_once(": "));
    let mut request = Request {
        method: method.into(),
        path: path.into(),
        query: query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .map(|(key, value)| (key.into(), value.into()))
            .collect(),
        headers: headers.map(|(name, value)| (name.to_lowercase(), value.into())).collect(),
    };
    let mut hadoop = hadoop.lock().unwrap();
    hadoop.requests.push(request.clone());
    let response = (hadoop.hook)(&mut request).or_else(|| hadoop.reply(&request));
    drop(hadoop);
    let Response { status, headers, body } = response.unwrap_or(Response::new(404, "", "<html>Not Found</html>"));
    let length =
        if headers.contains("Content-Length") { String::new() } else { format!("Content-Length: {}\r\n", body.len()) };
    stream.write_all(
        &[format!("HTTP/1.1 {status} -\r\nConnection: close\r\n{length}{headers}\r\n").as_bytes(), &body].concat(),
    )?;
    stream.flush()
}

impl Hadoop {
    fn reply(&self, request: &Request) -> Option<Response> {
        let page = |name: &str| self.pages.get(name).cloned();
        let body = match request.path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["ws", "v1", "cluster", "apps"] => self.list_apps(request)?,
            ["ws", "v1", "cluster", "apps", id] => {
                json!({"app": self.apps()?.into_iter().find(|app| app["id"] == id)?}).to_string().into()
            }
            ["ws", "v1", "cluster", "apps", id, "appattempts", attempt, "containers"] => {
                (attempt == id.replace("application", "appattempt") + "_000001").then_some(())?;
                page(&format!("containers-{}", id.rsplit('_').next()?))?
            }
            ["ws", "v1", "cluster", name] | [name @ "conf"] | [name @ "logs", ""] => page(name)?,
            ["logs", name] => return Some(part_of(&page(&format!("logs/{name}"))?, request)),
            ["ws", "v1", "history", "mapreduce", "jobs"] => page("jobs")?,
            ["ws", "v1", "history", "mapreduce", "jobs", _] => page("job")?,
            ["ws", "v1", "history", "mapreduce", "jobs", _, name] => page(&format!("job-{name}"))?,
            ["ws", "v1", "history", "mapreduce", "jobs", _, "tasks", _, "attempts"] => page("job-attempts")?,
            ["spark", "api", "v1", "applications"] => page("spark-applications")?,
            ["spark", "api", "v1", "applications", id, "logs"] => {
                page("spark-logs").or_else(|| Some(zipped(&format!("{id}_1.zstd"), &page("spark-events")?)))?
            }
            _ => return None,
        };
        Some(Response::new(200, "", body))
    }

    /// `None` if the page is no JSON.
    pub fn apps(&self) -> Option<Vec<Value>> {
        serde_json::from_slice::<Value>(self.pages.get("apps")?).ok()?["apps"]["app"].as_array().cloned()
    }

    /// Applies the filters as `ClientRMService.getApplications` does.
    fn list_apps(&self, request: &Request) -> Option<Vec<u8>> {
        let Some(mut apps) = self.apps() else { return self.pages.get("apps").cloned() };
        let begin = request.query.get("finishedTimeBegin").map_or(0, |time| time.parse().unwrap());
        let has_state = |app: &Value| request.query["states"].split(',').any(|state| app["state"] == state);
        apps.retain(|app| {
            has_state(app) && app["finishedTime"].as_i64().is_none_or(|time| time >= begin || app["startedTime"] == 0)
        });
        Some(if apps.is_empty() { json!({"apps": {}}) } else { json!({"apps": {"app": apps}}) }.to_string().into())
    }

    pub fn edit(&mut self, page: &str, change: impl FnOnce(&mut Value)) {
        let mut json = serde_json::from_slice(&self.pages[page]).unwrap();
        change(&mut json);
        self.pages.insert(page.into(), json.to_string().into());
    }
}

fn part_of(file: &[u8], request: &Request) -> Response {
    let (first, last) = request.headers["range"]["bytes=".len()..].split_once('-').unwrap();
    let (first, end) = (first.parse().unwrap(), file.len().min(last.parse::<usize>().unwrap() + 1));
    if first >= end {
        return Response::new(416, "", "");
    }
    Response::new(206, &format!("Content-Range: bytes {first}-{}/{}\r\n", end - 1, file.len()), &file[first..end])
}

fn zipped(name: &str, events: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&ruzstd::encoding::compress_to_vec(events, ruzstd::encoding::CompressionLevel::Fastest)).unwrap();
    zip.finish().unwrap().into_inner()
}
