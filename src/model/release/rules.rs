//! Each way in which some release of Hadoop departs from 3.4.2, with the releases that do.
//!
//! The code asks `release.follows(Rule::NoWeights)` where the rule applies. A key that a release does not read, or a
//! default that it changes, is no rule: that is data in the table of settings.

use super::Version;
use super::version::fixes::*;

/// Defines [`Rule`]. A rule's doc comment is also its text in the manual.
macro_rules! rules {
    ($($(#[doc = $help:literal])+ $name:ident = $releases:expr;)*) => {
        /// What some releases do in place of what 3.4.2 does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
        pub enum Rule {
            $($(#[doc = $help])+ $name,)*
        }

        impl Rule {
            pub fn help(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($($help),+).trim_ascii(),)*
                }
            }

            fn releases(self) -> Releases {
                match self {
                    $(Self::$name => const { $releases },)*
                }
            }
        }
    };
}

impl Rule {
    pub(super) fn holds_in(self, version: Version, has_backports: bool) -> bool {
        let Releases { from, until, is_inverted, is_missing_feature } = self.releases();
        let is_between = (from.is_empty() || version.has(from)) && !version.has(until);
        is_between != is_inverted && !(is_missing_feature && has_backports)
    }
}

/// The releases between two changes to Hadoop, each given by its fix versions (see [`Version::has`]).
struct Releases {
    /// Empty if the oldest release follows the rule.
    from: &'static [Version],
    /// Empty if the newest release does.
    until: &'static [Version],
    /// It is all the other releases that follow the rule.
    is_inverted: bool,
    /// The rule only says that a feature is not there yet. A vendor whose files use that feature must have added it.
    is_missing_feature: bool,
}

const fn between(from: &'static [Version], until: &'static [Version]) -> Releases {
    Releases { from, until, is_inverted: false, is_missing_feature: false }
}

const fn outside(from: &'static [Version], until: &'static [Version]) -> Releases {
    Releases { is_inverted: true, ..between(from, until) }
}

const fn before(until: &'static [Version]) -> Releases {
    between(&[], until)
}

const fn since(from: &'static [Version]) -> Releases {
    between(from, &[])
}

const fn missing_before(until: &'static [Version]) -> Releases {
    Releases { is_missing_feature: true, ..before(until) }
}

rules! {
    // What the Capacity Scheduler takes from its file.
    /// A capacity that is a weight, such as `2w`, or that has a percentage in brackets, is refused.
    NoWeights = missing_before(V3_4);
    /// A capacity that is an amount, such as `[memory=4096,vcores=4]`, is refused.
    NoAbsoluteCapacities = missing_before(V3_1);
    /// Root's children may mix percentages with amounts, and their percentages then need not total 100.
    RootMixesCapacities = between(V3_1, V3_4);
    /// A capacity vector with `memory=0` is kept. 3.4 takes it as not set.
    KeepsZeroMemoryVector = since(V3_5);
    /// A queue whose guarantee is above its maximum, in any partition, is refused.
    GuaranteeWithinMaximum = missing_before(V3_4);
    /// No queue has any of a partition unless a key under `root.accessible-node-labels.LABEL` gives it to root.
    RootNeedsLabelKey = before(V3_4);
    /// A `minimum-user-limit-percent` that is not whole is refused.
    WholeUserPercent = missing_before(V3_4);
    /// A `user-limit-factor` of -1 is a plain number, so the queue rejects every application.
    NoUnlimitedUserFactor = missing_before(V3_4);
    /// A queue does not inherit its parent's `maximum-allocation-mb` and `-vcores`. A created leaf does not even get
    /// the site's, and has 8 GB, 4 vcores and none of any other resource.
    LargestContainerNotInherited = missing_before(V3_3);
    /// A queue is known by the last part of its path alone, so two leaves of one name are refused.
    QueuesByLastName = missing_before(V3_3);
    /// A refresh can turn a leaf into a parent only if an earlier refresh has stopped it.
    SplitsOnlyStoppedLeaf = before(&[Version(3, 2, 2), Version(3, 3, 0)]);
    /// A refresh can remove a queue only if an earlier refresh has stopped it.
    RemovesOnlyStoppedQueue = before(V3_1);

    // Its mappings, and the leaves that they create.
    /// The first mapping that matches decides, with no fallback to the default queue. A search that reaches a `g:`
    /// mapping rejects a user who has no groups. `PARENT.%user` is refused unless the parent creates its leaves.
    FirstMappingDecides = before(V3_4);
    /// A mapping names queues by their last names, and rejects an application if the queue is missing. It has no
    /// `%secondary_group`, and only `u:%user` can use `%primary_group`.
    MappingsByLastName = before(V3_3);
    /// A mapping cannot name a parent, and only `u:%user` can use `%user`.
    MappingsWithoutParents = before(V3_1);
    /// A created leaf has only the settings in its `leaf-queue-template`, and not even the scheduler's
    /// `maximum-am-resource-percent`. The template's ACLs do not admit the application that creates it.
    ManagedLeafHasOnlyTemplate = between(V3_1, V3_4);
    /// A created leaf enforces `maximum-applications`, for the queue and for each user.
    ManagedLeafLimitsApplications = between(V3_1, V3_4);
    /// Creating a leaf does not update its siblings, and its first AM limit follows the whole cluster.
    CreationUpdatesOnlyLeaf = between(V3_1, V3_4);
    /// How many created leaves get a capacity goes by the share that their parent had before the last refresh. If that
    /// share has shrunk, all of them may be left with none.
    TemplateFollowsOldShare = between(V3_1, V3_4);

    // Its limits.
    /// Where a leaf has no guarantee, a user may hold `user-limit-factor` times one smallest container. In 3.4 it is
    /// the leaf's maximum.
    ZeroGuaranteeCapsUser = before(V3_4);
    /// A leaf's part of `maximum-applications` is its share of the default partition, so one that lives only on a
    /// label rejects everything. 3.4 takes its largest share of any partition.
    ApplicationsByDefaultPartition = before(V3_4);
    /// A leaf with an absolute capacity ignores its own `maximum-applications` and `global-queue-max-application`.
    AbsoluteIgnoresApplicationKeys = between(V3_1, &[Version(3, 2, 2), Version(3, 3, 1)]);
    /// The share of a queue with an absolute capacity is divided by its parent's share, where it should be multiplied.
    AbsoluteShareDividedByParent = between(V3_1, &[Version(3, 2, 1), Version(3, 3, 0)]);
    /// A parent caps the limit that it hands down at the child's maximum, and not at its own. AM limits follow it.
    ChildLimitCappedAtChild = before(V3_4);
    /// A refresh first admits AMs as if each leaf had the whole cluster.
    RefreshAdmitsMastersEarly = before(V3_4);
    /// The user limit and the AM limits go by the guarantee rounded up to the minimum allocation. A queue's maximum is
    /// rounded down to it.
    RoundedGuarantees = before(V3_1);
    /// The AM limit follows the guarantee or the leaf's last limit, whichever has the larger dominant share.
    AmLimitFromLargerShare = before(&[Version(2, 10, 2), Version(3, 2, 4), Version(3, 3, 2)]);
    /// AMs are held to their limits by dominant share, and not in each resource.
    AmLimitByDominantShare = before(&[Version(3, 1, 3), Version(3, 2, 1), Version(3, 3, 0)]);
    /// A user whose applications all wait for the AM limit counts in the user limit, and so shrinks the others' parts.
    WaitingUsersCount = before(V3_1_2);
    /// In a partition that lacks a custom resource, the users' usage comes out as not a number. The user limit then
    /// does not grow beyond the guarantee's part. In a leaf whose largest container has none, retries count for nothing.
    UndefinedUsageRatio = before(V3_3);

    // How it places containers.
    /// A request is held to its leaf's headroom by dominant share, so one that lacks a single resource does not hold up
    /// the rest of the leaf.
    HeadroomByDominantShare = before(V3_4);
    /// A parent whose leaf waits for headroom keeps all of its own headroom from its later siblings.
    ParentKeepsAllHeadroom = before(V3_1_2);
    /// A heartbeat that fulfils or drops a node's reservation goes on to offer the node.
    OffersNodeAfterReservation = before(V3_3);
    /// Whether a node is large enough to reserve goes by dominant share, so a request can wait for ever on one with too
    /// few vcores.
    ReservesByDominantShare = before(V3_3);
    /// `reservations-continue-look-all-nodes` applies only in the default partition.
    ContinuesLookingOnlyInDefault = before(&[Version(2, 10, 1), Version(3, 2, 2), Version(3, 3, 1)]);
    /// A queue with no guarantee is not put behind its siblings.
    NoGuaranteeKeepsItsTurn = before(V3_1);
    /// Fair ordering breaks a tie by the application's number alone, and not first by the attempt's start.
    FairOrderingTiesByNumber = before(V3_3);
    /// Under size-based weight, an application that waits for its AM goes last, and not first.
    NoDemandGoesLast = before(&[Version(2, 10, 2), Version(3, 2, 3), Version(3, 3, 2)]);

    // Its preemption.
    /// Spare capacity is shared by guarantee in each resource, so a queue whose vcores round down to 0 is preempted
    /// even on an idle cluster.
    PreemptionByGuaranteeAlone = before(V3_4);
    /// Preemption ignores maximums in a shared partition, and spares a leaf's AMs by its share of the whole cluster.
    /// Under lazy preemption, a leaf may kill while its share of the partition is below its capacity.
    PreemptionByFractions = before(V3_1);
    /// A container that has waited on a reservation of a labelled node is preempted as if it had borrowed the node.
    LabelledCountAsBorrowers = before(V3_1_2);
    /// A leaf that has once been first in line for more stays open to preemption within it, even when it no longer is.
    UnderservedForGood = before(V3_1_2);
    /// A parent with `auto-create-child-queue` and no children yet does not stop preemption, as it does in 3.4.
    EmptyManagedParentIsHarmless = outside(V3_4, V3_5);

    // The Fair Scheduler.
    /// The Fair Scheduler always has `root.default`, which takes a steady share.
    FairAlwaysHasDefault = before(V3_4);
    /// Of its placement rules, `nestedUserQueue` cannot be the last. A queue is created even for an application that
    /// its ACLs then reject.
    FairOlderPlacement = before(V3_3);
    /// `secondaryGroupExistingQueue` passes over the primary group. From 3.4 it tries that one first.
    FairSecondarySkipsPrimary = before(V3_4);
    /// An amount such as `memory-mb=4096, vcores=2` in an allocation file is refused.
    FairNoNamedAmounts = missing_before(V3_2);
    /// A `maxAMShare` on a parent is ignored. Later releases refuse it.
    FairIgnoresParentAmShare = before(&[Version(3, 2, 3), Version(3, 3, 1)]);
    /// A request for a resource of which `maxResources` has none waits for ever. Later releases reject it.
    FairAcceptsImpossibleRequests = before(V3_2);
    /// A queue turns from a leaf into a parent, or back, only if it is empty at the refresh itself.
    FairConvertsOnlyAtRefresh = before(V3_2);
    /// Under `drf`, the second of two queues counts as below its `minResources` if the first one's usage is.
    FairNeedByOthersUsage = between(V3_1, &[Version(3, 3, 6), Version(3, 4, 0)]);
    /// A parent sorts its list of children in place, so where `drf` is inconsistent, each order depends on the last.
    FairSortsInPlace = before(V3_2);
    /// `drf` computes in single precision, and vcores are dominant on a tie.
    FairSinglePrecision = before(V3_1);
    /// A node is large enough to reserve if its memory is.
    FairReservesByMemory = before(V3_2);
    /// The timeout of `minResources` runs whenever a leaf's usage is not exactly what it is owed, and so above it too.
    FairStarvesAboveMinimum = before(V3_2);
    /// Each victim is judged as if it were its application's only one, so preemption can take an application below
    /// its fair share.
    FairJudgesVictimsAlone = before(V3_1);
    /// The application for which a queue is created gets that queue's lifetimes. Before, only later ones did.
    NewQueueHasLifetimes = since(V3_5);

    // Scheduling apart from heartbeats.
    /// An asynchronous pass runs from its first node to the last, and then over all of them. Later it goes round once.
    PassGoesOverAllAgain = before(V3_1);
    /// A continuous pass offers every node. Later it offers one of those with equal free memory.
    ContinuousPassOffersEqualNodes = before(&[Version(3, 1, 4), Version(3, 2, 2), Version(3, 3, 0)]);
    /// Multi-node placement reserves the first node that it tries, even if a later one has room.
    MultiNodeReservesFirstNode = before(&[Version(3, 3, 1)]);
    /// Multi-node placement offers a full partition to its reservations alone, and any other to the queues alone.
    MultiNodeRetriesOnlyWhenFull = between(V3_3, V3_4);
    /// Multi-node placement tries a reservation only in its leaf's turn, in place of the leaf's requests and those of all
    /// later queues. It grants it only when its node comes first in the order, and never in a full partition.
    MultiNodeRetriesInLeaf = before(V3_3);
    /// A node that has left is tried until the nodes are next sorted. From 3.4 it is dropped once it has been silent.
    MultiNodeKeepsSilentNodes = before(V3_4);
    /// A multi-node pass goes round the nodes, and offers each one's partition. From 3.4 it goes round the partitions.
    MultiNodePassGoesByNode = before(V3_4);
    /// A multi-node pass offers each partition as often as it has nodes. 3.4 offers it once.
    MultiNodePassRepeatsPartition = since(V3_5);
    /// An offer of a whole partition counts as one towards borrowing a labelled node. Before, each node counted.
    MultiNodeOfferIsOneMiss = since(V3_5);
}
