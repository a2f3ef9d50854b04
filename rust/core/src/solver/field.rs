//! A chunk on the solver's grid, and single moves flown across it by the runner's own rules.

use std::ops::Range;

use super::ledger::Ledger;
use super::{HOLD_TICKS, INPUTS, JITTER_TICKS, Outcome, PARTICLE};
use crate::runner::{Blocker, Body, Form, Piece, PieceId, PieceKind, Until, WaveRules};
use crate::{DVec2, GameTime};

/// Pixels between the lines at which the next input is chosen.
pub(crate) const COLUMN: f64 = 20.0;
/// No more than a standard runner's radius, so that no blocker fits between two flights.
pub(super) const ROW: f64 = 12.0;

/// Lines at every [`COLUMN`] from x = 0, both ways, and rows from ceiling to floor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Grid {
    /// The column at x = 0.
    pub zero: usize,
    /// The column at which the chunk ends.
    pub last: usize,
    pub rows: usize,
    reach: f64,
}

impl Grid {
    /// Covers the pieces and `length`, with room to get into place before and to settle after.
    pub fn around(pieces: &[Piece], length: f64, rules: &WaveRules) -> Self {
        let fastest = Form::PARTICLES.map(|form| rules.nature(form).speed).into_iter().fold(rules.wave_speed, f64::max);
        let settle = fastest * GameTime::ticks((HOLD_TICKS + 2).into()).seconds() + COLUMN;
        let end = pieces.iter().fold(length, |end, piece| {
            let bounce = if piece.blocker() == Some(Blocker::Mirror) { rules.bounce_length } else { 0.0 };
            end.max(piece.span(rules.radius).1 + if piece.blocker().is_some() { settle + bounce } else { 0.0 })
        });
        let crossing = rules.course_height * (rules.wave_speed / rules.steer_speed).min(4.0);
        let zero = ((crossing + 3.0 * settle - Self::first_piece(pieces, rules)) / COLUMN).ceil() as usize;
        let rows = (2.0 * rules.reach() / ROW).ceil() as usize;
        Self { zero, last: zero + (end / COLUMN).ceil() as usize, rows, reach: rules.reach() }
    }

    fn first_piece(pieces: &[Piece], rules: &WaveRules) -> f64 {
        pieces.iter().map(|piece| piece.span(rules.radius).0).fold(0.0, f64::min)
    }

    pub fn x(&self, column: usize) -> f64 {
        (column as f64 - self.zero as f64) * COLUMN
    }

    /// The last column at or before `x`.
    pub fn column(&self, x: f64) -> usize {
        ((x / COLUMN).floor() + self.zero as f64) as usize
    }

    /// The top edge of a row.
    pub fn y(&self, row: usize) -> f64 {
        self.reach * (2.0 * row as f64 / self.rows as f64 - 1.0)
    }

    pub fn row(&self, y: f64) -> usize {
        (((y + self.reach) / (2.0 * self.reach) * self.rows as f64) as usize).min(self.rows - 1)
    }
}

/// How exact the player is taken to be.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// From the earliest that a change can come to the latest.
    pub spread: f64,
    /// From one decision to the next.
    pub hold: f64,
}

impl Timing {
    /// Each has one more tick, for the part of one by which a line is overshot.
    pub const HUMAN: Self = Self {
        spread: GameTime::ticks(2 * JITTER_TICKS as u64 + 1).seconds(),
        hold: GameTime::ticks(HOLD_TICKS as u64 + 1).seconds(),
    };
    pub const PERFECT: Self = Self { spread: 0.0, hold: 0.0 };
}

/// A piece's toll for the wave, or for the worst of the particles.
#[derive(Clone, Copy)]
pub(super) struct Fee {
    pub mistake: bool,
    pub once: f64,
    /// What must be left after paying.
    pub slack: f64,
    pub per_second: f64,
}

/// One move, from a line to a later one.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub outcome: Outcome,
    pub column: usize,
    pub y: f64,
    /// The mirror that it bounced off.
    pub mirror: Option<PieceId>,
}

pub(super) struct Field<'a> {
    pub rules: &'a WaveRules,
    pub grid: Grid,
    pub timing: Timing,
    /// Where the first piece starts, if that is before x = 0.
    pub first_piece: f64,
    /// The fastest particle goes farthest before a late change, so it stands for all three.
    particle: Form,
    /// By piece, and then by whether it is for the wave.
    pub fees: Vec<[Fee; 2]>,
    near: Vec<Piece>,
    /// By column: the pieces of `near` that a move from it can touch.
    near_ranges: Vec<Range<usize>>,
}

