//! A stretch of course: designed by an artist, or one of the generator's figures.

use serde::{Deserialize, Serialize};

use crate::runner::{Blocker, Piece};
use crate::snapshot::fingerprint;
use crate::{Name, Refusal, within};

/// The shortest and longest that a chunk may be.
pub const CHUNK_LENGTHS: std::ops::RangeInclusive<f64> = 20.0..=20_000.0;
const MAX_PIECES: usize = 1000;

/// Pieces laid out from x = 0 to a length, with y = 0 half way between floor and ceiling.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    name: Name,
    length: f64,
    pieces: Vec<Piece>,
}

impl Chunk {
    /// Checks the length and the number of pieces.
    pub fn new(name: Name, length: f64, pieces: Vec<Piece>) -> Result<Self, Refusal> {
        within("a chunk's length", length, CHUNK_LENGTHS)?;
        within("the number of pieces in a chunk", pieces.len() as f64, 0.0..=MAX_PIECES as f64)?;
        Ok(Self { name, length, pieces })
    }

    /// Its name, unique in a library.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Its length.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Its pieces.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether it has this kind of blocker.
    pub fn has(&self, kind: Blocker) -> bool {
        self.pieces.iter().any(|piece| piece.blocker() == Some(kind))
    }

    /// Changes whenever it would play differently.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&(self.length, &self.pieces))
    }
}
