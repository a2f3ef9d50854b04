//! All the pieces of a course, and the few that are near enough to matter.

use super::Piece;

/// How far the runner goes between looks through every piece.
const WINDOW: f64 = 192.0;

/// The pieces that a runner can meet.
#[derive(Debug, Clone, Default)]
pub struct Terrain {
    pieces: Vec<Piece>,
    near: Vec<Piece>,
    /// The stretch and the radius for which `near` is complete.
    known: Option<(f64, f64, f64)>,
}

impl Terrain {
    /// Every piece.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pieces, to change.
    pub fn edit(&mut self) -> &mut Vec<Piece> {
        self.known = None;
        &mut self.pieces
    }

    /// At least the pieces that a runner of `radius` can touch between `from` and `to`.
    pub(super) fn near(&mut self, from: f64, to: f64, radius: f64) -> &[Piece] {
        if !self.known.is_some_and(|(start, end, known_radius)| start <= from && to <= end && known_radius == radius) {
            let end = to + WINDOW;
            self.near.clear();
            self.near.extend(self.pieces.iter().filter(|piece| {
                let (left, right) = piece.span(radius);
                left <= end && from <= right
            }));
            self.known = Some((from, end, radius));
        }
        &self.near
    }
}
