//! Which encounter comes when.

use std::collections::BTreeSet;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{BossRules, EncounterKind, Roster};
use crate::name::room_for_one_more;
use crate::{Dice, GameTime, Name, Refusal};

/// What called an encounter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// A boss's time has come.
    Due,
    /// The player has cruised for too long.
    LongCruise,
    /// The player has saved up many hint points.
    HintPoints,
    /// The player has entered an area for the first time.
    NewArea,
    /// Meta-awareness has reached a new step.
    Awareness,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Schedule {
    areas: BTreeSet<Name>,
    dimension: Option<Name>,
    skills: BTreeSet<Name>,
    beaten: BTreeSet<Name>,
    /// A trigger waits here through a cooldown. Several make one mini-boss.
    called_by: Option<Trigger>,
    cruised: GameTime,
    rich: bool,
    awareness_steps: u64,
    mini_boss_from: GameTime,
    boss_from: GameTime,
    last: Option<Name>,
}

impl Schedule {
    pub fn enter_area(&mut self, area: Name, dimension: Option<Name>) -> Result<(), Refusal> {
        if !self.areas.contains(&area) {
            room_for_one_more("areas", self.areas.len())?;
            self.areas.insert(area);
            self.call(Trigger::NewArea);
        }
        self.dimension = dimension;
        Ok(())
    }

    pub fn teach(&mut self, skill: Name) -> Result<(), Refusal> {
        if !self.skills.contains(&skill) {
            room_for_one_more("skills", self.skills.len())?;
            self.skills.insert(skill);
        }
        Ok(())
    }

    pub fn report_hint_points(&mut self, points: f64, rules: &BossRules) {
        let rich = points >= rules.rich_points;
        if rich && !self.rich {
            self.call(Trigger::HintPoints);
        }
        self.rich = rich;
    }

    pub fn report_awareness(&mut self, level: f64, rules: &BossRules) {
        let steps = (level / rules.awareness_step) as u64;
        if steps > self.awareness_steps {
            self.awareness_steps = steps;
            self.call(Trigger::Awareness);
        }
    }

    pub fn cruise(&mut self, time: GameTime, rules: &BossRules) {
        self.cruised += time;
        if self.cruised >= GameTime::of(rules.long_cruise_seconds) {
            self.call(Trigger::LongCruise);
        }
    }

    pub fn dimension(&self) -> Option<&Name> {
        self.dimension.as_ref()
    }

    #[inline]
    pub fn due_boss(&self, now: GameTime, roster: &Roster) -> Option<(Name, Trigger)> {
        let next = roster.of_kind(EncounterKind::Boss).find(|boss| !self.beaten.contains(&boss.id))?;
        let due = now >= self.boss_from && next.fits(now, self.dimension(), &self.skills);
        due.then(|| (next.id.clone(), Trigger::Due))
    }

    pub fn called_mini_boss(&self, now: GameTime, roster: &Roster, dice: &mut Dice) -> Option<(Name, Trigger)> {
        let trigger = self.called_by.filter(|_| now >= self.mini_boss_from)?;
        let fitting =
            roster.of_kind(EncounterKind::MiniBoss).filter(|mini| mini.fits(now, self.dimension(), &self.skills));
        let mut choices: Vec<&Name> = fitting.map(|mini| &mini.id).collect();
        if choices.len() > 1 {
            choices.retain(|&id| Some(id) != self.last.as_ref());
        }
        if choices.iter().any(|&id| !self.beaten.contains(id)) {
            choices.retain(|&id| !self.beaten.contains(id));
        }
        let count = u32::try_from(choices.len()).ok().filter(|&count| count > 0)?;
        Some((choices[dice.random_range(0..count) as usize].clone(), trigger))
    }

    pub fn start(&mut self, trigger: Trigger) {
        self.cruised = GameTime::ZERO;
        if trigger != Trigger::Due || self.called_by == Some(Trigger::LongCruise) {
            self.called_by = None;
        }
    }

    pub fn finish(&mut self, id: &Name, trigger: Trigger, won: bool, now: GameTime, rules: &BossRules) {
        self.mini_boss_from = now + GameTime::of(rules.cooldown_seconds);
        if won {
            self.beaten.insert(id.clone());
        }
        match (trigger, won) {
            (Trigger::Due, true) => {}
            (Trigger::Due, false) => self.boss_from = now + GameTime::of(rules.boss_return_seconds),
            _ => self.last = Some(id.clone()),
        }
    }

    fn call(&mut self, trigger: Trigger) {
        self.called_by.get_or_insert(trigger);
    }
}
