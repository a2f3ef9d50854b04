//! The wave and the three particles.

use serde::{Deserialize, Serialize};

use super::WaveRules;

/// What the runner is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// Steers, passes walls and drains.
    Wave,
    /// The middling particle.
    #[default]
    Stone,
    /// Fast, charges fast, and is hit harder.
    Light,
    /// Slow, charges slowly, and is hit less.
    Heavy,
}

impl Form {
    /// What a collapse can give.
    pub const PARTICLES: [Self; 3] = [Self::Stone, Self::Light, Self::Heavy];
}

/// A form's own numbers.
pub(crate) struct Nature {
    pub speed: f64,
    pub charge: f64,
    pub harm: f64,
}

impl WaveRules {
    pub(crate) fn nature(&self, form: Form) -> Nature {
        let (speed, charge, harm) = match form {
            Form::Wave => (self.wave_speed, 0.0, 0.0),
            Form::Stone => (self.stone_speed, 1.0, 1.0),
            Form::Light => (self.light_speed, self.light_charge, self.light_harm),
            Form::Heavy => (self.heavy_speed, self.heavy_charge, self.heavy_harm),
        };
        Nature { speed, charge, harm }
    }

    /// The particle that a wave with `energy` collapses into, for a `roll` from 0 to 1.
    pub fn collapse(&self, energy: f64, roll: f64) -> Form {
        let fullness = (energy / self.max_energy).min(1.0);
        let stone = self.stone_chance_empty + (self.stone_chance_full - self.stone_chance_empty) * fullness;
        if roll < stone {
            Form::Stone
        } else if roll < (1.0 + stone) / 2.0 {
            Form::Light
        } else {
            Form::Heavy
        }
    }
}
