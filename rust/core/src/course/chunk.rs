//! A stretch of course that an artist designed.

use crate::director::Zone;
use crate::runner::{Blocker, Piece};
use crate::{Name, Refusal, within};

/// The shortest and longest that a chunk may be.
pub const CHUNK_LENGTHS: std::ops::RangeInclusive<f64> = 200.0..=20_000.0;
const MAX_PIECES: usize = 1000;

/// Pieces laid out from x = 0 to a length, with y = 0 half way between floor and ceiling.
#[derive(Debug, Clone, PartialEq)]
pub struct Chunk {
    name: Name,
    zone: Zone,
    length: f64,
    pieces: Vec<Piece>,
}

impl Chunk {
    /// Checks the length and the number of pieces.
    pub fn new(name: Name, zone: Zone, length: f64, pieces: Vec<Piece>) -> Result<Self, Refusal> {
        within("a chunk's length", length, CHUNK_LENGTHS)?;
        within("the number of pieces in a chunk", pieces.len() as f64, 0.0..=MAX_PIECES as f64)?;
        Ok(Self { name, zone, length, pieces })
    }

    /// Its name, unique in a library.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The zone that it is made for.
    pub fn zone(&self) -> Zone {
        self.zone
    }

    /// Its length.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Its pieces.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The kinds of blocker in it, once for each piece.
    pub fn blockers(&self) -> impl Iterator<Item = Blocker> {
        self.pieces.iter().filter_map(Piece::blocker)
    }
}
