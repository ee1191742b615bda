//! A queue's children or applications, kept so that the first in order that wants a node is found without sorting.
//!
//! They are the leaves of a tournament tree. Each vertex knows the first below it and all that those below it want, so a
//! change costs one path to the root, and a search passes over whatever wants nothing on offer.

use super::sizes::Wants;
use crate::sim::scheduler::fair::rules::order::{Rank, Seniority, compare};

#[derive(Clone, Debug)]
pub struct Tournament<T, const N: usize> {
    entrants: Vec<Entrant<T, N>>,
    vacant: Vec<Seat>,
    /// The root is at 1, and seat s at half the length plus s.
    vertices: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat(u32);

pub type Place<'a, const N: usize> = (&'a Rank<N>, &'a Seniority);

#[derive(Clone, Debug)]
struct Entrant<T, const N: usize> {
    item: T,
    rank: Rank<N>,
    seniority: Seniority,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Vertex {
    wants: Wants,
    /// The first of those that want anything.
    first: Seat,
}

impl<T, const N: usize> Default for Tournament<T, N> {
    fn default() -> Self {
        Self { entrants: Vec::new(), vacant: Vec::new(), vertices: Vec::new() }
    }
}

impl<T: Copy, const N: usize> Tournament<T, N> {
    /// Seats an item, which wants nothing so far.
    pub fn enter(&mut self, item: T, seniority: Seniority) -> Seat {
        let entrant = Entrant { item, rank: Rank::default(), seniority };
        if let Some(seat) = self.vacant.pop() {
            self.entrants[seat.0 as usize] = entrant;
            return seat;
        }
        if self.entrants.len() == self.seats() {
            self.double();
        }
        self.entrants.push(entrant);
        Seat(self.entrants.len() as u32 - 1)
    }

    pub fn leave(&mut self, seat: Seat) {
        self.update(seat, Wants::NONE, Rank::default);
        self.vacant.push(seat);
    }

    /// The rank is worked out only for one that wants something.
    #[inline(always)]
    pub fn update(&mut self, seat: Seat, wants: Wants, rank: impl FnOnce() -> Rank<N>) {
        let mut index = self.seats() + seat.0 as usize;
        if wants != Wants::NONE {
            self.entrants[seat.0 as usize].rank = rank();
        } else if self.vertices[index].wants == Wants::NONE {
            return;
        }
        self.vertices[index] = Vertex { wants, first: seat };
        while index > 1 {
            index /= 2;
            let vertex = self.play(index);
            if std::mem::replace(&mut self.vertices[index], vertex) == vertex && vertex.first != seat {
                break;
            }
        }
    }

    /// All that they want between them.
    pub fn wants(&self) -> Wants {
        self.vertices.get(1).map_or(Wants::NONE, |root| root.wants)
    }

    /// Those that want anything, in no particular order.
    pub fn wanting(&self) -> impl Iterator<Item = T> {
        let seats = self.vertices[self.seats()..].iter().zip(&self.entrants);
        seats.filter(|(vertex, _)| vertex.wants != Wants::NONE).map(|(_, entrant)| entrant.item)
    }

    /// The answer of the first in order that wants any of `sought` and gives one. Others may be asked too.
    pub fn first<A>(&self, sought: Wants, mut ask: impl FnMut(T) -> Option<A>) -> Option<Finalist<'_, A, N>> {
        let mut best = None;
        if self.wants().meets(sought) {
            self.search(1, sought, &mut ask, &mut best);
        }
        best.map(|(seat, answer): (Seat, A)| {
            let Entrant { rank, seniority, .. } = &self.entrants[seat.0 as usize];
            Finalist { answer, rank, seniority }
        })
    }

    /// An entrant's place in the order, which is known only while it wants something.
    pub fn place(&self, seat: Seat) -> Place<'_, N> {
        let Entrant { rank, seniority, .. } = &self.entrants[seat.0 as usize];
        (rank, seniority)
    }

    /// Visits all that want any of `sought`, in no particular order.
    pub fn each(&self, sought: Wants, visit: &mut impl FnMut(T)) {
        self.each_below(1, sought, visit);
    }

    fn each_below(&self, index: usize, sought: Wants, visit: &mut impl FnMut(T)) {
        match self.vertices.get(index).filter(|vertex| vertex.wants.meets(sought)) {
            Some(vertex) if index >= self.seats() => visit(self.entrants[vertex.first.0 as usize].item),
            Some(_) => [2 * index, 2 * index + 1].into_iter().for_each(|below| self.each_below(below, sought, visit)),
            None => {}
        }
    }

