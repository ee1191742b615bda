//! Why an application is rejected, fails or is never submitted, and the words for each reason.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use crate::base::gigabytes;
use crate::hadoop::settings::capacity::{
    ADMINISTER_ACL, APPLICATIONS, DEFAULT_LIFETIME, LABELS, MAXIMUM_ALLOCATION, MAXIMUM_LIFETIME, QUEUE_APPLICATIONS,
    SUBMIT_ACL, USER_LIMIT_FACTOR, USER_PERCENT,
};
use crate::hadoop::settings::fair::{self, MAX_CONTAINER, MAX_RESOURCES};
use crate::hadoop::settings::site::MAXIMUM_ATTEMPTS;
use crate::model::{Lifetime, LifetimeSource};

/// The name of a queue, a user, a label or a resource type.
type Name = Arc<str>;

/// Why an application did not finish. Displayed, it is a clause about the application, with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    // Placement. A rule is given by its description.
    RuleRejects(String),
    RuleFindsNoLeaf(String),
    RuleNeedsGroups {
        rule: String,
        user: Name,
    },
    NoRulePlaces,

    // The queue that it names or is placed in.
    UnknownQueue(Name),
    AmbiguousQueue(Name),
    InvalidQueueName(Name),
    ParentQueue(Name, SchedulerKind),
    QueueStopped(Name),
    /// It names a leaf of a managed parent, and no placement rule sent it there.
    ManagedLeafNamed(Name),

    // Creating that queue.
    CannotCreate(Name, CreationObstacle),
    BelowLeaf {
        queue: Name,
        leaf: Name,
    },
    TooManyNewLevels {
        queue: Name,
        depth: i32,
        limit: i32,
    },
    NestedTooDeep {
        limit: usize,
    },
    /// The template gives the queue settings that Hadoop refuses, for this reason.
    InvalidTemplate(String),

    // Access.
    CapacityAcl {
        queue: Name,
        user: Name,
    },
    TemplateAclNotInForce {
        queue: Name,
        user: Name,
    },
    FairAcl {
        queue: Name,
        user: Name,
        has_groups: bool,
    },

    // The Capacity Scheduler's `maximum-applications`.
    ClusterApplicationLimit {
        applications: i32,
    },
    QueueApplicationLimit {
        queue: Name,
        limit: i32,
    },
    UserApplicationLimit {
        queue: Name,
        user: Name,
        limit: i32,
    },
    /// The queue's `user-limit-factor` makes that limit negative.
    NegativeUserFactor(Name),

    InvalidMaster(InvalidRequest),

    // Failures after it was accepted.
    InvalidRequest(InvalidRequest),
    NoAttemptLeft,
    /// The ResourceManager killed it in this queue.
    LifetimeOver(Lifetime, Name),
    /// Its framework ended it, for this reason.
    MasterGaveUp(String),
    /// It is a query, and this became of its Tez session.
    SessionFailed(Arc<Rejection>),

    /// It was never submitted, because this application, which it was to follow, was rejected or failed.
    PredecessorUnfinished(Name),
    /// It was never submitted, because this application, its launcher, never ran.
    LauncherNeverRan(Name),
}

/// Why the ResourceManager refuses a request for containers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidRequest {
    TooLarge { resource: Name, asked: i64, largest: i64, scheduler: SchedulerKind },
    NoneInMaximum { resource: Name, queue: Name },
    UnknownLabel(Name, SchedulerKind),
    InaccessibleLabel { label: Name, queue: Name },
    LabelUnderFair(Name),
}

/// Why a parent cannot have a new child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreationObstacle {
    MaxQueues {
        children: usize,
    },
    SiblingsNotWeighted,
    ParentCapacityTaken,
    /// The two `schedulingPolicy` settings clash, for this reason.
    Policy(&'static str),
}

/// Which scheduler refused, where their settings or their terms differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SchedulerKind {
    Capacity,
    Fair,
}

impl Rejection {
    /// Whether a higher `maximum-applications` could cure it.
    pub fn is_application_limit(&self) -> bool {
        matches!(
            self.root_cause(),
            Self::ClusterApplicationLimit { .. }
                | Self::QueueApplicationLimit { .. }
                | Self::UserApplicationLimit { .. }
        )
    }

    /// Whether a higher `maximum-allocation` could cure it.
    pub fn is_container_too_large(&self) -> bool {
        use InvalidRequest::TooLarge;
        matches!(self.root_cause(), Self::InvalidMaster(TooLarge { .. }) | Self::InvalidRequest(TooLarge { .. }))
    }

    /// For a query, what became of its session.
    pub fn root_cause(&self) -> &Self {
        if let Self::SessionFailed(cause) = self { cause } else { self }
    }
}

