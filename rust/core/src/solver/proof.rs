//! What is known of a chunk once it is solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::field::{COLUMN, Field, Grid, Timing};
use super::table::{Aim, Choice, Table, cell};
use super::{Flaw, FlawKind, INPUTS, Outcome, PLAIN_INPUTS};
use crate::DVec2;
use crate::course::Chunk;
use crate::hints::Grade;
use crate::rules::Valid;
use crate::runner::{Blocker, Piece, PieceKind, WaveRules};
use crate::snapshot::fingerprint;

/// The most cells in a table: about a second of solving.
const MAX_CELLS: usize = 100_000;
/// The share of full energy by which a chunk's entry energy exceeds its need.
const SPARE: f64 = 0.1;
/// A run-up is worth having if it saves the worst-placed runner this share of full energy.
const WORTH_A_RUN_UP: f32 = 0.08;
const MAX_REMEMBERED: usize = 512;

/// A chunk that can be passed cleanly from any height, with human timing, whatever a collapse gives.
#[derive(Debug, Clone, PartialEq)]
pub struct Proof {
    /// Open ground that it needs before its start, to steer into place.
    pub run_up: f64,
    /// Its length, with any open ground that it needs after its last blocker.
    pub length: f64,
    /// What passing it does to energy, at worst.
    pub outcome: Outcome,
    /// What it is entered with, at the least: its need and a little to spare.
    pub entry_energy: f64,
    /// The bands of height, top and bottom, from which it needs no run-up.
    pub entry_heights: Vec<(f64, f64)>,
    /// Whether only one sequence of forms at its blockers survives from the entry energy.
    pub one_solution: bool,
    /// From 0 to 1.
    pub difficulty: f64,
    /// How much there is to do, counted in changes of form.
    pub(crate) effort: f64,
    pub(super) pieces: Vec<Piece>,
    pub(super) grid: Grid,
    inputs: usize,
    choices: Vec<Choice>,
}

impl Proof {
    /// Solves `chunk`. Secrets play no part: illusions count as solid, and hidden light as absent.
    pub fn of(chunk: &Chunk, rules: &Valid<WaveRules>) -> Result<Self, Flaw> {
        Self::aiming(chunk, rules, 0.5)
    }

    /// As [`Self::of`], with a route that does no more than survive on the least energy.
    pub fn of_survival(chunk: &Chunk, rules: &Valid<WaveRules>) -> Result<Self, Flaw> {
        Self::aiming(chunk, rules, 0.0)
    }

    /// Its grade, by its difficulty.
    pub fn grade(&self) -> Grade {
        Self::grade_of(self.difficulty)
    }

    pub(crate) fn grade_of(difficulty: f64) -> Grade {
        Grade::ALL[usize::from(difficulty >= 0.36) + usize::from(difficulty >= 0.66)]
    }

    /// How hard a way is: how much of a full runner it needs, and how much there is to do, in all and each second.
    pub(crate) fn difficulty_of(outcome: Outcome, effort: f64, length: f64, rules: &WaveRules) -> f64 {
        let each_second = effort / (length / rules.stone_speed).max(4.0);
        (0.6 * f64::from(outcome.need) / rules.max_energy + 0.028 * effort + 0.15 * each_second - 0.08).clamp(0.0, 1.0)
    }

    /// Flies it from three heights. Steering counts for more than a change of form, and a pass for less.
    fn measure_effort(&self, rules: &Valid<WaveRules>) -> f64 {
        let efforts = [-0.6, 0.0, 0.6].map(|share| {
            let route = self.route(rules, share * rules.reach());
            let steering = route.moves.iter().filter(|step| step.control.steer() != DVec2::ZERO).count();
            route.moves.len() as f64 + 0.5 * steering as f64 + 0.7 * f64::from(route.passes)
        });
        efforts.iter().sum::<f64>() / 3.0
    }

    pub(super) fn choice(&self, column: usize, y: f64, input: usize) -> Choice {
        let index = cell(&self.grid, self.inputs, column, self.grid.row(y), input.min(self.inputs - 1));
        self.choices.get(index).copied().unwrap_or_default()
    }

    /// Tries first for a route that leaves `goal` of full energy, so that it takes the light on offer.
    fn aiming(chunk: &Chunk, rules: &Valid<WaveRules>, goal: f64) -> Result<Self, Flaw> {
        let shown = chunk.pieces().iter().filter(|piece| piece.secret == 0 || piece.is_illusion());
        let pieces: Vec<Piece> = shown.copied().collect();
        let grid = Grid::around(&pieces, chunk.length(), rules);
        if grid.last.saturating_mul(grid.rows) > MAX_CELLS || rules.top_speed() * Timing::HUMAN.hold > 255.0 * COLUMN {
            return Err(Flaw { kind: FlawKind::TooLarge, at: DVec2::ZERO });
        }
        let field = Field::new(&pieces, grid, Timing::HUMAN, rules);
        let survival = Aim { inputs: PLAIN_INPUTS, goal: 0.0, fuss: 0.001 };
        let thrift = Aim { goal: (goal * rules.max_energy) as f32, fuss: 0.004 * rules.max_energy as f32, ..survival };

        let mut attempt = solve(&field, if goal > 0.0 { thrift } else { survival });
        if attempt.1.is_none() && goal > 0.0 {
            attempt = solve(&field, survival);
        }
        if attempt.1.is_none() {
            attempt = solve(&field, Aim { inputs: INPUTS.len(), ..survival });
        }
        let (table, Some(first)) = attempt else { return Err(Flaw::find(&attempt.0, &pieces, rules)) };

        let outcome = table.entries(first).reduce(Outcome::or).unwrap_or(Outcome::FREE);
        let entry_energy = (f64::from(outcome.need) + SPARE * rules.max_energy).min(rules.max_energy);
        let (run_up, length) = (-grid.x(first), grid.x(grid.last));
        let needs_pace = table.aim.inputs > PLAIN_INPUTS;
        let mut proof = Self {
            run_up: run_up + 0.0,
            length,
            outcome,
            entry_energy,
            entry_heights: entry_heights(&table, entry_energy),
            one_solution: !has_a_choice_of_form(&table, first, entry_energy, &pieces, rules),
            difficulty: 1.0,
            effort: 0.0,
            pieces,
            grid,
            inputs: table.aim.inputs,
            choices: table.choices,
        };
        proof.effort = proof.measure_effort(rules);
        if !needs_pace {
            proof.difficulty = Self::difficulty_of(outcome, proof.effort, run_up + length, rules);
        }
        Ok(proof)
    }
}

