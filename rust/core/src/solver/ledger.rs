//! The energy of one flight.

use super::field::{Field, ROW};
use super::{INPUTS, PARTICLE};
use crate::DVec2;
use crate::runner::{Body, Piece, PieceId, PieceKind, Touch, Until};

/// Where it is unsure, it charges.
pub(super) struct Ledger<'a> {
    field: &'a Field<'a>,
    start: DVec2,
    /// A piece that the flight starts in has been paid for, until the form changes.
    paid_at_start: bool,
    /// The last few pieces paid for in this form.
    met: [u32; 4],
    /// Only one plant counts in a flight, so none counts twice.
    fed: bool,
    pub gained: f64,
    pub spent: f64,
    pub slack: f64,
    pub mistake: bool,
    pub mirror: Option<PieceId>,
}

impl<'a> Ledger<'a> {
    pub fn new(field: &'a Field, start: DVec2) -> Self {
        let (gained, spent, slack) = (0.0, 0.0, 0.0);
        Self {
            field,
            start,
            paid_at_start: true,
            met: [u32::MAX; 4],
            fed: false,
            gained,
            spent,
            slack,
            mistake: false,
            mirror: None,
        }
    }

    pub fn change_form(&mut self, to: usize) {
        (self.paid_at_start, self.met) = (false, [u32::MAX; 4]);
        self.spent += if to == PARTICLE { self.field.rules.collapse_cost } else { 0.0 };
    }

    pub fn travel(&mut self, body: &mut Body, input: usize, until: Until, near: &[Piece]) {
        body.travel(INPUTS[input], until, near, self.field.rules, |touch| match touch {
            Touch::Medium { drain, seconds } => self.spent += drain * seconds,
            Touch::Piece(piece, seconds) => self.pay(piece, input, seconds),
            // A second bounce makes too much of a small difference to be sure of.
            Touch::Bounce(mirror) => self.mistake |= self.mirror.replace(mirror.id).is_some(),
            Touch::Crash(_) => self.mistake = true,
        });
    }

    /// A flight stands for the rows on both sides of it, where a runner may not have entered the
    /// piece yet. Only on a level path past a level edge will it never do so.
    fn was_paid_for(&self, piece: &Piece, input: usize) -> bool {
        let rules = self.field.rules;
        let is_level = piece.along().y == 0.0 && INPUTS[input].steer().y == 0.0;
        let doubt = if is_level { 0.0 } else { ROW };
        let heights = [-doubt, doubt].map(|offset| (self.start.y + offset).clamp(-rules.reach(), rules.reach()));
        // A flight that ended on the piece's very edge has not paid.
        let inside =
            |y| [-0.01, 0.0].into_iter().all(|back| piece.contains(DVec2::new(self.start.x + back, y), rules.radius));
        self.paid_at_start && heights.into_iter().all(inside)
    }

    fn pay(&mut self, piece: &Piece, input: usize, seconds: f64) {
        let (index, radius) = (piece.id.index, self.field.rules.radius);
        let fee = self.field.fees[index as usize][usize::from(input != PARTICLE)];
        self.mistake |= fee.mistake;
        self.gained += fee.per_second.max(0.0) * seconds;
        if piece.kind == PieceKind::Plant {
            // Of all the flights along a route, only one can start before a plant and touch it.
            if self.start.x < piece.span(radius).0 && !std::mem::replace(&mut self.fed, true) {
                self.gained += fee.once;
            }
        } else if (fee.once < 0.0 || fee.slack > 0.0) && !self.met.contains(&index) && !self.was_paid_for(piece, input)
        {
            self.met = [index, self.met[0], self.met[1], self.met[2]];
            self.spent -= fee.once;
            self.slack = self.slack.max(fee.slack);
        }
    }
}
