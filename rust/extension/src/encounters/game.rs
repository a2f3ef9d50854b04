//! What scripts and the Inspector see of an encounter's game.

use godot::classes::{AudioStream, Control};
use godot::prelude::*;
use wavestone_core::GameTime;
use wavestone_core::encounters::{Bout, Kind, Phase, Terms};

use super::playing::Playing;
use super::rules::BossGameRules;
use crate::haptics::WavestoneRumble;
use crate::support::input::{accepted, constant};
use crate::support::narrow;

/// Plays one of the standard encounters with the runner's keys. It draws nothing itself: its scene does, from its readings.
///
/// Each reading is a uniform of every shader under it, and a property for readouts. A [HintPuzzle] under it is told the outcome.
#[derive(GodotClass)]
#[class(init, tool, base = Control)]
pub struct BossGame {
    /// Which encounter it plays.
    #[export(enum = (ParadoxGate, FractalDescent, HeartbeatRace, MemoryMaze, VoidStare, ThresholdGuardian, ScaleBreaker, FallacyMaster, MetaGuardian, FallacyPuzzle))]
    #[var(set)]
    pub(super) game: i64,
    /// The tuning, which is read as a game is dealt. Empty means the standard numbers.
    #[export]
    pub(super) rules: Option<Gd<BossGameRules>>,
    /// The same seed deals the same game. 0 picks a fresh one for each attempt.
    #[export(range = (0.0, 999999.0, 1.0, or_greater, or_less, hide_slider))]
    pub(super) seed: i64,
    /// How hard it is when it is run alone. On a [BossStage], the director decides.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 0.7)]
    pub(super) difficulty: f64,
    /// It plays itself, and earns nothing.
    #[export]
    pub(super) autopilot: bool,
    /// Whether time passes by itself, or only through [method advance].
    #[export(enum = (Auto, Manual))]
    #[var(set)]
    pub(super) update_mode: i64,
    /// A loop that plays in place of the game's music.
    #[export_group(name = "Sound and Rumble")]
    #[export]
    pub(super) music: Option<Gd<AudioStream>>,
    /// Above 0, the music is silent for this long into play, and then fades in.
    #[export(range = (0.0, 30.0, 0.1, or_greater, suffix = "s"))]
    pub(super) silent_seconds: f64,
    /// Repeats while it is played.
    #[export]
    pub(super) rumble: Option<Gd<WavestoneRumble>>,
    /// By cue: a sound to play.
    #[export]
    pub(super) cue_sounds: Dictionary<StringName, Option<Gd<AudioStream>>>,
    /// By cue: a pattern to rumble.
    #[export]
    pub(super) cue_rumbles: Dictionary<StringName, Option<Gd<WavestoneRumble>>>,
    /// Seconds from the mixer to the ear, for the Heartbeat Race. Below 0, the system is asked as play begins.
    #[var]
    #[init(val = -1.0)]
    pub(super) output_latency: f64,
    #[init(val = Bout::new(Kind::VoidStare, &Terms::default()))]
    pub bout: Bout,
    pub(super) playing: Playing,
    base: Base<Control>,
}

#[godot_api]
impl BossGame {
    /// Time passes by itself.
    #[constant]
    const UPDATE_AUTO: i64 = 0;
    /// Time passes only through [method advance].
    #[constant]
    pub(super) const UPDATE_MANUAL: i64 = 1;
    /// The reading "phase" while it waits for the wave key.
    #[constant]
    const PHASE_INTRODUCTION: i64 = Phase::Introduction as i64;
    /// The reading "phase" during play.
    #[constant]
    const PHASE_PLAYING: i64 = Phase::Playing as i64;
    /// The reading "phase" after a win.
    #[constant]
    const PHASE_WON: i64 = Phase::Won as i64;
    /// The reading "phase" after a loss.
    #[constant]
    const PHASE_LOST: i64 = Phase::Lost as i64;

    /// Something happened, such as "good", "bad" or "won". Any [AnimationPlayer] under it plays the animation of that name.
    #[signal]
    fn cued(cue: StringName);

    /// Deals a new game.
    #[func]
    pub(super) fn restart(&mut self) {
        self.deal();
    }

    /// Lets time pass, with the keys as they are held now.
    #[func]
    fn advance(&mut self, seconds: f64) {
        if let Some(time) = accepted::<Self, _>("advance", GameTime::from_seconds(seconds)) {
            self.spend(time);
        }
    }

    /// Every reading, by its name.
    #[func]
    fn readings(&self) -> VarDictionary {
        self.playing.shown.iter().map(|(name, _, value)| (name.to_variant(), value.clone())).collect()
    }

    /// The keys that lead to a win from here: wave, witness, shift and steer.
    #[func]
    fn advice(&self) -> VarDictionary {
        let keys = self.bout.guide();
        vdict! { "wave" => keys.wave, "witness" => keys.witness, "shift" => keys.shift, "steer" => narrow(keys.steer) }
    }

    #[func]
    fn set_game(&mut self, game: i64) {
        self.game =
            accepted::<Self, _>("game", constant("game", game, &Kind::ALL)).map_or(self.game, |kind| kind as i64);
    }

    #[func]
    fn set_update_mode(&mut self, mode: i64) {
        self.update_mode =
            accepted::<Self, _>("update_mode", constant("UPDATE", mode, &[0, 1])).unwrap_or(self.update_mode);
    }
}
