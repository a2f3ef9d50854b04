//! Proves that a chunk can be passed by a person, grades it, and finds the way from anywhere in it.
//!
//! The chunk is cut into columns and rows. Working backward from its end, a table records for
//! each cell and input the best next input and the least energy needed. Every move is flown
//! through the runner's own rules, early and late and as the worst particle, and the worst result
//! counts. A [`Pilot`] then follows the table from wherever the runner really is.

mod field;
mod flaw;
mod ledger;
mod outcome;
mod pilot;
mod proof;
mod route;
mod table;

pub(crate) use field::COLUMN;
pub use flaw::{Flaw, FlawKind};
pub use outcome::Outcome;
pub use pilot::{Pilot, Policies};
pub use proof::{Proof, Prover};
pub use route::{Move, Route};

use crate::runner::Control;

/// How many ticks early or late a change of input may come: 50 ms.
pub const JITTER_TICKS: u32 = 3;
/// The least ticks between changes of input: five a second.
pub const HOLD_TICKS: u32 = 12;

/// The inputs that routes are made of. The first [`PLAIN_INPUTS`] neither ease nor press.
const INPUTS: [Control; 7] = [
    Control::PARTICLE,
    Control::wave(0, 0),
    Control::wave(0, -1),
    Control::wave(0, 1),
    Control::wave(-1, -1),
    Control::wave(-1, 1),
    Control::wave(1, 0),
];
const PLAIN_INPUTS: usize = 4;
const PARTICLE: usize = 0;