impl<'a> Field<'a> {
    pub fn new(pieces: &[Piece], grid: Grid, timing: Timing, rules: &'a WaveRules) -> Self {
        let speed = |form| rules.nature(form).speed;
        let particle = Form::PARTICLES.into_iter().max_by(|&a, &b| speed(a).total_cmp(&speed(b))).unwrap_or_default();
        let fee = |piece: &Piece, forms: &[Form], flown: Form| {
            let worst = Fee { mistake: false, once: f64::MAX, slack: 0.0, per_second: f64::MAX };
            forms.iter().fold(worst, |worst, &form| {
                let toll = rules.toll(piece, form);
                Fee {
                    mistake: worst.mistake || toll.mistake,
                    once: worst.once.min(toll.once),
                    slack: worst.slack.max(toll.needs.map_or(0.0, |(needed, _)| needed + toll.once)),
                    per_second: worst.per_second.min(toll.per_second * speed(flown) / speed(form)),
                }
            })
        };
        let (mut sorted, mut fees) = (Vec::new(), Vec::new());
        for piece in pieces {
            // The corner of a turned blocker can reach between two flights, so a margin around it
            // is charged in its place. A mirror also stays as it is, to be bounced off.
            let margin = piece.blocker().filter(|_| piece.along().y != 0.0);
            let with_margin = margin.map(|_| piece.grown(PieceKind::Blocker(Blocker::Wall), ROW / 2.0));
            for shape in
                with_margin.into_iter().chain(margin.is_none_or(|kind| kind == Blocker::Mirror).then_some(*piece))
            {
                sorted.push(shape.placed(PieceId { chunk: 0, index: fees.len() as u32 }, DVec2::ZERO));
                fees.push([fee(piece, &Form::PARTICLES, particle), fee(piece, &[Form::Wave], Form::Wave)]);
            }
        }
        // In the terrain's order, which decides between media that overlap.
        sorted.sort_by(|a, b| a.span(rules.radius).0.total_cmp(&b.span(rules.radius).0));
        let (mut near, mut near_ranges) = (Vec::new(), Vec::new());
        for column in 0..=grid.last {
            let (from, start) = (grid.x(column), near.len());
            let to = from + rules.top_speed() * timing.hold + COLUMN;
            near.extend(sorted.iter().filter(|piece| {
                let (left, right) = piece.span(rules.radius);
                left <= to && from <= right
            }));
            near_ranges.push(start..near.len());
        }
        Self { rules, grid, timing, first_piece: Grid::first_piece(pieces, rules), particle, fees, near, near_ranges }
    }

    /// How many columns `input` can cover before it may change again.
    pub fn hold(&self, column: usize, input: usize) -> usize {
        let form = self.form(input);
        let factors = self.near(column).iter().map(|piece| self.rules.medium(Some(piece.kind), form).speed);
        let speed = self.rules.speed(form, INPUTS[input]) * factors.fold(1.0, f64::max);
        ((speed * self.timing.hold / COLUMN).ceil() as usize).max(1)
    }

    /// Flies from a line to the line `landing`, changing from `from` to `to` after `delay` seconds.
    /// A bounce takes it farther. `None` if it makes a mistake or leaves the chunk.
    pub fn fly(
        &self,
        (column, y): (usize, f64),
        (from, to): (usize, usize),
        delay: f64,
        landing: usize,
    ) -> Option<Flight> {
        let start = DVec2::new(self.grid.x(column), y);
        let mut body = Body::new(start, self.form(from));
        let mut ledger = Ledger::new(self, start);
        let mut near = self.near(column);
        if delay > 0.0 {
            ledger.travel(&mut body, from, Until::Seconds(delay), near);
        }
        if (from == PARTICLE) != (to == PARTICLE) {
            body = Body::new(body.at, self.form(to));
            ledger.change_form(to);
        }
        for landing in landing..=self.grid.last {
            ledger.travel(&mut body, to, Until::X(self.grid.x(landing)), near);
            if ledger.mistake {
                break;
            }
            if !body.is_bouncing() {
                let outcome = Outcome::of(ledger.gained, ledger.spent, ledger.slack, self.rules.max_energy);
                return Some(Flight {
                    outcome: Outcome { changes: (from != to).into(), ..outcome },
                    column: landing,
                    y: body.at.y,
                    mirror: ledger.mirror,
                });
            }
            near = self.near(landing);
        }
        None
    }

    fn form(&self, input: usize) -> Form {
        if input == PARTICLE { self.particle } else { Form::Wave }
    }

    fn near(&self, column: usize) -> &[Piece] {
        &self.near[self.near_ranges[column].clone()]
    }
}