impl Display for Rejection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::RuleRejects(rule) => write!(f, "the placement rule {rule} rejects it"),
            Self::RuleFindsNoLeaf(rule) => write!(f, "the placement rule {rule} leads to no leaf queue"),
            Self::RuleNeedsGroups { rule, user } => {
                write!(f, "the placement rule {rule} needs {user}'s groups; list them in workload.groups")
            }
            Self::NoRulePlaces => write!(f, "no rule of the queuePlacementPolicy gives it a queue"),
            Self::UnknownQueue(queue) => write!(f, "there is no queue {queue}"),
            Self::AmbiguousQueue(name) => write!(f, "several queues are named {name}; give the full path"),
            Self::InvalidQueueName(name) => write!(f, "{name:?} is not a valid queue name"),
            Self::ParentQueue(queue, SchedulerKind::Capacity) => write!(f, "{queue} is a parent queue"),
            Self::ParentQueue(queue, SchedulerKind::Fair) => write!(f, "{queue} is not a leaf queue"),
            Self::QueueStopped(queue) => write!(f, "{queue} is STOPPED"),
            Self::ManagedLeafNamed(queue) => {
                write!(f, "{queue} was created by its parent, so only a placement rule may send applications there")
            }
            Self::CannotCreate(queue, obstacle) => write!(f, "{queue} cannot be created: {obstacle}"),
            Self::BelowLeaf { queue, leaf } => write!(f, "{queue} cannot be created, because {leaf} is a leaf"),
            Self::TooManyNewLevels { queue, depth, limit } => {
                write!(f, "{queue} would be {depth} levels of new queues, and maximum-queue-depth is {limit}")
            }
            Self::NestedTooDeep { limit } => write!(f, "its queue is nested deeper than the limit of {limit}"),
            Self::InvalidTemplate(reason) | Self::MasterGaveUp(reason) => f.write_str(reason.trim_end_matches('.')),
            Self::CapacityAcl { queue, user } => {
                write!(f, "neither {SUBMIT_ACL} nor {ADMINISTER_ACL} of {queue} or its ancestors admits {user}")
            }
            Self::TemplateAclNotInForce { queue, user } => write!(
                f,
                "the ACLs that {queue} has from its template do not count until the queues are refreshed; admit {user} \
                 in the parent's {SUBMIT_ACL}"
            ),
            Self::FairAcl { queue, user, has_groups } => {
                let hint = if *has_groups { "" } else { "; workload.groups gives that user no group" };
                write!(f, "{user} is not in the {} of {queue} or of any queue above it{hint}", fair::SUBMIT_ACL)
            }
            Self::ClusterApplicationLimit { applications } => {
                write!(f, "the cluster already holds {applications} applications ({APPLICATIONS})")
            }
            Self::QueueApplicationLimit { queue, limit } => {
                write!(f, "{queue} is at its limit of {limit} applications ({QUEUE_APPLICATIONS})")
            }
            Self::UserApplicationLimit { queue, user, limit } => write!(
                f,
                "{user} is at the limit of {limit} applications a user in {queue} \
                 ({QUEUE_APPLICATIONS} x {USER_PERCENT} x {USER_LIMIT_FACTOR})"
            ),
            Self::NegativeUserFactor(queue) => {
                write!(f, "{queue} has a negative {USER_LIMIT_FACTOR}; only Hadoop 3.4 and later take -1 for no limit")
            }
            Self::InvalidMaster(request) => write!(f, "its AM {request}"),
            Self::InvalidRequest(request) => request.fmt(f),
            Self::NoAttemptLeft => {
                write!(f, "it lost its AM, and {MAXIMUM_ATTEMPTS} or its framework's own limit allows no other")
            }
            Self::LifetimeOver(Lifetime { span, source }, queue) => {
                write!(f, "Hadoop killed it at the end of its lifetime, {} s after submission ", span.as_seconds())?;
                match source {
                    LifetimeSource::Application => write!(f, "(its own `lifetime`)"),
                    LifetimeSource::QueueDefault => write!(f, "({DEFAULT_LIFETIME} of {queue})"),
                    LifetimeSource::QueueMaximum => write!(f, "({MAXIMUM_LIFETIME} of {queue})"),
                }
            }
            Self::LauncherNeverRan(name) => write!(f, "its launcher, {name}, never ran"),
            Self::SessionFailed(cause) => write!(f, "its session could not run: {cause}"),
            Self::PredecessorUnfinished(name) => write!(f, "it comes after {name}, which never finished"),
        }
    }
}

impl Display for InvalidRequest {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLarge { resource, asked, largest, scheduler } => {
                let settings = match scheduler {
                    SchedulerKind::Capacity => MAXIMUM_ALLOCATION.to_string(),
                    SchedulerKind::Fair => format!("{MAXIMUM_ALLOCATION}, {MAX_CONTAINER}"),
                };
                let (asked, largest) = match &**resource {
                    // Rounding must not make the two look alike.
                    "memory-mb" if gigabytes(*asked) == gigabytes(*largest) => {
                        (format!("{asked} MB"), format!("{largest} MB"))
                    }
                    "memory-mb" => (gigabytes(*asked), gigabytes(*largest)),
                    _ => (format!("{asked} {resource}"), largest.to_string()),
                };
                write!(
                    f,
                    "asks for {asked}, and the largest container has {largest} ({settings}, and the largest node)"
                )
            }
            Self::NoneInMaximum { resource, queue } => {
                write!(f, "asks for {resource}, and {queue}'s {MAX_RESOURCES} has none")
            }
            Self::UnknownLabel(label, SchedulerKind::Capacity) => {
                write!(f, "asks for the label {label}, which the cluster does not have")
            }
            Self::UnknownLabel(label, SchedulerKind::Fair) => write!(f, "asks for the unknown label {label}"),
            Self::InaccessibleLabel { label, queue } => {
                write!(f, "asks for the label {label}, which is not among {queue}'s {LABELS}")
            }
            Self::LabelUnderFair(label) => write!(
                f,
                "asks for the label {label}, and the Fair Scheduler has no node labels; to try them, emulate \
                 fair-labels-by-queue"
            ),
        }
    }
}

impl Display for CreationObstacle {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::MaxQueues { children } => write!(f, "its parent already has {children} children (max-queues)"),
            Self::SiblingsNotWeighted => write!(f, "its siblings' capacities are not weights"),
            Self::ParentCapacityTaken => {
                write!(f, "its siblings have all of the parent's capacity (fail-on-exceeding-parent-capacity)")
            }
            Self::Policy(reason) => f.write_str(reason),
        }
    }
}
