//! What happened in a run, part by part.

use crate::crystal::CrystalEvent;
use crate::director::DirectorEvent;
use crate::hints::HintEvent;
use crate::runner::{Blocker, RunnerEvent};
use crate::{GameTime, Name};

/// What happened to the run as a whole.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum RunEvent {
    /// Chunks were laid or taken up.
    CourseChanged,
    /// The runner left a chunk. It is `clean` if there was no mistake in it.
    ChunkCleared { name: Name, clean: bool, beat_par: bool },
    /// The runner entered the first chunk with this kind of blocker.
    Introduced(Blocker),
    /// A run ended that was longer than any before it.
    NewBest(GameTime),
}

/// The events of every part of a [`Run`](super::Run).
#[derive(Debug, Clone, Default, PartialEq)]
#[allow(missing_docs, reason = "each field is named after its part")]
pub struct RunEvents {
    pub director: Vec<DirectorEvent>,
    pub run: Vec<RunEvent>,
    pub runner: Vec<RunnerEvent>,
    pub crystal: Vec<CrystalEvent>,
    pub hints: Vec<HintEvent>,
}

impl RunEvents {
    /// How many there are in all.
    pub fn count(&self) -> usize {
        self.director.len() + self.run.len() + self.runner.len() + self.crystal.len() + self.hints.len()
    }
}
