//! What a way through does to energy, at worst.

/// Entered with `energy` of at least `need`, a way is left with at least
/// `min(energy + gain, ceiling)`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outcome {
    /// The least energy to enter with.
    pub need: f32,
    /// Gains less costs.
    pub gain: f32,
    /// The most that can be left, since a full runner spills what it gains.
    pub ceiling: f32,
    /// Costs alone.
    pub spent: f32,
    /// Changes of input.
    pub changes: u16,
}

impl Outcome {
    /// Zero energy ends a run, so a hair more is always needed.
    const ALIVE: f32 = 0.05;
    /// Open ground.
    pub const FREE: Self = Self { need: Self::ALIVE, gain: 0.0, ceiling: f32::MAX, spent: 0.0, changes: 0 };
    pub(super) const DEAD: Self = Self { need: f32::INFINITY, ..Self::FREE };

    /// Gains and then costs, in a runner that holds `most`. `slack` must be left after the costs.
    pub(super) fn of(gained: f64, spent: f64, slack: f64, most: f64) -> Self {
        let (gain, ceiling) = ((gained - spent) as f32, (most - spent) as f32);
        Self { need: (spent + slack) as f32 + Self::ALIVE, gain, ceiling, spent: spent as f32, changes: 0 }
    }

    /// This way followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self {
            need: if next.need > self.ceiling { f32::INFINITY } else { self.need.max(next.need - self.gain) },
            gain: self.gain + next.gain,
            ceiling: next.ceiling.min(self.ceiling + next.gain),
            spent: self.spent + next.spent,
            changes: self.changes.saturating_add(next.changes),
        }
    }

    /// The least that is left of `energy`.
    pub fn leaves(self, energy: f64) -> f64 {
        (energy + f64::from(self.gain)).min(self.ceiling.into())
    }

    /// What holds whichever of the two happens.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            need: self.need.max(other.need),
            gain: self.gain.min(other.gain),
            ceiling: self.ceiling.min(other.ceiling),
            spent: self.spent.max(other.spent),
            changes: self.changes.max(other.changes),
        }
    }

    /// The least energy to enter with, to be left with `goal`.
    pub(super) fn need_for(self, goal: f32) -> f32 {
        if self.ceiling < goal { f32::INFINITY } else { self.need.max(goal - self.gain) }
    }
}
