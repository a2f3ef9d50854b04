//! The best input in every cell, found backward from the chunk's end.

use super::field::{Field, Flight, Grid};
use super::{INPUTS, Outcome, PARTICLE};

/// A flight from a row's edge lands this far inside the row, so that a level one stays in it.
const INSET: f64 = 1e-6;
/// Enough to find a mirror's tip to a fifth of a pixel.
const BISECTIONS: u32 = 6;

/// What to do on crossing a line.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Choice {
    pub input: u8,
    /// The columns to wait before choosing again.
    pub hold: u8,
}

/// What a route is chosen for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// How many of [`INPUTS`] it may use.
    pub inputs: usize,
    /// The energy to leave with.
    pub goal: f32,
    /// The energy that a change of input must save to be worth it.
    pub fuss: f32,
}

#[derive(Clone)]
pub(super) struct Table {
    pub grid: Grid,
    pub aim: Aim,
    most: f32,
    outcomes: Vec<Outcome>,
    pub choices: Vec<Choice>,
}

/// The index of a cell and input in a table with so many `inputs`.
pub(super) fn cell(grid: &Grid, inputs: usize, column: usize, row: usize, input: usize) -> usize {
    (column * grid.rows + row) * inputs + input
}

impl Table {
    /// Only the end is filled in: a chunk is left as a particle, at any height.
    pub fn new(field: &Field, aim: Aim) -> Self {
        let grid = field.grid;
        let cells = cell(&grid, aim.inputs, grid.last + 1, 0, 0);
        let (outcomes, choices) = (vec![Outcome::DEAD; cells], vec![Choice::default(); cells]);
        let mut table = Self { grid, aim, most: field.rules.max_energy as f32, outcomes, choices };
        for row in 0..grid.rows {
            table.outcomes[cell(&grid, aim.inputs, grid.last, row, PARTICLE)] = Outcome::FREE;
        }
        table
    }

    pub fn outcome(&self, column: usize, row: usize, input: usize) -> Outcome {
        self.outcomes[cell(&self.grid, self.aim.inputs, column, row, input)]
    }

    /// What entering as a particle brings, row by row.
    pub fn entries(&self, column: usize) -> impl Iterator<Item = Outcome> {
        (0..self.grid.rows).map(move |row| self.outcome(column, row, PARTICLE))
    }

    /// How many rows of a column have a way on, as a particle and as a wave.
    pub fn alive(&self, column: usize) -> [usize; 2] {
        let alive = |row, input| self.outcome(column, row, input).need.is_finite();
        let rows = 0..self.grid.rows;
        [
            rows.clone().filter(|&row| alive(row, PARTICLE)).count(),
            rows.filter(|&row| (1..self.aim.inputs).any(|input| alive(row, input))).count(),
        ]
    }

    /// Lower is better; infinite if it cannot be done.
    pub fn price(&self, outcome: Outcome) -> f32 {
        let need = outcome.need_for(self.aim.goal);
        // Between equals, the one that gains more.
        let price = need + self.aim.fuss * (f32::from(outcome.changes) - 0.1 * outcome.gain);
        if need <= self.most { price } else { f32::INFINITY }
    }

    /// Fills in a column from those after it.
    pub fn solve_column(&mut self, field: &Field, column: usize) {
        let inputs = self.aim.inputs;
        let holds: Vec<usize> = (0..inputs).map(|input| field.hold(column, input)).collect();
        let mut edges = [0, 0].map(|row| Edge::new(field, column, row, inputs));
        for row in 0..self.grid.rows {
            edges.swap(0, 1);
            edges[1].move_to(row + 1);
            let first = cell(&self.grid, inputs, column, row, 0);
            for from in 0..inputs {
                let (mut best, mut best_price) =
                    ((Outcome::DEAD, Choice { input: from as u8, hold: 1 }), f32::INFINITY);
                // Going on comes first, so that it wins a tie.
                let changes =
                    (0..inputs).filter(|&to| to != from && INPUTS[to].steer().y * INPUTS[from].steer().y >= 0.0);
                for to in std::iter::once(from).chain(changes) {
                    let hold = if to == from { 1 } else { holds[from].max(holds[to]) };
                    if let Some((outcome, price)) = self.worst_case(&mut edges, (from, to), column + hold, best_price) {
                        (best, best_price) = ((outcome, Choice { input: to as u8, hold: hold as u8 }), price);
                    }
                }
                (self.outcomes[first + from], self.choices[first + from]) = best;
            }
            self.advise_the_lost(first);
        }
    }

