//! The encounters' games, and the stage that opens them.

mod game;
mod playing;
mod rules;
mod soundtrack;
mod stage;
mod staging;

pub use game::BossGame;
