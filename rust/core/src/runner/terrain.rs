//! All the pieces of a course, and the few that are within reach.

use super::Piece;

/// The pieces that a runner can meet.
#[derive(Debug, Clone, Default)]
pub struct Terrain {
    /// By their left ends, once `sweep` is set.
    pieces: Vec<Piece>,
    near: Vec<Piece>,
    sweep: Option<Sweep>,
}

/// How far the runner has come through the pieces.
#[derive(Debug, Clone, Copy)]
struct Sweep {
    radius: f64,
    from: f64,
    next: usize,
    /// `near` is right until the runner's reach passes this, or the runner passes that.
    next_left: f64,
    first_right: f64,
}

impl Terrain {
    /// The pieces, to change.
    pub fn edit(&mut self) -> &mut Vec<Piece> {
        self.sweep = None;
        &mut self.pieces
    }

    /// The pieces that a runner of `radius` can touch between `from` and `to`.
    #[inline]
    pub(super) fn near(&mut self, from: f64, to: f64, radius: f64) -> &[Piece] {
        match &mut self.sweep {
            Some(sweep) if sweep.radius == radius && sweep.from <= from => {
                sweep.from = from;
                if to >= sweep.next_left || from > sweep.first_right {
                    let next = sweep.next;
                    self.sweep_on(next, from, to, radius);
                }
            }
            _ => {
                self.pieces.sort_by(|a, b| a.span(radius).0.total_cmp(&b.span(radius).0));
                self.near.clear();
                self.sweep_on(0, from, to, radius);
            }
        }
        &self.near
    }

    fn sweep_on(&mut self, next: usize, from: f64, to: f64, radius: f64) {
        let reached = self.pieces[next..].iter().take_while(|piece| piece.span(radius).0 <= to).count();
        self.near.extend(&self.pieces[next..next + reached]);
        self.near.retain(|piece| piece.span(radius).1 >= from);
        self.sweep = Some(Sweep {
            radius,
            from,
            next: next + reached,
            next_left: self.pieces.get(next + reached).map_or(f64::INFINITY, |piece| piece.span(radius).0),
            first_right: self.near.iter().map(|piece| piece.span(radius).1).fold(f64::INFINITY, f64::min),
        });
    }
}