/// Fills a table, and finds the latest column at which it can be entered from any height.
pub(super) fn solve(field: &Field, aim: Aim) -> (Table, Option<usize>) {
    let mut table = Table::new(field, aim);
    let start = field.grid.column(field.first_piece);
    let tolerance = WORTH_A_RUN_UP * field.rules.max_energy as f32;
    let longest_flight = field.rules.bounce_length + field.rules.top_speed() * field.timing.hold + COLUMN;
    let (mut worst_prices, mut last_alive) = (Vec::new(), field.grid.last);
    for column in (0..field.grid.last).rev() {
        table.solve_column(field, column);
        if table.alive(column) != [0, 0] {
            last_alive = column;
        } else if field.grid.x(last_alive) - field.grid.x(column) > longest_flight {
            break;
        }
        if column <= start {
            let prices = || table.entries(column).map(|outcome| table.price(outcome));
            let (best, worst) = (prices().fold(f32::INFINITY, f32::min), prices().fold(f32::MIN, f32::max));
            worst_prices.push((column, worst));
            // Steering across the course costs more than this, so no run-up could help.
            if worst - best <= tolerance {
                break;
            }
        }
    }
    let least = worst_prices.iter().map(|&(_, price)| price).fold(f32::INFINITY, f32::min);
    let first = worst_prices.into_iter().find(|&(_, price)| price.is_finite() && price <= least + tolerance);
    (table, first.map(|(column, _)| column))
}

fn entry_heights(table: &Table, energy: f64) -> Vec<(f64, f64)> {
    let grid = &table.grid;
    let mut bands: Vec<(f64, f64)> = Vec::new();
    for (row, _) in table.entries(grid.zero).enumerate().filter(|(_, outcome)| f64::from(outcome.need) <= energy) {
        match bands.last_mut() {
            Some(band) if band.1 == grid.y(row) => band.1 = grid.y(row + 1),
            _ => bands.push((grid.y(row), grid.y(row + 1))),
        }
    }
    bands
}

/// Whether some blocker can be passed in either form. Each form is tried by hanging a curtain
/// across the course there that only it may pass.
fn has_a_choice_of_form(table: &Table, first: usize, energy: f64, pieces: &[Piece], rules: &WaveRules) -> bool {
    let grid = table.grid;
    let mut gates: Vec<usize> = pieces
        .iter()
        .filter(|piece| piece.blocker().is_some())
        .map(|piece| grid.column(piece.centre().x + COLUMN / 2.0))
        .collect();
    gates.sort_unstable();
    gates.dedup();
    gates.into_iter().filter(|&gate| !table.alive(gate).contains(&0)).any(|gate| {
        [Blocker::Absorption, Blocker::Wall].into_iter().all(|curtain| {
            let size = DVec2::new(0.0, rules.course_height);
            let curtain = Piece::new(PieceKind::Blocker(curtain), DVec2::new(grid.x(gate), 0.0), size, DVec2::X);
            let curtained: Vec<Piece> = pieces.iter().copied().chain(curtain).collect();
            let (field, mut table) = (Field::new(&curtained, grid, Timing::HUMAN, rules), table.clone());
            let beyond = grid.column(grid.x(gate) + rules.radius).min(grid.last - 1);
            (first..=beyond).rev().all(|column| {
                table.solve_column(&field, column);
                table.alive(column) != [0, 0]
            }) && table.entries(first).any(|outcome| f64::from(outcome.need) <= energy)
        })
    })
}

/// Remembers its answers, since a game proves the same chunks each time that a scene is loaded.
#[derive(Debug, Default)]
pub struct Prover(BTreeMap<(u64, u64), Result<Arc<Proof>, Flaw>>);

impl Prover {
    /// As [`Proof::of`].
    pub fn prove(&mut self, chunk: &Chunk, rules: &Valid<WaveRules>) -> Result<Arc<Proof>, Flaw> {
        if self.0.len() >= MAX_REMEMBERED {
            self.0.clear();
        }
        let key = (chunk.fingerprint(), fingerprint(&**rules));
        self.0.entry(key).or_insert_with(|| Proof::of(chunk, rules).map(Arc::new)).clone()
    }
}
