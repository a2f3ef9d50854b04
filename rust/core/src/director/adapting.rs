//! Unseen help for a player who is stuck, and less help for one who is coasting.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::BossRules;
use crate::name::room_for_one_more;
use crate::{Name, Refusal};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Adapting {
    /// Puzzles that have been failed since they were last solved.
    failures: BTreeMap<Name, u32>,
    last_failed: Option<Name>,
    easy_solves: u32,
}

impl Adapting {
    pub fn report(&mut self, id: &Name, solved: bool, cruising: bool) -> Result<(), Refusal> {
        if solved {
            self.failures.remove(id);
            self.last_failed = None;
            self.easy_solves = self.easy_solves.saturating_add(cruising.into());
        } else {
            if !self.failures.contains_key(id) {
                room_for_one_more("failed puzzles", self.failures.len())?;
            }
            let failures = self.failures.entry(id.clone()).or_default();
            *failures = failures.saturating_add(1);
            self.last_failed = Some(id.clone());
            self.easy_solves = 0;
        }
        Ok(())
    }

    /// The puzzle that the player is presumably trying again.
    pub fn last_failed(&self) -> Option<&Name> {
        self.last_failed.as_ref()
    }

    /// What is left of a puzzle's difficulty, as a share.
    pub fn difficulty_share(&self, id: &str, rules: &BossRules) -> f64 {
        let stuck = self.failures.get(id).is_some_and(|&failures| failures >= rules.failures_to_ease);
        if stuck { 1.0 - rules.easing } else { 1.0 }
    }

    pub fn environment_hints(&self, rules: &BossRules) -> f64 {
        let beyond = self.easy_solves.saturating_sub(rules.solves_to_thin);
        (1.0 - f64::from(beyond) * rules.thinning).max(0.0)
    }
}
