//! The MapReduce and Spark history servers, which know every task of an application that has finished.

mod mapreduce;
mod spark;

use anyhow::Result;

use super::fields;
use super::folder::Folder;
use super::http::{Address, Client, Failure, Kind};
use super::state::{Framework, HistoryCursor};
use crate::base::Order;

/// A server learns of an application some time after its end, so each list goes back this many milliseconds.
const OVERLAP: i64 = 3_600_000;

pub struct Server {
    address: Address,
    framework: Option<Framework>,
    /// The finish and id of those that are yet to be fetched, the earliest last.
    waiting: Vec<(i64, String)>,
}

impl Server {
    pub fn at(address: Address) -> Self {
        Self { address, framework: None, waiting: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Finds what has finished from `since` on, and is not stored yet.
    pub fn list(&mut self, since: i64, client: &mut Client, folder: &mut Folder) -> Result<(), Failure> {
        let mut cursor = folder.state.histories.get(&self.address.to_string()).cloned().unwrap_or_default();
        if cursor.first_finish.is_some_and(|first| since < first - OVERLAP) {
            // The operator now asks for more of the past.
            cursor = HistoryCursor::default();
        }
        let begin = (*cursor.first_finish.get_or_insert(since)).max(cursor.last_finish - OVERLAP).max(0);
        let (framework, mut listed) = match self.framework.or(cursor.framework) {
            Some(framework) => (framework, self.list_as(framework, begin, client)?),
            None => self.list_as_either(begin, client)?,
        };
        listed.retain(|(finish, id)| *finish >= begin && fields::is_plain(id) && !cursor.recent.contains_key(id));
        listed.order_by(|one, other| other.cmp(one));
        (self.waiting, self.framework, cursor.framework) = (listed, Some(framework), Some(framework));
        folder.state.histories.insert(self.address.to_string(), cursor);
        Ok(())
    }

    fn list_as(&self, framework: Framework, begin: i64, client: &mut Client) -> Result<Vec<(i64, String)>, Failure> {
        match framework {
            Framework::MapReduce => mapreduce::list(client, &self.address, begin),
            Framework::Spark => spark::list(client, &self.address, begin),
        }
    }

    fn list_as_either(&self, begin: i64, client: &mut Client) -> Result<(Framework, Vec<(i64, String)>), Failure> {
        for framework in [Framework::MapReduce, Framework::Spark] {
            match self.list_as(framework, begin, client) {
                Err(failure) if failure.kind == Kind::Unavailable => {}
                listed => return Ok((framework, listed?)),
            }
        }
        let message = "it lists no MapReduce or Spark history to this user; give a history server's web address, usually \
                       on port 19888 or 18080";
        Err(Failure::new(Kind::Unavailable, &self.address, message))
    }

    /// Fetches one history. After a failure the server is left alone until the next poll.
    pub fn fetch_next(&mut self, client: &mut Client, folder: &mut Folder) -> Result<()> {
        let Some(((finish, id), framework)) = self.waiting.pop().zip(self.framework) else { return Ok(()) };
        let outcome = match framework {
            Framework::MapReduce => mapreduce::fetch(client, &self.address, &id, folder),
            Framework::Spark => spark::fetch(client, &self.address, &id, folder),
        };
        let is_withheld = outcome.as_ref().err().and_then(anyhow::Error::downcast_ref::<Failure>);
        let is_withheld = is_withheld.is_some_and(|failure| matches!(failure.kind, Kind::Unavailable | Kind::Faulty));
        if outcome.is_err() && !is_withheld {
            self.waiting.clear();
            return outcome;
        }
        let cursor = folder.state.histories.entry(self.address.to_string()).or_default();
        *(if is_withheld { &mut cursor.withheld } else { &mut cursor.stored }) += 1;
        cursor.last_finish = cursor.last_finish.max(finish);
        cursor.recent.insert(id, finish);
        cursor.recent.retain(|_, finish| *finish >= cursor.last_finish - OVERLAP);
        folder.save_state()
    }
}
