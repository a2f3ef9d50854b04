//! What every encounter shares: its introduction, limits, witness meter and hints.

use rand::SeedableRng;

use super::keys::Stepper;
use super::{BossGameRules, Game, Help, Keys, Kind, Limits, Reading, Readings, TICK, Terms, Turn, eased, number};
use crate::hints::HintTier;
use crate::profile::Deed;
use crate::rules::Valid;
use crate::{Dice, GameTime, Ticker, Timed};

/// A press this soon was meant for the run.
const DEAF_SECONDS: f64 = 0.7;
/// A mistake lights up no sooner than this after the last, which keeps to three flashes a second.
const HURT_SECONDS: f64 = 0.5;

/// Where an attempt is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Phase {
    /// It waits for the wave key to be pressed and let go.
    Introduction,
    Playing,
    Won,
    Lost,
}

/// One attempt at an encounter. Its events are the names of cues, such as "good", "bad" and "won".
pub struct Bout {
    /// What the player is doing. It takes effect at the next tick.
    pub keys: Keys,
    /// What helps them. It takes effect at the next tick.
    pub help: Help,
    kind: Kind,
    rules: Valid<BossGameRules>,
    game: Box<dyn Game>,
    /// How long play lasted, once it is over.
    played: f64,
    phase: Phase,
    last: Keys,
    stepper: Stepper,
    ticker: Ticker,
    /// Seconds in this phase.
    seconds: f64,
    is_armed: bool,
    strikes: u32,
    meter: f64,
    exhausted: bool,
    has_witnessed: bool,
    /// Seconds left of a bought answer, of slowed time, and of a mistake's glow.
    aid: f64,
    slow: f64,
    hurt: f64,
    witness_shown: f64,
}

impl Bout {
    /// Deals a game.
    pub fn new(kind: Kind, terms: &Terms) -> Self {
        Self {
            keys: Keys::default(),
            help: Help::default(),
            kind,
            rules: terms.rules.clone(),
            played: 0.0,
            game: kind.deal(terms, &mut Dice::seed_from_u64(terms.seed)),
            phase: Phase::Introduction,
            last: Keys::wave(true),
            stepper: Stepper::default(),
            ticker: Ticker::default(),
            seconds: 0.0,
            is_armed: false,
            strikes: 0,
            meter: 1.0,
            exhausted: false,
            has_witnessed: false,
            aid: 0.0,
            slow: 0.0,
            hurt: 0.0,
            witness_shown: 0.0,
        }
    }

    /// Where it is.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The seconds for which it has been in this phase, up to the last call.
    pub fn seconds(&self) -> f64 {
        self.seconds + self.ticker.gathered().seconds()
    }

    /// What winning it counts as, beside the win.
    pub fn deeds(&self) -> Vec<Deed> {
        match self.kind {
            // A Full Solve did the work.
            _ if self.aid.is_infinite() => Vec::new(),
            Kind::ParadoxGate => vec![Deed::one("paradoxes")],
            Kind::VoidStare => vec![Deed::one("let_go"), Deed::count("dark_seconds", self.played)],
            Kind::ThresholdGuardian | Kind::ScaleBreaker | Kind::FallacyMaster | Kind::MetaGuardian
                if !self.has_witnessed =>
            {
                vec![Deed::one("unwitnessed_bosses")]
            }
            _ => Vec::new(),
        }
    }

    /// What a frame's time should be multiplied by, for a hint that slows it.
    pub fn time_factor(&self) -> f64 {
        if self.slow > 0.0 { self.rules.slow_factor } else { 1.0 }
    }

    /// Whether slowed time is of any help.
    pub fn is_hurried(&self) -> bool {
        !matches!(self.kind, Kind::VoidStare | Kind::FallacyPuzzle)
    }

    /// Loses it now, unless it is over.
    pub fn give_up(&mut self, cues: &mut Vec<&'static str>) {
        if self.phase == Phase::Introduction {
            self.seconds = 0.0;
        }
        if matches!(self.phase, Phase::Introduction | Phase::Playing) {
            self.enter(Phase::Lost, "lost", cues);
        }
    }

    /// The score of the sound that starts with play, if the game is judged by that sound's clock.
    pub fn soundtrack(&self) -> Option<String> {
        self.game.soundtrack()
    }

    /// Tells the Meta-Guardian that the player has been away, and has talked.
    pub fn release(&mut self) {
        self.game.release();
    }

    /// The keys that lead to a win from here.
    pub fn guide(&self) -> Keys {
        match self.phase {
            Phase::Introduction => Keys::wave(self.seconds > DEAF_SECONDS && !self.last.wave),
            Phase::Playing => self.game.guide(self.last),
            Phase::Won | Phase::Lost => Keys::default(),
        }
    }

