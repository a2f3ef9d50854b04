//! What can be solved, what can be bought, and where a hint's words come from.

use serde::{Deserialize, Serialize};

/// How hard a puzzle is, which sets its pay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Boss,
    Elite,
    Meta,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 6] = [Self::Easy, Self::Medium, Self::Hard, Self::Boss, Self::Elite, Self::Meta];

    /// Boss, Elite and meta puzzles refuse hints.
    pub fn allows_hints(self) -> bool {
        self <= Self::Hard
    }
}

/// Something that hint points buy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HintTier {
    /// Says that there is something to find.
    Nudge,
    /// Says which way to go.
    Direction,
    /// Shows the next hidden thing.
    Reveal,
    /// Shows the next step of the solution.
    SolutionStep,
    /// Shows the whole solution.
    FullSolve,
    /// Slows time for a moment.
    SlowTime,
    /// Names the puzzle's fallacy.
    Fallacy,
}

impl HintTier {
    /// The five tiers by price, then the two further things to buy.
    pub const ALL: [Self; 7] = [
        Self::Nudge,
        Self::Direction,
        Self::Reveal,
        Self::SolutionStep,
        Self::FullSolve,
        Self::SlowTime,
        Self::Fallacy,
    ];

    /// Whether asking again buys another, as opposed to repeating the same one for free.
    pub fn is_paid_each_time(self) -> bool {
        matches!(self, Self::Reveal | Self::SolutionStep | Self::SlowTime)
    }
}

/// Supplies the words of hints.
pub trait HintSource {
    /// The hint of `tier` for `puzzle`, or `None` if there is nothing to show. `index` counts
    /// Reveals and Solution Steps from 0, and is 0 for the rest.
    fn hint(&self, puzzle: &str, tier: HintTier, index: u32) -> Option<String>;
}

/// The source of a game that supplies content itself: every hint is granted, without words.
#[derive(Debug, Clone, Copy)]
pub struct NoSource;

impl HintSource for NoSource {
    fn hint(&self, _: &str, _: HintTier, _: u32) -> Option<String> {
        Some(String::new())
    }
}

/// A hint that has already been worked out, or found not to exist.
impl HintSource for Option<String> {
    fn hint(&self, _: &str, _: HintTier, _: u32) -> Option<String> {
        self.clone()
    }
}

/// Why a hint was not given. It cost nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    /// No puzzle has begun.
    NoPuzzle,
    /// The puzzle's grade refuses hints.
    Forbidden,
    /// The source has no such hint.
    NothingToShow,
    /// The balance is too low.
    TooExpensive,
}

impl Denial {
    /// Words for the player.
    pub fn reason(self) -> &'static str {
        match self {
            Self::NoPuzzle => "There is no puzzle to give a hint for.",
            Self::Forbidden => "This puzzle must be solved without hints.",
            Self::NothingToShow => "There is nothing to show for that just now.",
            Self::TooExpensive => "You need more hint points for that.",
        }
    }
}
