//! Pacing: zones of cruise, engagement and spike, a wave of difficulty, and encounters.

mod adapting;
mod forecast;
mod leading;
mod pacing;
mod picking;
mod roster;
mod rules;
mod schedule;

use std::f64::consts::TAU;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub use forecast::Moment;
pub use pacing::Zone;
pub use picking::pick_puzzle;
pub use roster::{Encounter, EncounterKind, Roster};
pub use rules::BossRules;
pub use schedule::Trigger;

use crate::refusal::require;
use crate::rules::Valid;
use crate::{Dice, GameTime, Name, Refusal, Snapshot, Ticker, Timed, within};
use adapting::Adapting;
use pacing::Pacing;
use schedule::Schedule;

/// Decisions fall on a beat, so that they do not depend on the frame rate.
const BEAT: GameTime = GameTime::of(0.5);

/// What a director did.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum DirectorEvent {
    /// This zone began.
    ZoneChanged(Zone),
    /// An encounter began. The zone is a spike until it is resolved.
    EncounterStarted { id: Name, trigger: Trigger },
    /// An encounter was resolved.
    EncounterEnded { id: Name, won: bool },
}

/// All that playing changes in a [`Director`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DirectorState {
    dice: Dice,
    beats: GameTime,
    ticker: Ticker,
    pacing: Pacing,
    schedule: Schedule,
    adapting: Adapting,
    encounter: Option<(Name, Trigger)>,
    attended: bool,
}

/// Sets the pace of a game.
#[derive(Debug, Clone)]
pub struct Director {
    /// The tuning, which may be replaced at any time.
    pub rules: Valid<BossRules>,
    /// The encounters, which may be replaced at any time.
    pub roster: Roster,
    /// While this is on, encounters that are due wait.
    pub holds_back: bool,
    state: DirectorState,
}

impl Director {
    /// A director at the start of play, with the designs' rules and roster.
    pub fn new(seed: u64) -> Self {
        let state = DirectorState {
            dice: Dice::seed_from_u64(seed),
            beats: GameTime::ZERO,
            ticker: Ticker::default(),
            pacing: Pacing::default(),
            schedule: Schedule::default(),
            adapting: Adapting::default(),
            encounter: None,
            attended: true,
        };
        let mut director = Self { rules: Valid::default(), roster: Roster::default(), holds_back: false, state };
        director.reseed(seed);
        director
    }

