//! The types that a framework's setting can have, and how each is written.

use std::sync::Arc;

use crate::base::Millis;
use crate::hadoop::java::{self, JavaValue};
use crate::input::units;
use crate::model::CachedStage;

pub trait Type {
    type Value: Default;
    /// Completes the sentence "it must be ...".
    const EXPECTED: &'static str;
    /// Whether it gives a queue, a label or a priority.
    const IS_PLACEMENT: bool = false;

    fn parse(text: &str) -> Option<Self::Value>;

    /// The part of a value that may be kept and shown.
    fn shown(text: &str) -> &str {
        text
    }
}

macro_rules! types {
    ($($(#[$about:meta])* $name:ident: $value:ty, $expected:literal, |$text:ident| $parse:expr $(, { $($more:tt)* })?;)*) => {$(
        $(#[$about])*
        pub struct $name;

        impl Type for $name {
            type Value = $value;
            const EXPECTED: &'static str = $expected;

            fn parse($text: &str) -> Option<$value> {
                $parse
            }

            $($($more)*)?
        }
    )*};
}

types! {
    Flag: bool, "true or false", |text| bool::parse(text);
    Whole: i64, "a whole number", |text| i64::parse(text);
    Count: u32, "a whole number from 0 to 2147483647", |text| i32::parse(text)?.try_into().ok();
    Positive: u32, "a whole number from 1 to 2147483647", |text| Count::parse(text).filter(|&count| count > 0);
    /// Zero or less stands for no value.
    Optional: Option<u32>, "a whole number up to 2147483647", |text| i32::parse(text).map(|_| Positive::parse(text));
    Share: f64, "a number from 0 to 1", |text| f64::parse(text).filter(|share| (0.0..=1.0).contains(share));
    Ratio: f64, "above 0 and at most 1", |text| Share::parse(text).filter(|&ratio| ratio > 0.0);
    Factor: f64, "above 0 and at most 1000", |text| f64::parse(text).filter(|&factor| factor > 0.0 && factor <= 1000.0);
    /// A bare number is seconds.
    Seconds: Millis, "a time such as 200ms, 60s or 2min", |text| time(text, Millis::seconds(1));
    /// A bare number is milliseconds.
    Milliseconds: Millis, "a time such as 200ms, 60s or 2min", |text| time(text, Millis(1));
    /// The time between two heartbeats.
    Interval: Millis, "a time such as 200ms or 3s; use 1ms or more",
        |text| Milliseconds::parse(text).filter(|&time| time > Millis::ZERO).map(|time| time.min(Millis::LONGEST));
    /// Milliseconds, of which zero or less stands for no limit.
    Timeout: Millis, "a whole number of milliseconds",
        |text| Whole::parse(text).map(|time| if time > 0 { Millis(time) } else { Millis::NEVER });
    /// A bare number is MB.
    Megabytes: i64, "a size such as 512m or 4g", |text| units::memory_mb(text).ok().filter(|&size| size <= i32::MAX.into());
    /// A bare number is bytes. The value is in MB.
    Bytes: i64, "a size such as 512m or 4g", |text| match text.trim_end_matches(['b', 'B']).parse::<u64>() {
        Ok(bytes) => Some((bytes >> 20) as i64),
        Err(_) => Megabytes::parse(text),
    };
    /// Memory in YARN's own units, where `4G` is 3,814 MB and `4Gi` is 4,096.
    YarnMemory: i64, "a size such as 4096 or 4Gi", |text| match amount_and_unit(text)? {
        (amount, "") => Some(amount),
        (amount, unit) => java::mebibytes(amount, unit),
    };
    /// Of a custom resource. As on the nodes, its unit is taken to be that of the resource type.
    Amount: i64, "a whole number", |text| amount_and_unit(text).map(|(amount, _)| amount);
    /// The MB of the last `-Xmx` among Java options. The other options may hold passwords.
    Heap: Option<i64>, "Java options", |text| Some(Self::shown(text).get(4..).and_then(Bytes::parse).filter(|&size| size > 0)), {
        fn shown(text: &str) -> &str {
            let is_size = |size: &str| size.trim_end_matches(['g', 'G', 'm', 'M', 'k', 'K']).parse::<u64>().is_ok();
            text.split_whitespace().rfind(|option| option.strip_prefix("-Xmx").is_some_and(is_size)).unwrap_or_default()
        }
    };
    Word: String, "a name", |text| Some(text.into());
    /// A queue or a node label.
    Place: Option<Arc<str>>, "a name", |text| Some(Some(text.into()).filter(|_| !text.is_empty())), {
        const IS_PLACEMENT: bool = true;
    };
    /// A number, or one of the names that MapReduce numbers from 0 (`TypeConverter.toYarnApplicationPriority`).
    Priority: i32, "a whole number, or a name such as HIGH", |text| {
        let names = ["DEFAULT", "VERY_LOW", "LOW", "NORMAL", "HIGH", "VERY_HIGH"];
        (0..).zip(names).find(|&(_, name)| name == text).map(|(number, _)| number).or_else(|| i32::parse(text))
    }, {
        const IS_PLACEMENT: bool = true;
    };
    Queues: Vec<String>, "a list of queues", |text| Some(java::list(text).into_iter().map(String::from).collect());
    Mode: DeployMode, "client or cluster", |text| text.parse().ok();
    /// Only its start is kept, as the rest of a URL may hold a password. Before Spark 2 it gave the deploy mode too.
    Master: String, "a master such as yarn", |text| Some(Self::shown(text).into()), {
        fn shown(text: &str) -> &str {
            text.split([':', '[']).next().unwrap_or_default()
        }
    };
    Permission: CustomQueue, "true, false or ignore", |text| text.parse().ok();
    /// Written from 1, and held from 0 in rising order.
    Stages: Vec<usize>, "stage numbers such as 2 5", |text| sorted(text, stage);
    CachedStages: Vec<CachedStage>, "stage numbers such as 2, or 2-5 for a cache that is dropped after stage 5", |text| {
        sorted(text, |word| match word.split_once('-') {
            Some((first, last)) => Some(CachedStage { stage: stage(first)?, dropped_after: Some(stage(last)?) }),
            None => Some(CachedStage { stage: stage(word)?, dropped_after: None }),
        })
    };
}

#[derive(Clone, Copy, Default, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum DeployMode {
    #[default]
    Client,
    Cluster,
}

/// What HiveServer2 does with a query that names a queue.
#[derive(Clone, Copy, Default, PartialEq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum CustomQueue {
    #[default]
    #[strum(serialize = "true")]
    Allow,
    #[strum(serialize = "false")]
    Refuse,
    Ignore,
}

/// Spark writes "for ever" as the largest number, in any unit.
fn time(text: &str, unit: Millis) -> Option<Millis> {
    let is_endless = |count: u64| count >= i32::MAX as u64 && !text.ends_with("ms") || count > Millis::LONGEST.0 as u64;
    match text.parse::<i64>() {
        Ok(count) => Some(unit * count).filter(|_| count >= 0),
        Err(_) if text == "never" || text.trim_end_matches(char::is_alphabetic).parse().is_ok_and(is_endless) => {
            Some(Millis::NEVER)
        }
        Err(_) => units::duration(&text.to_lowercase()).ok(),
    }
}

fn amount_and_unit(text: &str) -> Option<(i64, &str)> {
    let number = text.trim_end_matches(char::is_alphabetic);
    Some((Count::parse(number)?.into(), &text[number.len()..]))
}

fn stage(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn sorted<T: Ord>(list: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let mut items: Vec<_> = list.split([' ', ',']).filter(|word| !word.is_empty()).map(parse).collect::<Option<_>>()?;
    items.sort();
    Some(items)
}
