//! The encounters: short games on the runner's keys, each seeded, scaled by difficulty and winnable.
//!
//! A [`Bout`] is one attempt. Places are in a field from (-2, -1) at the top left to (2, 1).

mod bout;
mod claims;
mod fallacies;
mod fractal;
mod heartbeat;
mod keys;
mod maze;
mod meta;
mod paradox;
mod rules;
mod scales;
mod threshold;
mod void;

pub use bout::{Bout, Phase};
pub use keys::Keys;
pub use rules::BossGameRules;

use crate::rules::Valid;
use crate::{DVec2, Dice, GameTime};

const TICK: f64 = GameTime::TICK.seconds();
/// How far a point that the player steers may go, and how fast.
const REACH: DVec2 = DVec2::new(1.9, 0.92);
const STEER_SPEED: f64 = 1.1;

/// Which game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as in the manual")]
pub enum Kind {
    ParadoxGate,
    FractalDescent,
    HeartbeatRace,
    MemoryMaze,
    VoidStare,
    ThresholdGuardian,
    ScaleBreaker,
    FallacyMaster,
    MetaGuardian,
    FallacyPuzzle,
}

impl Kind {
    /// The five mini-bosses, the four bosses, and the Archive's ordinary puzzle.
    pub const ALL: [Self; 10] = [
        Self::ParadoxGate,
        Self::FractalDescent,
        Self::HeartbeatRace,
        Self::MemoryMaze,
        Self::VoidStare,
        Self::ThresholdGuardian,
        Self::ScaleBreaker,
        Self::FallacyMaster,
        Self::MetaGuardian,
        Self::FallacyPuzzle,
    ];

    fn deal(self, terms: &Terms, dice: &mut Dice) -> Box<dyn Game> {
        match self {
            Self::ParadoxGate => Box::new(paradox::ParadoxGate::new(terms, dice)),
            Self::FractalDescent => Box::new(fractal::FractalDescent::new(terms, dice)),
            Self::HeartbeatRace => Box::new(heartbeat::HeartbeatRace::new(terms, dice)),
            Self::MemoryMaze => Box::new(maze::MemoryMaze::new(terms, dice)),
            Self::VoidStare => Box::new(void::VoidStare::new(terms, dice)),
            Self::ThresholdGuardian => Box::new(threshold::ThresholdGuardian::new(terms, dice)),
            Self::ScaleBreaker => Box::new(scales::ScaleBreaker::new(terms, dice)),
            Self::FallacyMaster => Box::new(fallacies::Fallacies::master(terms, dice)),
            Self::MetaGuardian => Box::new(meta::MetaGuardian::new(terms, dice)),
            Self::FallacyPuzzle => Box::new(fallacies::Fallacies::puzzle(terms, dice)),
        }
    }
}

/// What an attempt starts from.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Terms {
    /// The tuning.
    pub rules: Valid<BossGameRules>,
    /// Decides all that is left to chance.
    pub seed: u64,
    /// From 0 to 1.
    pub difficulty: f64,
    /// How many deeper shelves of fallacies are open.
    pub archive_depth: u32,
    /// Whether the flawed words of a claim are marked.
    pub fallacy_detection: bool,
}

/// What the player's items and upgrades do. It may change during an attempt.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Help {
    /// Whether every change of form counts as on the beat.
    pub rhythm_sync: bool,
    /// How much longer witnessing lasts: 1 is twice as long.
    pub longer_witness: f64,
}

impl Terms {
    /// The difficulty, within the range that the rules allow.
    fn hardness(&self) -> f64 {
        let difficulty = if self.difficulty > 0.0 { self.difficulty.min(1.0) } else { 0.0 };
        self.rules.easiest + (self.rules.hardest - self.rules.easiest) * difficulty
    }

    /// A number between its values for the easiest and the hardest. Encounters come near the top of
    /// the difficulty's range, so that is where it changes most, and an easing is felt.
    fn between(&self, easiest: f64, hardest: f64) -> f64 {
        easiest + (hardest - easiest) * self.hardness() * self.hardness()
    }

    fn count(&self, easiest: u32, hardest: u32) -> u32 {
        self.between(easiest.into(), hardest.into()).round() as u32
    }
}

/// Something that a view can show.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Reading {
    Number(f64),
    Point(DVec2),
    /// Always as many for one name.
    Rows(Vec<[f64; 4]>),
    /// A sentence for the player.
    Text(String),
}

/// Readings by name.
pub type Readings = Vec<(&'static str, Reading)>;

fn number(name: &'static str, value: impl Into<f64>) -> (&'static str, Reading) {
    (name, Reading::Number(value.into()))
}

/// The mistakes at which an attempt is lost, and the seconds after which it is. 0 is no limit.
struct Limits {
    strikes: u32,
    seconds: f64,
}

/// One tick, as a game sees it and answers it.
struct Turn<'a> {
    keys: Keys,
    /// The buttons that went down in this tick.
    pressed: Keys,
    /// A direction that was just pressed, or repeats; and whether it was just pressed.
    step: Option<((i32, i32), bool)>,
    witnessing: bool,
    /// Whether a bought hint is showing the answer.
    aided: bool,
    synced: bool,
    cues: &'a mut Vec<&'static str>,
    struck: bool,
    outcome: Option<bool>,
}

impl Turn<'_> {
    fn strike(&mut self) {
        self.struck = true;
        self.cues.push("bad");
    }

    /// Counts a success, which wins if it is the last.
    fn score(&mut self, is_last: bool) {
        self.cues.push("good");
        self.outcome = is_last.then_some(true);
    }

    fn steer(&self, at: &mut DVec2) {
        *at = (*at + self.keys.steer * STEER_SPEED * TICK).clamp(-REACH, REACH);
    }
}

/// The rules of one encounter.
trait Game {
    fn limits(&self) -> Limits;

    fn tick(&mut self, turn: &mut Turn);

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What to try now.
    fn prompt(&self) -> &'static str;

    fn readings(&self) -> Readings;

    /// The keys that lead to a win from here, given those that are down.
    fn guide(&self, held: Keys) -> Keys;

    /// The Nudge and the Direction. A boss has none.
    fn tips(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// What the Reveal and the Full Solve do.
    fn aids(&self) -> [&'static str; 2] {
        ["The way is marked for a few seconds.", "The way is marked from here on."]
    }

    /// The next step of the solution, in words.
    fn next_step(&self) -> Option<String> {
        None
    }

    /// The name of the fallacy, where that can be bought.
    fn fallacy(&self) -> Option<&'static str> {
        None
    }

    /// The score of the sound whose clock it is judged by.
    fn soundtrack(&self) -> Option<String> {
        None
    }

    /// The player has been away, and has talked.
    fn release(&mut self) {}

    /// The attempt has been lost.
    fn lose(&mut self) {}
}

/// Goes a share of the way each tick, for things that are drawn between their steps.
fn eased(shown: f64, wanted: f64) -> f64 {
    shown + (wanted - shown) * 0.25
}
