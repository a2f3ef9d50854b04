//! Every chunk that a course can lay, each with its proof.

use std::sync::Arc;

use super::{Chunk, figures};
use crate::rules::Valid;
use crate::runner::{Blocker, WaveRules};
use crate::solver::{Flaw, Proof, Prover};
use crate::{Name, Refusal};

/// What a chunk is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// An artist's, laid whole.
    Designed,
    /// One obstacle of a generated chunk.
    Figure,
    /// Laid wherever the promise needs more energy.
    Light,
}

/// A chunk that has been proved.
#[derive(Debug, Clone)]
pub struct Entry {
    /// The chunk.
    pub chunk: Chunk,
    /// Its proof.
    pub proof: Arc<Proof>,
    /// What it is for.
    pub role: Role,
    pub(crate) fingerprint: u64,
    /// Whether it has each kind of [`Blocker`].
    pub(super) kinds: [bool; 3],
}

/// The artist's chunks and the generator's figures. All proving is done here, ahead of the run.
#[derive(Debug, Clone, Default)]
pub struct Library {
    /// By name, so that the order of an artist's list does not matter.
    entries: Vec<Entry>,
    refused: Vec<(Name, Flaw)>,
}

impl Library {
    /// Proves `designed`, whose names must be unique, under `rules`. Those that fail are left out.
    pub fn new(designed: Vec<Chunk>, rules: &Valid<WaveRules>, prover: &mut Prover) -> Result<Self, Refusal> {
        let groups = [
            (Role::Designed, designed),
            (Role::Figure, figures::obstacles(rules)),
            (Role::Light, figures::lights(rules)),
        ];
        let mut library = Self::default();
        for (role, chunk) in
            groups.into_iter().flat_map(|(role, chunks)| chunks.into_iter().map(move |chunk| (role, chunk)))
        {
            match prover.prove(&chunk, rules) {
                Ok(proof) => library.entries.push(Entry {
                    fingerprint: chunk.fingerprint(),
                    kinds: Blocker::ALL.map(|kind| chunk.has(kind)),
                    chunk,
                    proof,
                    role,
                }),
                Err(flaw) if role == Role::Designed => library.refused.push((chunk.name().clone(), flaw)),
                // Under an artist's rules, the generator does without it.
                Err(_) => {}
            }
        }
        library.entries.sort_by(|a, b| a.chunk.name().cmp(b.chunk.name()));
        match library.entries.windows(2).find(|pair| pair[0].chunk.name() == pair[1].chunk.name()) {
            Some(twins) => Err(Refusal::Conflict(format!("two chunks are named \"{}\"", twins[0].chunk.name()))),
            None => Ok(library),
        }
    }

    /// The chunk of that name.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.binary_search_by(|entry| (**entry.chunk.name()).cmp(name)).ok().map(|index| &self.entries[index])
    }

    /// The chunks of one role.
    pub fn of_role(&self, role: Role) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(move |entry| entry.role == role)
    }

    /// The designed chunks that were left out, and why.
    pub fn refused(&self) -> &[(Name, Flaw)] {
        &self.refused
    }

    /// Whether it has nothing to lay.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}
