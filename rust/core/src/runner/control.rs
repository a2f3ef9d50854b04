//! What the player is doing.

use serde::{Deserialize, Serialize};

use crate::{DVec2, Refusal, within};

const FULL: i8 = 100;

/// The player's input. Steering is kept in hundredths, so that it can be logged exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    /// Whether the wave is held.
    pub wave: bool,
    steer: [i8; 2],
}

impl Control {
    /// No input.
    pub const PARTICLE: Self = Self { wave: false, steer: [0, 0] };

    /// The wave, with keys: each axis is -1, 0 or 1. `pace` 1 presses, and `climb` -1 is up.
    pub const fn wave(pace: i8, climb: i8) -> Self {
        Self { wave: true, steer: [pace.signum() * FULL, climb.signum() * FULL] }
    }

    /// Sets the steering, with each axis from -1 to 1.
    pub fn set_steer(&mut self, steer: DVec2) -> Result<(), Refusal> {
        // To the hundredth first, since a normalised vector can be a hair too long.
        let hundredths = (steer * f64::from(FULL)).round();
        within("steer.x", hundredths.x / f64::from(FULL), -1.0..=1.0)?;
        within("steer.y", hundredths.y / f64::from(FULL), -1.0..=1.0)?;
        self.steer = [hundredths.x as i8, hundredths.y as i8];
        Ok(())
    }

    /// The steering, with each axis from -1 to 1.
    pub fn steer(self) -> DVec2 {
        DVec2::from_array(self.steer.map(|axis| f64::from(axis.clamp(-FULL, FULL)))) / f64::from(FULL)
    }
}