    fn search<A>(
        &self,
        index: usize,
        sought: Wants,
        ask: &mut impl FnMut(T) -> Option<A>,
        best: &mut Option<(Seat, A)>,
    ) {
        let Vertex { wants, first } = self.vertices[index];
        if !wants.meets(sought) || best.as_ref().is_some_and(|&(best, _)| self.precedes(best, first)) {
            return;
        }
        // The path to the first is known, so only the rivals along it are left to search.
        let mut path = self.seats() + first.0 as usize;
        if self.vertices[path].wants.meets(sought)
            && let Some(answer) = ask(self.entrants[first.0 as usize].item)
        {
            *best = Some((first, answer));
            return;
        }
        while path > index {
            self.search(path ^ 1, sought, ask, best);
            path /= 2;
        }
    }

    fn seats(&self) -> usize {
        self.vertices.len() / 2
    }

    #[inline]
    fn precedes(&self, left: Seat, right: Seat) -> bool {
        let [left, right] = [left, right].map(|seat| &self.entrants[seat.0 as usize]);
        compare((&left.rank, &left.seniority), (&right.rank, &right.seniority)).is_lt()
    }

    #[inline]
    fn play(&self, index: usize) -> Vertex {
        let (left, right) = (self.vertices[2 * index], self.vertices[2 * index + 1]);
        let left_wins =
            right.wants == Wants::NONE || (left.wants != Wants::NONE && self.precedes(left.first, right.first));
        Vertex { wants: left.wants | right.wants, first: if left_wins { left.first } else { right.first } }
    }

    fn double(&mut self) {
        let (before, after) = (self.seats(), (2 * self.seats()).max(1));
        self.vertices.resize(2 * after, Vertex::default());
        self.vertices.copy_within(before..2 * before, after);
        for index in (1..after).rev() {
            self.vertices[index] = self.play(index);
        }
    }
}

/// What a search found, and the place in the order of whoever gave it.
pub struct Finalist<'a, A, const N: usize> {
    pub answer: A,
    rank: &'a Rank<N>,
    seniority: &'a Seniority,
}

impl<A, const N: usize> Finalist<'_, A, N> {
    /// The answer that comes first out of the searches of two tournaments.
    pub fn better(left: Option<Self>, right: Option<Self>) -> Option<A> {
        let finalists = left.into_iter().chain(right);
        finalists.min_by(|a, b| compare((a.rank, a.seniority), (b.rank, b.seniority))).map(|first| first.answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{AppId, Draw, Millis, ResourceTypes, Resources};
    use crate::model::fair::Policy;
    use crate::sim::scheduler::fair::rules::order::{PoolSize, Standing};

    fn rank(memory: u64) -> Rank<8> {
        let used = &Resources::new(memory as i64, 0);
        let standing = Standing { used, demand_mb: 1, minimum: Resources::ZERO, weight: 1.0 };
        Rank::of(
            Policy::Fair,
            &standing,
            &PoolSize::new(Resources::ZERO, &ResourceTypes::default(), Default::default()),
        )
    }

    #[test]
    fn searches_agree_with_looking_at_everyone() {
        let mut tournament = Tournament::default();
        let mut seated: [Option<(Seat, u64, u64)>; 40] = [None; 40];
        for round in 0..4000 {
            let pick = |what, below: f64| (Draw::new(round).with(what).fraction() * below) as u64;
            let item = pick(0, 40.0) as usize;
            let enter = || tournament.enter(item, Seniority::of_app(AppId(item as u32), Millis::ZERO));
            let seat = seated[item].map_or_else(enter, |(seat, ..)| seat);
            let (classes, memory) = (pick(1, 32.0) & pick(2, 32.0), pick(3, 6.0));
            seated[item] = (pick(4, 4.0) > 0).then_some((seat, classes, memory));
            match seated[item] {
                Some(_) => tournament.update(seat, Wants::both(classes), || rank(memory)),
                None => tournament.leave(seat),
            }
            let (sought, answers) = (pick(5, 32.0), |item: usize| item % 3 != pick(6, 4.0) as usize);
            let everyone = seated.iter().enumerate().filter_map(|(item, seated)| Some((item, (*seated)?)));
            let willing = everyone.filter(|&(item, (_, classes, _))| classes & sought != 0 && answers(item));
            let expected = willing.min_by_key(|&(item, (.., memory))| (memory, item)).map(|(item, _)| item);
            let found = tournament.first(Wants::both(sought), |item| answers(item).then_some(item));
            assert_eq!(found.map(|first| first.answer), expected);
        }
    }
}
