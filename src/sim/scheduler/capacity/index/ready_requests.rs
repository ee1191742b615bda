//! The requests that a failed walk found ready, from which follows whether a walk for another node would fail too.

use crate::base::{Amount, Millis};
use crate::model::Calculator;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Action, ReadyRequest};
use crate::sim::state::{Moment, Node};

/// A set of [`ReadyRequest`]s, with a bit for each size in the [`SizeTable`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadyRequests {
    /// The sizes that would be granted where they fit.
    grants: u64,
    /// The sizes that would reserve a node where they do not.
    reserves: u64,
    /// The millisecond in which a request that the walk met may have had enough retries to try more nodes.
    pub expires: Millis,
}

impl Default for ReadyRequests {
    fn default() -> Self {
        Self { grants: 0, reserves: 0, expires: Millis::NEVER }
    }
}

impl ReadyRequests {
    pub fn expiry(&self) -> Moment {
        if self.expires == Millis::NEVER { Moment::NEVER } else { Moment::start_of(self.expires) }
    }

    pub fn add(&mut self, other: &Self) {
        self.grants |= other.grants;
        self.reserves |= other.reserves;
        self.expires = self.expires.min(other.expires);
    }
}

/// The sizes that walks have met. There are 64 places, and the last stands for every size after the 63rd.
#[derive(Clone, Debug, Default)]
pub struct SizeTable<const N: usize>(Vec<Amount<N>>);

impl<const N: usize> SizeTable<N> {
    const PLACES: usize = u64::BITS as usize;

    pub fn is_full(&self) -> bool {
        self.0.len() == Self::PLACES
    }

    pub fn set_of(&mut self, request: &ReadyRequest<N>) -> ReadyRequests {
        let place = self.0.iter().position(|&size| size == request.size).unwrap_or_else(|| {
            self.0.truncate(Self::PLACES - 1);
            self.0.push(if self.0.len() == Self::PLACES - 1 { Amount::ZERO } else { request.size });
            self.0.len() - 1
        });
        // A size of zero fits every node, so with the last place set no node is skipped.
        let grants = request.if_it_fits.is_some() || (request.reserves && place == Self::PLACES - 1);
        ReadyRequests {
            grants: u64::from(grants) << place,
            // Killable room is not told apart here, so any node that is large enough may do.
            reserves: u64::from(request.reserves || request.may_kill) << place,
            ..ReadyRequests::default()
        }
    }

    /// Whether any of `ready` would take or reserve this node.
    #[inline(always)]
    pub fn any_takes(&self, rules: &CapacityScheduler<N>, ready: &ReadyRequests, node: &Node<N>) -> bool {
        let mut places = ready.grants | ready.reserves;
        while places != 0 {
            let place = places.trailing_zeros();
            let has = |bits: u64| bits >> place & 1 == 1;
            let if_it_fits = has(ready.grants).then_some(Action::Grant);
            let request = ReadyRequest {
                size: self.0[place as usize],
                if_it_fits,
                reserves: has(ready.reserves),
                may_kill: false,
            };
            if rules.action_on(&request, node).is_some() {
                return true;
            }
            places &= places - 1;
        }
        false
    }

    /// The least memory and vcores that a node must have free to interest any of `ready`.
    pub fn least_room(&self, calculator: Calculator, ready: &ReadyRequests) -> Option<Amount<N>> {
        if ready.reserves != 0 {
            return Some(Amount::ZERO);
        }
        let sizes = self.0.iter().enumerate().filter(|(place, _)| ready.grants >> place & 1 == 1);
        let needs =
            sizes.map(|(_, size)| (size.memory(), if calculator == Calculator::Default { 0 } else { size.vcores() }));
        needs.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).map(|(memory, vcores)| Amount::new(memory, vcores))
    }
}
