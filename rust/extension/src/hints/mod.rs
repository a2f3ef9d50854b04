//! The hint economy.

mod bank;
mod book;
mod rules;

pub use bank::HintBank;
