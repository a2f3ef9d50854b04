//! Why a chunk cannot be passed, and where.

use std::fmt;

use super::PLAIN_INPUTS;
use super::field::{Field, Timing};
use super::proof::solve;
use super::table::{Aim, Table};
use crate::DVec2;
use crate::runner::{Form, Piece, WaveRules};

/// What is wrong with a chunk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FlawKind {
    /// A wall needs more amplitude than a full runner has.
    TooThick,
    /// The way costs more than a full runner holds.
    TooLittleLight,
    /// Only exact timing gets through.
    TooTight,
    /// Every way makes a mistake.
    NoCleanWay,
    /// The chunk, or the course's height, is more than the solver takes on.
    TooLarge,
}

/// Why a chunk was refused.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Flaw {
    /// What is wrong.
    pub kind: FlawKind,
    /// Where, in the chunk.
    pub at: DVec2,
}

impl Flaw {
    /// Finds the cause of a `failed` table by lifting one demand at a time.
    pub(super) fn find(failed: &Table, pieces: &[Piece], rules: &WaveRules) -> Self {
        let grid = failed.grid;
        let passes = |timing, rules: &WaveRules| {
            solve(&Field::new(pieces, grid, timing, rules), Aim { inputs: PLAIN_INPUTS, ..failed.aim }).1.is_some()
        };
        let too_thick =
            |piece: &Piece| rules.toll(piece, Form::Wave).needs.is_some_and(|(need, _)| need > rules.max_energy);

        let (x, culprit) = narrowest(failed, pieces, rules);
        let kind = if !runs_dry(failed, x, rules) && passes(Timing::PERFECT, rules) {
            FlawKind::TooTight
        } else if culprit.is_some_and(too_thick) {
            FlawKind::TooThick
        } else if passes(Timing::HUMAN, &WaveRules { max_energy: 1e9, ..rules.clone() }) {
            FlawKind::TooLittleLight
        } else {
            FlawKind::NoCleanWay
        };
        Self { kind, at: culprit.map_or(DVec2::new(x, 0.0), Piece::centre) }
    }
}

/// The last place with the fewest ways on, and the blocker nearest to it.
fn narrowest<'a>(table: &Table, pieces: &'a [Piece], rules: &WaveRules) -> (f64, Option<&'a Piece>) {
    let grid = table.grid;
    let column = (0..grid.last).rev().min_by_key(|&column| table.alive(column).into_iter().max()).unwrap_or(0);
    let x = grid.x(column);
    let gap = |piece: &&Piece| {
        let (left, right) = piece.span(rules.radius);
        (left - x).max(x - right)
    };
    (x, pieces.iter().filter(|piece| piece.blocker().is_some()).min_by(|a, b| gap(a).total_cmp(&gap(b))))
}

/// Whether the way on from just after `x` already takes nearly all that a runner holds.
fn runs_dry(table: &Table, x: f64, rules: &WaveRules) -> bool {
    let column = (table.grid.column(x) + 1).min(table.grid.last);
    let cells = (0..table.grid.rows).flat_map(|row| (0..table.aim.inputs).map(move |input| (row, input)));
    let least = cells.map(|(row, input)| table.outcome(column, row, input).need).fold(f32::INFINITY, f32::min);
    f64::from(least) > 0.75 * rules.max_energy
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = format!("({:.0}, {:.0})", self.at.x, self.at.y);
        match self.kind {
            FlawKind::TooThick => {
                write!(f, "the wall at {place} is too thick for any wave; thin it, or leave a way around")
            }
            FlawKind::TooLittleLight => {
                write!(f, "there is too little light: from {place} on, it costs more energy than the runner holds")
            }
            FlawKind::TooTight => write!(f, "the way at {place} is too tight for human timing; leave more room"),
            FlawKind::NoCleanWay => write!(f, "no form gets past {place} without a mistake"),
            FlawKind::TooLarge => write!(f, "it is too large to prove; split it, or lower the course's height"),
        }
    }
}

impl std::error::Error for Flaw {}