    /// Makes all further choices follow from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.state.dice = Dice::seed_from_u64(seed);
        self.state.pacing.roll(&mut self.state.dice);
    }

    /// Tells where the player is. An area's first visit calls a mini-boss.
    pub fn enter_area(&mut self, area: Name, dimension: Option<Name>) -> Result<(), Refusal> {
        self.state.schedule.enter_area(area, dimension)
    }

    /// Tells whether a game is there to resolve the encounter that is on. If not, it lapses.
    pub fn set_attended(&mut self, attended: bool) {
        self.state.attended = attended;
    }

    /// Whether a game was there to resolve the encounter that is on, or the last.
    pub fn is_attended(&self) -> bool {
        self.state.attended
    }

    /// Frees the encounters that wait for `skill`.
    pub fn teach(&mut self, skill: Name) -> Result<(), Refusal> {
        self.state.schedule.teach(skill)
    }

    /// Tells how an attempt at a puzzle went.
    pub fn report_puzzle(&mut self, id: &Name, solved: bool) -> Result<(), Refusal> {
        let cruising = self.zone() == Zone::Cruise;
        self.state.adapting.report(id, solved, cruising)
    }

    /// Tells of one of many passes at a kind of blocker, of which a single one proves little.
    pub(crate) fn report_pass(&mut self, id: &Name, clean: bool) -> Result<(), Refusal> {
        self.state.adapting.report_pass(id, clean, &self.rules)
    }

    /// Tells of a chunk that was cleared without a mistake.
    pub(crate) fn report_clean_chunk(&mut self) {
        self.state.adapting.count_solve(self.state.pacing.zone() == Zone::Cruise);
    }

    /// Tells the player's balance of hint points.
    pub fn report_hint_points(&mut self, points: f64) -> Result<(), Refusal> {
        self.state.schedule.report_hint_points(within("points", points, 0.0..=1e6)?, &self.rules);
        Ok(())
    }

    /// Tells the player's level of meta-awareness.
    pub fn report_awareness(&mut self, level: f64) -> Result<(), Refusal> {
        self.state.schedule.report_awareness(within("level", level, 0.0..=1e6)?, &self.rules);
        Ok(())
    }

    /// Starts an encounter of the roster now, due or not.
    pub fn start_encounter(&mut self, id: Name, events: &mut Vec<DirectorEvent>) -> Result<(), Refusal> {
        let kind = self.roster.encounters().iter().find(|encounter| encounter.id == id).map(|encounter| encounter.kind);
        let kind = kind.ok_or_else(|| Refusal::Conflict(format!("the roster has no encounter \"{id}\"")))?;
        require(self.state.encounter.is_none(), "another encounter is on; resolve it first")?;
        require(!self.holds_back, "daily and ghost runs have no encounters")?;
        self.begin_encounter(id, if kind == EncounterKind::Boss { Trigger::Due } else { Trigger::NewArea }, events);
        Ok(())
    }

    /// Ends the encounter. Rest follows.
    pub fn resolve_encounter(&mut self, won: bool, events: &mut Vec<DirectorEvent>) -> Result<(), Refusal> {
        require(self.state.encounter.is_some(), "there is no encounter to resolve")?;
        self.end_encounter(won, events);
        Ok(())
    }

    /// Goes back to cruise for a rest, unless an encounter is on.
    pub fn rest(&mut self, events: &mut Vec<DirectorEvent>) {
        if self.state.encounter.is_none() {
            if self.zone() != Zone::Cruise {
                events.push(DirectorEvent::ZoneChanged(Zone::Cruise));
            }
            self.state.pacing.enter(Zone::Cruise, GameTime::ZERO);
        }
    }

    /// The zone.
    pub fn zone(&self) -> Zone {
        self.state.pacing.zone()
    }

    /// The difficulty from 0 to 1, eased if the player is stuck on the encounter or puzzle in hand.
    pub fn difficulty(&self) -> f64 {
        self.difficulty_for(self.encounter().or(self.state.adapting.last_failed()).map_or("", |id| id))
    }

    /// The difficulty from 0 to 1 that the puzzle `id` should have now.
    pub fn difficulty_for(&self, id: &str) -> f64 {
        self.difficulty_of(self.zone()) * self.difficulty_share(id)
    }

    /// The difficulty that `zone` would have now, for a player who is not stuck.
    pub(crate) fn difficulty_of(&self, zone: Zone) -> f64 {
        let rules = &self.rules;
        let middles = [rules.cruise_difficulty, rules.engagement_difficulty, rules.spike_difficulty];
        // Starts in a trough, so that play opens gently.
        let wave = -libm::cos(TAU * (self.play_time().seconds() / rules.swell_seconds).fract());
        (middles[zone as usize] + rules.swell * wave).clamp(0.0, 1.0)
    }

    /// What easing leaves of the difficulty of the puzzle `id`, as a share.
    pub(crate) fn difficulty_share(&self, id: &str) -> f64 {
        self.state.adapting.difficulty_share(id, &self.rules)
    }

    /// The share of environmental hints to show, from 0 to 1.
    pub fn environment_hints(&self) -> f64 {
        self.state.adapting.environment_hints(&self.rules)
    }

    /// All the time played.
    pub fn play_time(&self) -> GameTime {
        self.state.beats + self.state.ticker.gathered()
    }

    /// The encounter that is on.
    pub fn encounter(&self) -> Option<&Name> {
        self.state.encounter.as_ref().map(|(id, _)| id)
    }

    /// The dimension last entered.
    pub fn dimension(&self) -> Option<&Name> {
        self.state.schedule.dimension()
    }

    fn beat(&mut self, events: &mut Vec<DirectorEvent>) {
        let (zone, was_free) = (self.zone(), self.state.encounter.is_none());
        self.pass_beat(true, events);
        if !was_free {
            return;
        }
        if let Some((id, trigger)) = self.next_encounter() {
            self.begin_encounter(id, trigger, events);
        } else {
            self.state.pacing.decide(&self.rules, &mut self.state.dice);
            if self.zone() != zone {
                events.push(DirectorEvent::ZoneChanged(self.zone()));
            }
        }
    }

    #[inline]
    fn pass_beat(&mut self, counts: bool, events: &mut Vec<DirectorEvent>) {
        let (rules, state) = (&self.rules, &mut self.state);
        state.beats += BEAT;
        if counts {
            state.pacing.pass(BEAT, rules);
        }
        if state.pacing.zone() == Zone::Cruise {
            state.schedule.cruise(BEAT, rules);
        }
        if state.encounter.is_some() && !state.attended && self.has_lapsed(self.state.pacing.in_zone()) {
            self.end_encounter(false, events);
        }
    }

    /// Whether an encounter that no game attends is over after so long.
    fn has_lapsed(&self, after: GameTime) -> bool {
        let limit = GameTime::of(self.rules.unattended_seconds);
        limit > GameTime::ZERO && after >= limit
    }

    fn next_encounter(&mut self) -> Option<(Name, Trigger)> {
        if !self.state.pacing.is_open(&self.rules) {
            return None;
        }
        let mut dice = self.state.dice.clone();
        let next = self.due_encounter(&self.state.pacing, self.state.beats, &mut dice)?;
        self.state.dice = dice;
        Some(next)
    }

    /// The encounter that waits only for the player to have rested.
    fn due_encounter(&self, pacing: &Pacing, now: GameTime, dice: &mut Dice) -> Option<(Name, Trigger)> {
        let schedule = (!self.holds_back).then_some(&self.state.schedule)?;
        let boss = schedule.due_boss(now, &self.roster);
        boss.or_else(|| pacing.has_spike_time().then(|| schedule.called_mini_boss(now, &self.roster, dice))?)
    }

    fn begin_encounter(&mut self, id: Name, trigger: Trigger, events: &mut Vec<DirectorEvent>) {
        self.state.schedule.start(trigger);
        self.state.pacing.enter(Zone::Spike, GameTime::ZERO);
        (self.state.encounter, self.state.attended) = (Some((id.clone(), trigger)), true);
        events.extend([DirectorEvent::ZoneChanged(Zone::Spike), DirectorEvent::EncounterStarted { id, trigger }]);
    }

    fn end_encounter(&mut self, won: bool, events: &mut Vec<DirectorEvent>) {
        let Some((id, trigger)) = self.state.encounter.take() else { return };
        self.state.schedule.finish(&id, trigger, won, self.state.beats, &self.rules);
        // A full table of failures only means that this encounter is not eased.
        let _ = self.report_puzzle(&id, won);
        events.push(DirectorEvent::EncounterEnded { id, won });
        self.rest(events);
    }
}

impl Timed for Director {
    type Events = Vec<DirectorEvent>;

    fn advance(&mut self, budget: &mut GameTime, events: &mut Self::Events) {
        let before = events.len();
        while events.len() == before && self.state.ticker.due(BEAT, budget) {
            self.beat(events);
        }
    }
}

impl Snapshot for Director {
    const FORMAT: &'static str = "BossDirector";
    type State = DirectorState;

    fn state(&self) -> DirectorState {
        self.state.clone()
    }

    fn vet(&self, state: &DirectorState) -> Result<(), Refusal> {
        require(
            state.encounter.is_none() || state.pacing.zone() == Zone::Spike,
            "it has an encounter outside a spike",
        )?;
        state.pacing.vet()
    }

    fn adopt(&mut self, state: DirectorState) {
        self.state = state;
    }
}
