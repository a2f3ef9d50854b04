//! The one place where director, course, runner, crystal and hints are wired together.

mod advice;
mod bookmark;
mod chronicle;
mod dimension;
mod events;
mod feel;
mod ghosts;
mod input;
mod interludes;
mod items;
mod journey;
mod progress;
mod replay;
mod rules;
mod setup;
mod sight;
mod signs;
mod snapshot;
mod trial;

pub use bookmark::SavedRun;
pub use chronicle::Chronicle;
pub use dimension::{Dimension, Dimensions, Twist};
pub use events::{RunEvent, RunEvents};
pub use ghosts::daily_seed;
pub use input::PartKind;
pub use items::Item;
pub use journey::{Boost, Perks, Veil};
pub use replay::{Replay, ReplayHeader, SIMULATION_VERSION};
pub use rules::WaveRunRules;
pub use setup::Setup;
pub use sight::{SCALES, Sight};
pub use signs::{Meaning, Sign};
pub use snapshot::RunState;
pub use trial::Trial;

use crate::course::Course;
use crate::crystal::Crystal;
use crate::director::{Director, Roster};
use crate::hints::Bank;
use crate::rules::Valid;
use crate::runner::{Blocker, Runner};
use crate::solver::Pilot;
use crate::{GameTime, Name, Snapshot, Timed};
use bookmark::Bookmark;
use ghosts::Ghosts;
use input::Recorder;
use journey::Journey;
use progress::Progress;
use replay::Playback;

/// What a course follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// The director, and what this player has met and failed at.
    Adaptive,
    /// Its seed alone, so that it is the same for everyone.
    Fixed,
}

/// A whole game on one fixed tick.
#[derive(Debug, Clone)]
#[allow(missing_docs, reason = "each field is named after its part")]
pub struct Run {
    pub rules: Valid<WaveRunRules>,
    pub director: Director,
    pub course: Course,
    pub runner: Runner,
    pub crystal: Crystal,
    pub hints: Bank,
    /// While there is one, it has the controls.
    pub pilot: Option<Pilot>,
    pub dimensions: Dimensions,
    /// Whether runs that start from now on are Elite.
    pub elite: bool,
    /// While there is one, the player's deeds are among the events.
    pub chronicle: Option<Chronicle>,
    symbols: [Name; 3],
    journey: Journey,
    anchor: Option<Box<Bookmark>>,
    progress: Progress,
    sight: Sight,
    recorder: Recorder,
    ghosts: Ghosts,
    watched: Option<Box<Playback>>,
    /// Whether the end of this run has been counted.
    closed: bool,
}

impl Run {
    /// Every part with its default rules, on an empty course, with no encounters.
    pub fn new(seed: u64) -> Self {
        let mut director = Director::new(seed);
        director.roster = Roster::EMPTY;
        Self {
            rules: Valid::default(),
            director,
            course: Course::default(),
            runner: Runner::new(Valid::default(), seed),
            crystal: Crystal::default(),
            hints: Bank::default(),
            pilot: None,
            dimensions: Dimensions::default(),
            elite: false,
            chronicle: None,
            journey: Journey::default(),
            anchor: None,
            symbols: Blocker::ALL.map(|blocker| Name::built_in(blocker.symbol())),
            progress: Progress::default(),
            sight: Sight::default(),
            recorder: Recorder::default(),
            ghosts: Ghosts::default(),
            watched: None,
            closed: false,
        }
    }

    /// Starts again on a new course, with the ghost of the best run on it if there is one. Hint
    /// points, play time, symbols and the best time carry over.
    pub fn start(&mut self, seed: u64, pacing: Pacing, events: &mut RunEvents) {
        (self.progress, self.sight) = (self.progress.carried_over(), Sight::default());
        (self.watched, self.anchor, self.closed) = (None, None, false);
        self.journey = self.journey.restarted(pacing == Pacing::Fixed, self.elite);
        self.journey.has_no_encounters = pacing == Pacing::Fixed && !self.director.roster.encounters().is_empty();
        self.director.holds_back = self.journey.has_no_encounters;
        self.director.rest(&mut events.director);
        self.runner.start_run(seed, &mut events.runner);
        self.crystal.start_run(&mut events.crystal);
        self.hints.set_in_flow(false);
        let known = Blocker::ALL.map(|kind| self.crystal.knows(kind.symbol()));
        self.course.restart(&self.runner, (pacing == Pacing::Adaptive).then_some(known), &self.rules);
        self.course.follow(&self.runner, &self.director, &self.rules);
        self.rebuild(events);
        self.arrive();
        self.open_puzzle();
        self.recall_route();

        let ghost =
            self.ghosts.on_course(seed).filter(|ghost| pacing == Pacing::Fixed && self.check_fit(ghost).is_ok());
        self.ghosts.racing = ghost.map(|ghost| Playback::new(self, ghost));
        self.recorder = Recorder::from(self.state(), self.runner.control);
    }

