//! The runner: a particle that becomes a wave while a key is held, on a fixed step.

mod contacts;
mod control;
mod form;
mod motion;
mod piece;
mod rules;
mod state;
mod terrain;
mod toll;

use serde::{Deserialize, Serialize};

pub use control::Control;
pub use form::Form;
pub use motion::{Body, Touch, Until};
pub use piece::{Blocker, MAX_EXTENT, Piece, PieceId, PieceKind};
pub use rules::WaveRules;
pub use state::RunnerState;
pub use terrain::Terrain;
pub use toll::Toll;

use crate::rules::Valid;
use crate::{DVec2, GameTime, Refusal, Snapshot, Timed};

/// Why a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Energy reached zero.
    NoEnergy,
    /// A wave's amplitude was too small for a wall.
    TooWeak,
    /// A particle hit a wall without the energy to divide.
    CannotDivide,
}

/// What happened to a runner.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum RunnerEvent {
    /// A run began.
    Started,
    /// The runner took this form.
    FormChanged(Form),
    /// It first touched a piece as a wave, or as a particle.
    Touched { id: PieceId, blocker: Option<Blocker>, as_wave: bool },
    /// It left a blocker behind cleanly, or made a mistake at one.
    Passed { kind: Blocker, clean: bool },
    /// The particle bounced off a mirror.
    Bounced,
    /// The particle broke into fragments.
    Divided,
    /// The fragments came together.
    Reassembled,
    /// The run ended, at a blocker if one was the cause.
    Ended { reason: Ending, at: Option<Blocker> },
}

/// A runner and the pieces around it.
#[derive(Debug, Clone)]
pub struct Runner {
    /// The tuning, which may be replaced at any time.
    pub rules: Valid<WaveRules>,
    /// What it runs through.
    pub terrain: Terrain,
    /// What the player is doing. It takes effect at the next tick.
    pub control: Control,
    state: RunnerState,
}

impl Runner {
    /// A runner at the start of an empty course.
    pub fn new(rules: Valid<WaveRules>, seed: u64) -> Self {
        let state = RunnerState::new(&rules, seed);
        Self { rules, terrain: Terrain::default(), control: Control::default(), state }
    }

    /// Goes back to the start as Stone. `seed` decides the collapses.
    pub fn start_run(&mut self, seed: u64, events: &mut Vec<RunnerEvent>) {
        let form = self.form();
        self.state = RunnerState::new(&self.rules, seed);
        events.push(RunnerEvent::Started);
        if form != self.form() {
            events.push(RunnerEvent::FormChanged(self.form()));
        }
    }

    /// Replaces the rules. Before the first tick, that also sets the energy to start with.
    pub fn retune(&mut self, rules: Valid<WaveRules>) {
        if self.rules != rules {
            self.rules = rules;
            self.state.fit(&self.rules);
        }
    }

    /// Makes all further collapses follow from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.state.reseed(seed);
    }

    /// Adds energy, or takes it if `amount` is negative. Zero ends the run.
    pub fn add_energy(&mut self, amount: f64, events: &mut Vec<RunnerEvent>) {
        self.state.add_energy(amount, None, &self.rules, events);
    }

    /// One fixed step.
    pub fn tick(&mut self, events: &mut Vec<RunnerEvent>) {
        if self.is_alive() {
            let x = self.state.body.at.x;
            let near = self.terrain.near(x, x + self.rules.top_speed() * GameTime::TICK.seconds(), self.rules.radius);
            self.state.tick(self.control, near, &self.rules, events);
        }
    }

    /// Takes time from `budget`, and tells whether a tick is now due. After the end, none ever is.
    pub(crate) fn tick_due(&mut self, budget: &mut GameTime) -> bool {
        if !self.is_alive() {
            *budget = GameTime::ZERO;
        }
        self.is_alive() && self.state.ticker.due(GameTime::TICK, budget)
    }

    /// Its state without what is between ticks, which depends on the frame rate.
    pub(crate) fn settled(&self) -> RunnerState {
        let mut state = self.state.clone();
        (state.ticker, state.control) = Default::default();
        state
    }

    /// Takes on a [`Self::settled`] state, and keeps its own place between ticks.
    pub(crate) fn take_on(&mut self, mut state: RunnerState) {
        state.ticker = self.state.ticker;
        self.state = state;
    }

    /// Where to draw it if it kept time with `other`.
    pub(crate) fn drawn_with(&self, other: &Self) -> DVec2 {
        let moving = self.is_alive() && other.is_alive();
        let share = if moving { other.state.ticker.gathered().seconds() / GameTime::TICK.seconds() } else { 1.0 };
        self.state.was_at.lerp(self.state.body.at, share.min(1.0))
    }

    /// Its place and form at the last tick.
    pub fn body(&self) -> Body {
        self.state.body
    }

    /// Where to draw it: between the last two ticks.
    pub fn drawn_at(&self) -> DVec2 {
        self.drawn_with(self)
    }

    /// What it is.
    pub fn form(&self) -> Form {
        self.state.body.form
    }

    /// Its energy.
    pub fn energy(&self) -> f64 {
        self.state.energy
    }

    /// Its energy as a share of the most.
    pub fn energy_ratio(&self) -> f64 {
        (self.state.energy / self.rules.max_energy).min(1.0)
    }

    /// The amplitude that it has as a wave.
    pub fn amplitude(&self) -> f64 {
        self.state.energy * self.rules.amplitude_per_energy
    }

    /// All the energy that it has spent this run.
    pub fn spent(&self) -> f64 {
        self.state.spent
    }

    /// How many ticks it has survived.
    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    /// How far it has come.
    pub fn distance(&self) -> f64 {
        self.state.body.at.x
    }

    /// How long it has survived.
    pub fn survival_time(&self) -> GameTime {
        GameTime::ticks(self.state.ticks)
    }

    /// The time until its fragments reassemble, if it is divided.
    pub fn divided_for(&self) -> Option<GameTime> {
        self.state.divided_for
    }

    /// Why the run ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// Whether the run goes on.
    pub fn is_alive(&self) -> bool {
        self.state.ending.is_none()
    }

    /// The seed of this run.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }
}

impl Timed for Runner {
    type Events = Vec<RunnerEvent>;

    fn advance(&mut self, budget: &mut GameTime, events: &mut Self::Events) {
        let before = events.len();
        while events.len() == before && self.tick_due(budget) {
            self.tick(events);
        }
    }
}

impl Snapshot for Runner {
    const FORMAT: &'static str = "WaveEntity";
    type State = RunnerState;

    fn state(&self) -> RunnerState {
        let mut state = self.state.clone();
        state.control = self.control;
        state
    }

    fn vet(&self, state: &RunnerState) -> Result<(), Refusal> {
        state.vet()
    }

    fn adopt(&mut self, state: RunnerState) {
        (self.control, self.state) = (state.control, state);
    }
}
