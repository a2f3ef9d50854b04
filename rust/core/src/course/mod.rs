//! An endless course, laid chunk by chunk ahead of the runner.

mod chunk;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

pub use chunk::{CHUNK_LENGTHS, Chunk};

use crate::director::Zone;
use crate::runner::{PieceId, Terrain};
use crate::{DVec2, Dice, Name, Refusal, within};

/// Enough on either side of the runner to fill a very wide screen.
const KEPT_AROUND: f64 = 2400.0;
/// Keeps the course's dice apart from the runner's, which start from the same seed.
const SEED_SALT: u64 = 0x636f_7572_7365;

/// A chunk in its place on the course.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// Counts the chunks of a run from 1.
    pub number: u32,
    /// The chunk's name in the library.
    pub name: Name,
    /// Where it starts.
    pub start: f64,
    /// Where it ends.
    pub end: f64,
}

/// All that playing changes in a [`Course`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CourseState {
    dice: Dice,
    placed: VecDeque<Placed>,
    laid: u32,
    end: f64,
    /// Chunks dealt since their zone's last shuffle.
    dealt: Vec<Name>,
}

/// A library of chunks, and those of them that lie around the runner.
#[derive(Debug, Clone)]
pub struct Course {
    library: Vec<Chunk>,
    state: CourseState,
}

impl Default for Course {
    fn default() -> Self {
        Self { library: Vec::new(), state: CourseState::new(0, 0.0) }
    }
}

impl CourseState {
    fn new(seed: u64, lead_in: f64) -> Self {
        let dice = Dice::seed_from_u64(seed ^ SEED_SALT);
        Self { dice, placed: VecDeque::new(), laid: 0, end: lead_in, dealt: Vec::new() }
    }
}

impl Course {
    /// A course made from `library`, in which names must be unique.
    pub fn new(library: Vec<Chunk>) -> Result<Self, Refusal> {
        for (index, chunk) in library.iter().enumerate() {
            if library[..index].iter().any(|other| other.name() == chunk.name()) {
                return Err(Refusal::Conflict(format!("two chunks are named \"{}\"", chunk.name())));
            }
        }
        Ok(Self { library, ..Self::default() })
    }

    /// Whether there are chunks to lay. Without any, the terrain is left to whoever else fills it.
    pub fn is_endless(&self) -> bool {
        !self.library.is_empty()
    }

    /// The chunks around the runner, in order.
    pub fn placed(&self) -> impl Iterator<Item = &Placed> {
        self.state.placed.iter()
    }

    /// The chunk of that name.
    pub fn chunk(&self, name: &str) -> Option<&Chunk> {
        self.library.iter().find(|chunk| **chunk.name() == *name)
    }

    pub(crate) fn restart(&mut self, seed: u64, lead_in: f64) {
        self.state = CourseState::new(seed, lead_in);
    }

    /// Lays chunks for `zone` ahead of `x` and takes up those far behind. Tells whether any changed.
    pub(crate) fn follow(&mut self, x: f64, zone: Zone) -> bool {
        let mut changed = false;
        // A restored runner may be anywhere.
        self.state.end = self.state.end.max(x);
        while self.state.end < x + KEPT_AROUND
            && let Some(index) = self.deal(zone)
        {
            let (state, chunk) = (&mut self.state, &self.library[index]);
            let start = state.end;
            (state.laid, state.end) = (state.laid.wrapping_add(1), start + chunk.length());
            state.placed.push_back(Placed { number: state.laid, name: chunk.name().clone(), start, end: state.end });
            changed = true;
        }
        while self.state.placed.pop_front_if(|placed| placed.end < x - KEPT_AROUND).is_some() {
            changed = true;
        }
        changed
    }

    /// Replaces the terrain with the pieces of the placed chunks.
    pub(crate) fn build(&self, terrain: &mut Terrain) {
        if !self.is_endless() {
            return;
        }
        let pieces = terrain.edit();
        pieces.clear();
        for placed in self.placed() {
            let own = self.chunk(&placed.name).map_or(&[][..], Chunk::pieces);
            let offset = DVec2::new(placed.start, 0.0);
            pieces.extend(
                own.iter().zip(0..).map(|(piece, index)| piece.placed(PieceId { chunk: placed.number, index }, offset)),
            );
        }
    }

    /// Deals the zone's chunks like cards, so that each comes once before any comes again.
    fn deal(&mut self, zone: Zone) -> Option<usize> {
        let gap = |chunk: &Chunk| (chunk.zone() as u8).abs_diff(zone as u8);
        let nearest = self.library.iter().min_by_key(|chunk| (gap(chunk), chunk.zone() as u8))?.zone();
        let deck: Vec<usize> = (0..self.library.len()).filter(|&index| self.library[index].zone() == nearest).collect();
        let name = |index: usize| self.library[index].name();

        let state = &mut self.state;
        let mut fresh: Vec<usize> = deck.iter().copied().filter(|&index| !state.dealt.contains(name(index))).collect();
        if fresh.is_empty() {
            state.dealt.retain(|dealt| deck.iter().all(|&index| name(index) != dealt));
            let last = state.placed.back().map(|placed| &placed.name).filter(|_| deck.len() > 1);
            fresh = deck.into_iter().filter(|&index| Some(name(index)) != last).collect();
        }
        let index = fresh[state.dice.random_range(0..fresh.len() as u32) as usize];
        state.dealt.push(name(index).clone());
        Some(index)
    }

    pub(crate) fn state(&self) -> CourseState {
        self.state.clone()
    }

    pub(crate) fn vet(&self, state: &CourseState) -> Result<(), Refusal> {
        within("the number of placed chunks", state.placed.len() as f64, 0.0..=100.0)?;
        within("the course's end", state.end, 0.0..=1e13)?;
        state.placed.iter().try_for_each(|placed| {
            within("a chunk's start", placed.start, 0.0..=state.end)?;
            let missing = || Refusal::Conflict(format!("the course has no chunk named \"{}\"", placed.name));
            self.chunk(&placed.name).map(drop).ok_or_else(missing)
        })
    }

    pub(crate) fn adopt(&mut self, state: CourseState) {
        self.state = state;
    }
}