    /// The worst that a change can bring, and its price, if that is below `to_beat`.
    fn worst_case(
        &self,
        edges: &mut [Edge; 2],
        change: (usize, usize),
        landing: usize,
        to_beat: f32,
    ) -> Option<(Outcome, f32)> {
        let delays = if change.0 == change.1 { 1 } else { edges[0].delays.len() };
        // The worst flight is joined to the worst landing, since a runner between two flights may have both.
        let (mut worst, mut result): (Option<(Outcome, Outcome)>, _) = (None, None);
        let mut include = |flight: Flight, inset: f64| {
            let landed = self.outcome(flight.column, self.grid.row(flight.y + inset), change.1);
            let (flown, landed) =
                worst.map_or((flight.outcome, landed), |worst| (worst.0.or(flight.outcome), worst.1.or(landed)));
            let outcome = flown.then(landed);
            (worst, result) = (Some((flown, landed)), Some((outcome, self.price(outcome))));
            result.filter(|&(_, price)| price < to_beat).map(|_| flight.mirror)
        };
        for delay in 0..delays {
            let top = include(edges[0].flight(change, delay, landing)?, INSET)?;
            let bottom = include(edges[1].flight(change, delay, landing)?, -INSET)?;
            // Where the two bounce differently, the flights on either side of the change are the extremes.
            let (mut above, mut below) = (edges[0].start.1, edges[1].start.1);
            for _ in 0..if top == bottom { 0 } else { BISECTIONS } {
                let y = above.midpoint(below);
                let between = include(edges[0].flight_at(y, change, delay, landing)?, 0.0)?;
                *if between == top { &mut above } else { &mut below } = y;
            }
        }
        result
    }

    /// Where it is too late to be sure, the best hope is to switch at once to an input that is not.
    fn advise_the_lost(&mut self, first: usize) {
        let outcomes = &self.outcomes[first..first + self.aim.inputs];
        let Some(hope) = outcomes.iter().position(|outcome| outcome.need.is_finite()) else { return };
        for (outcome, choice) in outcomes.iter().zip(&mut self.choices[first..]) {
            if !outcome.need.is_finite() {
                choice.input = hope as u8;
            }
        }
    }
}

/// The flights from one edge of a row. The row beyond it shares them, and most are never needed.
struct Edge<'a> {
    field: &'a Field<'a>,
    start: (usize, f64),
    inputs: usize,
    /// The earliest, the latest, and enough between that every row that they can land in is tried.
    delays: Vec<f64>,
    flights: Vec<Option<Option<Flight>>>,
}

impl<'a> Edge<'a> {
    fn new(field: &'a Field, column: usize, row: usize, inputs: usize) -> Self {
        let (spread, row_height) = (field.timing.spread, field.grid.y(1) - field.grid.y(0));
        let steps = (spread * field.rules.steer_speed / (1.5 * row_height)).ceil().clamp(1.0, 32.0);
        let between = (1..steps as u32).map(|step| spread * f64::from(step) / steps);
        let delays: Vec<f64> = [spread, 0.0].into_iter().chain(between).collect();
        let flights = vec![None; inputs * inputs * delays.len()];
        Self { field, start: (column, field.grid.y(row)), inputs, delays, flights }
    }

    fn move_to(&mut self, row: usize) {
        self.start.1 = self.field.grid.y(row);
        self.flights.fill(None);
    }

    fn flight(&mut self, change: (usize, usize), delay: usize, landing: usize) -> Option<Flight> {
        let index = (change.0 * self.inputs + change.1) * self.delays.len() + delay;
        let flight = self.flights[index].unwrap_or_else(|| self.flight_at(self.start.1, change, delay, landing));
        *self.flights[index].insert(flight)
    }

    fn flight_at(&self, y: f64, change: (usize, usize), delay: usize, landing: usize) -> Option<Flight> {
        let seconds = if change.0 == change.1 { 0.0 } else { self.delays[delay] };
        self.field.fly((self.start.0, y), change, seconds, landing)
    }
}
