//! Hint points, exact to the half.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Refusal, within};

const MOST: f64 = 1_000_000.0;

/// A number of hint points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points {
    halves: u32,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { halves: 0 };

    /// Checks `value`, calling it `what` in a refusal.
    pub fn new(what: &'static str, value: f64) -> Result<Self, Refusal> {
        let points = Self::of(within(what, value, 0.0..=MOST)?);
        if f64::from(points) == value { Ok(points) } else { Err(Refusal::NotHalves { what, value }) }
    }

    /// For values that were checked with their rules.
    pub(super) fn of(value: f64) -> Self {
        Self { halves: (value * 2.0) as u32 }
    }

    /// Adds up to `cap`. A balance already above a lowered cap is kept.
    pub(super) fn plus(self, earned: Self, cap: Self) -> Self {
        Self { halves: self.halves + earned.halves }.min(cap).max(self)
    }

    pub(super) fn minus(self, price: Self) -> Option<Self> {
        self.halves.checked_sub(price.halves).map(|halves| Self { halves })
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.halves) / 2.0
    }
}

impl TryFrom<f64> for Points {
    type Error = Refusal;

    fn try_from(value: f64) -> Result<Self, Refusal> {
        Self::new("points", value)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}
