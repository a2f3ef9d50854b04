//! The streak crystal.

mod rules;
mod tracker;

pub use tracker::CrystalTracker;