    /// One tick of play, or of the replay that is being watched.
    pub fn tick(&mut self, events: &mut RunEvents) {
        if self.is_watching() {
            return self.tick_watched(events);
        }
        if self.is_over() {
            return;
        }
        if let Some(pilot) = &mut self.pilot {
            self.runner.control = pilot.steer(&self.runner, &self.course);
        }
        self.log_changes();
        self.recorder.ticks += 1;
        let marks = (events.runner.len(), events.run.len());
        self.step(events);
        self.chronicle(marks, events);
        if let Some(ghost) = &mut self.ghosts.racing {
            ghost.tick(&mut RunEvents::default());
        }
        self.close_if_over(events);
    }

    /// Whether the runner has lost, or the replay that is being watched has finished.
    pub fn is_over(&self) -> bool {
        !self.runner.is_alive() || self.watched.as_ref().is_some_and(|watched| watched.is_over())
    }

    /// The longest survival time of the runs that have ended.
    pub fn best_time(&self) -> GameTime {
        self.progress.best_time
    }

    /// What the player can see.
    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// What a frame's time should be multiplied by, for a hint that slows it.
    pub fn time_factor(&self) -> f64 {
        if self.sight.is_slowed() { self.rules.slow_factor } else { 1.0 }
    }

    /// One fixed step of every part, in a fixed order.
    #[inline]
    fn step(&mut self, events: &mut RunEvents) {
        self.director.holds_back = self.journey.has_no_encounters;
        if self.course.is_endless() {
            // A fixed course has a pacing of its own, and leaves the player's shares as they are.
            self.director.advance_on_course(GameTime::TICK, !self.course.is_fixed(), &mut events.director);
        } else {
            self.director.advance_all(GameTime::TICK, &mut events.director);
        }
        if self.course.follow(&self.runner, &self.director, &self.rules) {
            self.rebuild(events);
        }
        let first = events.runner.len();
        self.runner.tick(&mut events.runner);
        self.crystal.advance_all(GameTime::TICK, &mut events.crystal);
        self.judge_passes(first, events);
        self.follow_stretches(events);
        self.earn_hint_points(events);
        self.travel(first, events);
        self.sight.tick(self.runner.distance(), self.witness_factors(), &self.rules);
        self.catch_at_anchor(events);
    }

    fn rebuild(&mut self, events: &mut RunEvents) {
        self.course.build(&mut self.runner.terrain);
        self.sight.revealed.retain(|id| self.course.placed().any(|placed| placed.number == id.chunk));
        events.run.push(RunEvent::CourseChanged);
    }

    /// The solver's own runs set no records.
    fn close_if_over(&mut self, events: &mut RunEvents) {
        if self.runner.is_alive() || std::mem::replace(&mut self.closed, true) || !self.earns() {
            return;
        }
        let time = self.runner.survival_time();
        if time > self.progress.best_time {
            self.progress.best_time = time;
            events.run.push(RunEvent::NewBest(time));
        }
        // A run that was resumed has a replay of its end only.
        if self.course.is_fixed()
            && self.recorder.ticks == self.runner.ticks()
            && let Some(replay) = self.replay()
        {
            self.ghosts.keep(replay);
        }
    }

    /// The same game, with no recording, ghost or pilot.
    fn bare_copy(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            director: self.director.clone(),
            course: self.course.clone(),
            runner: self.runner.clone(),
            crystal: self.crystal.clone(),
            hints: self.hints.clone(),
            dimensions: self.dimensions.clone(),
            ..Self::new(0)
        }
    }
}

impl Timed for Run {
    type Events = RunEvents;

    fn advance(&mut self, budget: &mut GameTime, events: &mut RunEvents) {
        let before = events.count();
        if self.is_over() {
            *budget = GameTime::ZERO;
        }
        while events.count() == before && !self.is_over() && self.runner.tick_due(budget) {
            self.tick(events);
        }
    }
}