    /// A hint's words, if there is one to give.
    pub fn hint(&self, tier: HintTier) -> Option<String> {
        let [nudge, direction] =
            self.game.tips().filter(|_| matches!(self.phase, Phase::Introduction | Phase::Playing))?;
        let text = match tier {
            HintTier::Nudge => nudge,
            HintTier::Direction => direction,
            HintTier::Reveal if self.aid.is_finite() => self.game.aids()[0],
            HintTier::FullSolve => self.game.aids()[1],
            HintTier::SolutionStep => return self.game.next_step(),
            HintTier::Fallacy => self.game.fallacy()?,
            HintTier::Reveal | HintTier::SlowTime => return None,
        };
        Some(text.to_owned())
    }

    /// Gives a bought hint its effect.
    pub fn take_hint(&mut self, tier: HintTier) {
        match tier {
            HintTier::Reveal => self.aid += self.rules.reveal_seconds,
            HintTier::FullSolve => self.aid = f64::INFINITY,
            HintTier::SlowTime => self.slow += self.rules.slow_seconds,
            _ => {}
        }
    }

    /// All that a view can show.
    pub fn readings(&self) -> Readings {
        let limits = self.limits();
        let played = [0.0, self.seconds, self.played, self.played][self.phase as usize];
        let mut readings = self.game.readings();
        readings.extend([
            number("phase", self.phase as u8),
            number("phase_seconds", self.seconds),
            number("progress", if self.phase == Phase::Won { 1.0 } else { self.game.progress() }),
            number("chances", limits.strikes),
            number("chances_left", limits.strikes.saturating_sub(self.strikes)),
            number("time_limit", limits.seconds),
            number("time_left", (limits.seconds - played).max(0.0)),
            number("witness", self.witness_shown),
            number("witness_meter", self.meter),
            number("aid", self.aid.min(1.0)),
            number("hurt", self.hurt / HURT_SECONDS),
            ("prompt", Reading::Text(self.game.prompt().to_owned())),
        ]);
        readings
    }

    fn limits(&self) -> Limits {
        let Limits { strikes, seconds } = self.game.limits();
        let strikes = if strikes > 0 { strikes + self.rules.extra_chances } else { 0 };
        Limits { strikes, seconds: seconds * self.rules.time_factor }
    }

    fn tick(&mut self, cues: &mut Vec<&'static str>) {
        let pressed = self.keys.pressed_since(std::mem::replace(&mut self.last, self.keys));
        let step = self.stepper.tick(self.keys);
        self.seconds += TICK;
        self.hurt = (self.hurt - TICK).max(0.0);
        if self.phase != Phase::Playing {
            self.witness_shown = eased(self.witness_shown, 0.0);
        }
        match self.phase {
            Phase::Introduction if self.is_armed && !self.keys.wave => self.enter(Phase::Playing, "begin", cues),
            Phase::Introduction => self.is_armed |= pressed.wave && self.seconds > DEAF_SECONDS,
            Phase::Playing => {
                let (keys, witnessing, aided) = (self.keys, self.witness(), self.aid > 0.0);
                let synced = self.help.rhythm_sync;
                let mut turn =
                    Turn { keys, pressed, step, witnessing, aided, synced, cues, struck: false, outcome: None };
                self.game.tick(&mut turn);
                let (struck, outcome) = (turn.struck, turn.outcome);
                self.judge(struck, outcome, cues);
            }
            Phase::Won | Phase::Lost => {}
        }
    }

    fn witness(&mut self) -> bool {
        let witnessing = self.keys.witness && !self.exhausted;
        let lasts = self.rules.witness_seconds * (1.0 + self.help.longer_witness.max(0.0));
        let change = if witnessing { -TICK / lasts } else { TICK / self.rules.witness_refill_seconds };
        self.meter = (self.meter + change).clamp(0.0, 1.0);
        self.exhausted = self.keys.witness && (self.exhausted || self.meter == 0.0);
        self.has_witnessed |= witnessing;
        self.witness_shown = eased(self.witness_shown, witnessing.into());
        witnessing
    }

    fn judge(&mut self, struck: bool, outcome: Option<bool>, cues: &mut Vec<&'static str>) {
        (self.aid, self.slow) = ((self.aid - TICK).max(0.0), (self.slow - TICK).max(0.0));
        self.strikes += u32::from(struck);
        if struck && self.hurt == 0.0 {
            self.hurt = HURT_SECONDS;
        }
        let limits = self.limits();
        let is_spent =
            (1..=self.strikes).contains(&limits.strikes) || (limits.seconds > 0.0 && self.seconds >= limits.seconds);
        match outcome.or(is_spent.then_some(false)) {
            Some(true) => self.enter(Phase::Won, "won", cues),
            Some(false) => self.enter(Phase::Lost, "lost", cues),
            None => {}
        }
    }

    fn enter(&mut self, phase: Phase, cue: &'static str, cues: &mut Vec<&'static str>) {
        (self.phase, self.played, self.seconds) = (phase, self.seconds, 0.0);
        if phase == Phase::Lost {
            self.game.lose();
        }
        cues.push(cue);
    }
}

impl Timed for Bout {
    type Events = Vec<&'static str>;

    fn advance(&mut self, budget: &mut GameTime, cues: &mut Self::Events) {
        let before = cues.len();
        while cues.len() == before && self.ticker.due(GameTime::TICK, budget) {
            self.tick(cues);
        }
    }
}
