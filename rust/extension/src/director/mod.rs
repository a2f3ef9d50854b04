//! Pacing and encounters.

mod node;
mod roster;
mod rules;

pub use node::BossDirector;
