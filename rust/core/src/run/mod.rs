//! The one place where director, course, runner, crystal and hints are wired together.

mod events;
mod rules;
mod snapshot;

use serde::{Deserialize, Serialize};

pub use events::{RunEvent, RunEvents};
pub use rules::WaveRunRules;
pub use snapshot::RunState;

use crate::course::Course;
use crate::crystal::{Crystal, CrystalEvent};
use crate::director::{Director, Roster};
use crate::hints::{Bank, Grade};
use crate::rules::Valid;
use crate::runner::{Blocker, Runner, RunnerEvent};
use crate::{GameTime, Name, Timed};

/// The runner's way through one chunk.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Visit {
    name: Name,
    start: f64,
    end: f64,
    entered: GameTime,
    clean: bool,
}

/// What the run itself keeps track of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    visit: Option<Visit>,
    last_mistake: GameTime,
    chunks_in_puzzle: u32,
    puzzles: u64,
    best_time: GameTime,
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
    symbols: [Name; 3],
    progress: Progress,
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
            symbols: Blocker::ALL.map(|blocker| Name::built_in(blocker.symbol())),
            progress: Progress::default(),
        }
    }

    /// Starts again on a new course. Hint points, play time, symbols and the best time carry over.
    pub fn start(&mut self, seed: u64, events: &mut RunEvents) {
        self.progress = Progress { visit: None, last_mistake: GameTime::ZERO, ..self.progress };
        self.director.rest(&mut events.director);
        self.course.restart(seed, self.rules.lead_in);
        self.runner.start_run(seed, &mut events.runner);
        self.crystal.start_run(&mut events.crystal);
        self.hints.set_in_flow(false);
        self.course.follow(0.0, self.director.zone());
        self.rebuild(events);
    }

    /// One fixed step of every part, in a fixed order.
    pub fn tick(&mut self, events: &mut RunEvents) {
        if !self.runner.is_alive() {
            return;
        }
        self.director.advance_all(GameTime::TICK, &mut events.director);
        if self.course.follow(self.runner.distance(), self.director.zone()) {
            self.rebuild(events);
        }
        let first = events.runner.len();
        self.runner.tick(&mut events.runner);
        self.crystal.advance_all(GameTime::TICK, &mut events.crystal);
        self.judge_passes(first, events);
        self.follow_chunks(events);
        self.earn_hint_points(events);
        self.count_the_end(events);
    }

    /// The longest survival time of the runs that have ended.
    pub fn best_time(&self) -> GameTime {
        self.progress.best_time
    }

    /// Adds or takes the runner's energy from outside the rules, as a game's own pickup or hazard does.
    pub fn add_energy(&mut self, amount: f64, events: &mut RunEvents) {
        self.runner.add_energy(amount, &mut events.runner);
        self.count_the_end(events);
    }

    fn rebuild(&mut self, events: &mut RunEvents) {
        self.course.build(&mut self.runner.terrain);
        events.run.push(RunEvent::CourseChanged);
    }

    /// Feeds the runner's new events, from `first` on, to the crystal and the director.
    fn judge_passes(&mut self, first: usize, events: &mut RunEvents) {
        for index in first..events.runner.len() {
            match events.runner[index] {
                RunnerEvent::Passed { kind, clean } => self.judge_pass(kind, clean, events),
                RunnerEvent::Ended { at: Some(kind), .. } => self.report(kind, false),
                _ => {}
            }
        }
    }

    fn judge_pass(&mut self, kind: Blocker, clean: bool, events: &mut RunEvents) {
        self.report(kind, clean);
        let symbol = &self.symbols[kind as usize];
        // With its table of symbols full, the crystal only grants no grace.
        let _ = self.crystal.unlock(symbol);
        if clean {
            let first = events.crystal.len();
            self.crystal.hit(symbol, &mut events.crystal);
            let shatters =
                events.crystal[first..].iter().filter(|event| matches!(event, CrystalEvent::Shattered { .. }));
            self.runner.add_energy(shatters.count() as f64 * self.rules.shatter_energy, &mut events.runner);
        } else {
            self.crystal.miss(symbol, &mut events.crystal);
            self.runner.add_energy(-self.rules.mistake_cost, &mut events.runner);
            self.progress.last_mistake = self.runner.survival_time();
            if let Some(visit) = &mut self.progress.visit {
                visit.clean = false;
            }
        }
    }

    fn report(&mut self, kind: Blocker, solved: bool) {
        // With its table of failures full, the director only does not ease.
        let _ = self.director.report_puzzle(&self.symbols[kind as usize], solved);
    }

    fn follow_chunks(&mut self, events: &mut RunEvents) {
        if !self.runner.is_alive() {
            return;
        }
        let (x, now) = (self.runner.distance(), self.runner.survival_time());
        if let Some(visit) = self.progress.visit.take_if(|visit| x >= visit.end) {
            let par = (visit.end - visit.start) / self.rules.par_speed;
            let beat_par = visit.clean && (now - visit.entered).seconds() < par;
            if beat_par {
                self.runner.add_energy(self.rules.par_energy, &mut events.runner);
            }
            events.run.push(RunEvent::ChunkCleared { name: visit.name, clean: visit.clean, beat_par });
            self.progress.chunks_in_puzzle = self.progress.chunks_in_puzzle.saturating_add(1);
        }
        if self.progress.visit.is_none() {
            let here = self.course.placed().find(|placed| (placed.start..placed.end).contains(&x));
            self.progress.visit = here.map(|placed| Visit {
                name: placed.name.clone(),
                start: placed.start,
                end: placed.end,
                entered: now,
                clean: true,
            });
        }
    }

    fn earn_hint_points(&mut self, events: &mut RunEvents) {
        if self.progress.chunks_in_puzzle >= self.rules.chunks_per_puzzle {
            self.progress.chunks_in_puzzle = 0;
            self.hints.complete_puzzle(&mut events.hints);
        }
        if self.hints.puzzle().is_none() && self.course.is_endless() {
            self.progress.puzzles = self.progress.puzzles.wrapping_add(1);
            let grade = Grade::ALL[self.director.zone() as usize];
            let id = Name::new("a puzzle's id", &format!("stretch_{}", self.progress.puzzles));
            // With its table of purchases full, the bank only does not pay.
            let _ = id.and_then(|id| self.hints.begin_puzzle(id, grade));
        }
        let calm = self.runner.survival_time() - self.progress.last_mistake;
        self.hints.set_in_flow(self.runner.is_alive() && calm >= GameTime::of(self.rules.flow_after_seconds));
        self.hints.advance_all(GameTime::TICK, &mut events.hints);
        // A balance is always in range.
        let _ = self.director.report_hint_points(self.hints.points().into());
    }

    fn count_the_end(&mut self, events: &mut RunEvents) {
        let time = self.runner.survival_time();
        if !self.runner.is_alive() && time > self.progress.best_time {
            self.progress.best_time = time;
            events.run.push(RunEvent::NewBest(time));
        }
    }
}

impl Timed for Run {
    type Events = RunEvents;

    fn advance(&mut self, budget: &mut GameTime, events: &mut RunEvents) {
        let before = events.count();
        while events.count() == before && self.runner.tick_due(budget) {
            self.tick(events);
        }
    }
}
