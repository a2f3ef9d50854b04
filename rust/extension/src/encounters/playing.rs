//! How an encounter's game spends its frames, and works its scene.

use godot::classes::audio_server::PlaybackType;
use godot::classes::notify::ControlNotification;
use godot::classes::{AnimationPlayer, AudioServer, AudioStreamPlayer, IControl};
use godot::prelude::*;
use wavestone_core::encounters::{Bout, Help, Kind, Phase, Reading, Terms};
use wavestone_core::profile::{Deed, Effect};
use wavestone_core::run::{Boost, Run};
use wavestone_core::{GameTime, Timed};

use super::BossGame;
use super::rules::BossGameRules;
use super::soundtrack::Soundtrack;
use super::stage::BossStage;
use crate::haptics::WavestoneHaptics;
use crate::hints::HintPuzzle;
use crate::profile::{self, WavestoneProfile};
use crate::run::WaveRun;
use crate::runner::actions;
use crate::settings;
use crate::sound::{WavestoneMusic, add_player, is_playable};
use crate::support::driver::warnings;
use crate::support::input::accepted;
use crate::support::nearest::{Link, all_under, nearest};
use crate::support::uniforms::Uniforms;
use crate::support::words::say;
use crate::support::{ancestor, living, narrow, seed_or_fresh};
use crate::support::{handlers, in_editor, needs};

/// Run alone, it can be played again after this long.
const SECONDS_TO_RESTART: f64 = 1.5;
const MUSIC_FADE_SECONDS: f64 = 3.0;
const CLOCK_WRAP_SECONDS: f64 = 3600.0;
/// One more than the player's talks as of the first meeting or the last blow, so that a talk since then is seen.
const TALKS_AT_LAST_BLOW: &str = "talks_at_last_blow";

#[derive(Default)]
pub struct Playing {
    /// Each reading as the core gave it, and as Godot has it.
    pub shown: Vec<(&'static str, Reading, Variant)>,
    uniforms: Uniforms,
    run: Link<WaveRun>,
    soundtrack: Option<Soundtrack>,
    music: Option<Gd<AudioStreamPlayer>>,
    latency: f64,
    clock: f64,
    /// Whether a win counts, and whether the Meta-Guardian waits for a talk.
    earns: bool,
    needs_talk: bool,
}

impl BossGame {
    pub(super) fn deal(&mut self) {
        let (kind, terms) = (self.kind(), self.terms());
        self.bout = Bout::new(kind, &terms);
        let stage = ancestor::<BossStage>(&self.base());
        self.playing.earns = stage.is_some() && self.puzzle().is_some_and(|puzzle| !puzzle.bind().is_practice);
        self.playing.needs_talk = kind == Kind::MetaGuardian
            && self.playing.earns
            && self.profile().is_some()
            && stage.is_some_and(|stage| stage.has_connections("leave_requested"));
        if self.playing.needs_talk && self.tally(TALKS_AT_LAST_BLOW) == 0.0 {
            self.mark_talks();
        }
        let soundtrack = self.bout.soundtrack().map(|score| Soundtrack::new(&mut self.base_mut(), &score));
        self.playing.soundtrack = soundtrack;
        self.paint();
    }

    pub(super) fn spend(&mut self, mut time: GameTime) {
        if self.playing.needs_talk && self.tally("talks") >= self.tally(TALKS_AT_LAST_BLOW) {
            self.bout.release();
        }
        self.bout.help = self.help();
        let keys = actions::read_keys();
        while time > GameTime::ZERO {
            // The guide is asked at every tick.
            let (mut step, mut cues) = (if self.autopilot { time.min(GameTime::TICK) } else { time }, Vec::new());
            time -= step;
            self.bout.keys = if self.autopilot { self.bout.guide() } else { keys };
            self.bout.advance(&mut step, &mut cues);
            time += step;
            cues.into_iter().for_each(|cue| self.cue(cue));
        }
        self.paint();
    }

    pub(super) fn give_up(&mut self) {
        let mut cues = Vec::new();
        self.bout.give_up(&mut cues);
        self.paint();
        cues.into_iter().for_each(|cue| self.cue(cue));
    }

    fn frame(&mut self) {
        let delta = self.base().get_process_delta_time();
        let is_over = matches!(self.bout.phase(), Phase::Won | Phase::Lost);
        let is_alone = ancestor::<BossStage>(&self.base()).is_none();
        if is_over && is_alone && self.bout.seconds() > SECONDS_TO_RESTART && actions::read_keys().wave {
            self.restart();
        }
        self.playing.clock =
            (self.playing.clock + delta * f64::from(!settings::motion_is_reduced())) % CLOCK_WRAP_SECONDS;
        self.take_over_senses(!is_over);
        self.keep_silence();
        if self.update_mode != Self::UPDATE_MANUAL {
            let (factor, played, latency) = (self.bout.time_factor(), self.bout.seconds(), self.playing.latency);
            let by_ear =
                self.playing.soundtrack.as_mut().filter(|track| track.player.is_instance_valid()).and_then(|track| {
                    track.player.set_pitch_scale(factor as f32);
                    track.lead(played, latency)
                });
            self.spend(GameTime::from_seconds(by_ear.unwrap_or(delta * factor)).unwrap_or_default());
        }
    }

    fn cue(&mut self, cue: &'static str) {
        let name = StringName::from(cue);
        if let Some(sound) =
            self.cue_sounds.get(&name).flatten().filter(|sound| is_playable(sound) && self.base().is_inside_tree())
        {
            let mut player = add_player(&mut self.base_mut(), cue, &"Effects".into());
            player.set_stream(&sound);
            player.play();
        }
        if let Some(mut haptics) = nearest::<WavestoneHaptics>(&self.to_gd().upcast()) {
            haptics.bind_mut().play(self.cue_rumbles.get(&name).flatten());
        }
        match cue {
            "begin" | "won" | "lost" => self.start_or_stop_soundtrack(cue == "begin"),
            "attack" if self.playing.needs_talk => self.mark_talks(),
            "leave" if !self.playing.needs_talk => self.bout.release(),
            _ => {}
        }
        if cue == "won" && self.playing.earns && !self.autopilot {
            let (this, deeds) = (self.to_gd().upcast(), self.bout.deeds());
            let _lent = self.base_mut();
            profile::tell_nearest(&this, deeds);
        }
        let puzzle = self.puzzle().filter(|_| !self.autopilot || !self.playing.earns);
        let stage = ancestor::<BossStage>(&self.base()).filter(|_| self.playing.needs_talk);
        let mut lent = self.base_mut();
        for mut player in all_under::<AnimationPlayer>(&lent).into_iter().filter(|player| player.has_animation(&name)) {
            player.stop();
            player.play_ex().name(&name).done();
        }
        handlers::emit(&mut lent, "cued", vslice![name]);
        match (cue, puzzle.filter(Gd::is_instance_valid), stage) {
            ("won", Some(mut puzzle), _) => puzzle.bind_mut().solve(),
            ("lost", Some(mut puzzle), _) => puzzle.bind_mut().fail(),
            ("leave", _, Some(mut stage)) => handlers::emit(&mut stage, "leave_requested", &[]),
            _ => {}
        }
    }

    fn paint(&mut self) {
        let mut readings = self.bout.readings();
        let size = self.base().get_size();
        let extra = [("clock", self.playing.clock), ("motion", f64::from(!settings::motion_is_reduced()))];
        readings.extend(extra.map(|(name, number)| (name, Reading::Number(number))));
        let Playing { shown, uniforms, .. } = &mut self.playing;
        uniforms.set("view_size", size);
        for (index, (name, reading)) in readings.into_iter().enumerate() {
            if shown.get(index).is_none_or(|old| old.0 != name || old.1 != reading) {
                let value = variant(&reading);
                if !matches!(reading, Reading::Text(_)) {
                    uniforms.set(name, value.clone());
                }
                shown.splice(index..shown.len().min(index + 1), [(name, reading, value)]);
            }
        }
    }

    fn start_or_stop_soundtrack(&mut self, starts: bool) {
        if let Some(track) = self
            .playing
            .soundtrack
            .as_mut()
            .filter(|track| track.player.is_instance_valid() && track.player.is_inside_tree())
        {
            track.player.set_playing(starts);
            let asked = || AudioServer::singleton().get_output_latency();
            self.playing.latency = if self.output_latency >= 0.0 { self.output_latency } else { asked() };
        }
    }

    fn keep_silence(&mut self) {
        let Some(mut music) = living(&self.playing.music).filter(|_| self.silent_seconds > 0.0) else { return };
        match self.bout.phase() {
            Phase::Introduction => music.set_volume_linear(0.0),
            Phase::Playing => {
                let faded_in = (self.bout.seconds() - self.silent_seconds) / MUSIC_FADE_SECONDS;
                music.set_volume_linear(faded_in.clamp(0.0, 1.0) as f32);
            }
            Phase::Won | Phase::Lost => {}
        }
    }

    /// For this frame, its own music and rumble take the place of the game's.
    fn take_over_senses(&mut self, is_played: bool) {
        let this = self.to_gd().upcast();
        if let Some(mut music) = nearest::<WavestoneMusic>(&this) {
            music.bind_mut().hush();
        }
        if let Some(mut haptics) = nearest::<WavestoneHaptics>(&this) {
            haptics.bind_mut().hold_briefly(self.rumble.clone().filter(|_| is_played));
        }
    }

    fn kind(&self) -> Kind {
        Kind::ALL[self.game as usize]
    }

    fn puzzle(&self) -> Option<Gd<HintPuzzle>> {
        all_under(&self.base()).into_iter().next()
    }

    fn profile(&self) -> Option<Gd<WavestoneProfile>> {
        nearest(&self.to_gd().upcast())
    }

    fn tally(&self, deed: &str) -> f64 {
        self.profile().map_or(0.0, |profile| profile.bind().read(|profile| profile.tally(deed)))
    }

    fn strength(&self, effect: Effect) -> f64 {
        self.profile().map_or(0.0, |profile| profile.bind().read(|profile| profile.strength(effect)))
    }

    fn mark_talks(&mut self) {
        let (this, mark) = (self.to_gd().upcast(), Deed::best(TALKS_AT_LAST_BLOW, self.tally("talks") + 1.0));
        let _lent = self.base_mut();
        profile::tell_nearest(&this, vec![mark]);
    }

    fn terms(&self) -> Terms {
        let staged = self.puzzle().filter(|_| ancestor::<BossStage>(&self.base()).is_some());
        Terms {
            rules: accepted::<Self, _>("rules", BossGameRules::numbers(self.rules.as_ref())).unwrap_or_default(),
            seed: seed_or_fresh(self.seed),
            difficulty: staged.map_or(self.difficulty, |puzzle| puzzle.bind().get_difficulty()),
            archive_depth: self.strength(Effect::ArchiveDepth) as u32,
            fallacy_detection: self.strength(Effect::FallacyDetection) > 0.0,
        }
    }

    fn help(&mut self) -> Help {
        let boosts = |run: &Run| {
            let is_on = |boost| run.boost_left(boost) > GameTime::ZERO;
            (is_on(Boost::RhythmSync), if is_on(Boost::Insight) { run.rules.insight_factor } else { 1.0 })
        };
        let run = self.playing.run.nearest(&self.to_gd().upcast());
        let (rhythm_sync, insight) = run.map_or((false, 1.0), |run| run.bind().driver.seat.read(boosts));
        Help { rhythm_sync, longer_witness: (1.0 + self.strength(Effect::WitnessTime)) * insight - 1.0 }
    }

    fn set_up(&mut self) {
        actions::ensure();
        let uniforms = Uniforms::under(&self.base());
        self.playing.uniforms = uniforms;
        let music = self.music.clone();
        let mut player = add_player(&mut self.base_mut(), "Music", &"Music".into());
        player.set_playback_type(PlaybackType::STREAM);
        player.set_stream(music.as_ref());
        player.set_playing(music.is_some());
        self.playing.music = Some(player);
        self.base_mut().set_process_internal(true);
        self.deal();
        self.keep_silence();
    }
}

fn variant(reading: &Reading) -> Variant {
    match reading {
        Reading::Number(number) => number.to_variant(),
        Reading::Point(point) => narrow(*point).to_variant(),
        Reading::Rows(rows) => rows
            .iter()
            .map(|row| Vector4::from_array(row.map(|part| part as f32)))
            .collect::<PackedVector4Array>()
            .to_variant(),
        Reading::Text(text) => say(text).to_variant(),
    }
}

#[godot_api]
impl IControl for BossGame {
    fn on_notification(&mut self, what: ControlNotification) {
        handlers::outlive(self, what);
        if in_editor() {
            return;
        }
        match what {
            // Before its puzzle begins: a deeper shelf pays more.
            ControlNotification::ENTER_TREE if self.kind() == Kind::FallacyPuzzle => {
                let depth = self.strength(Effect::ArchiveDepth).min(2.0) as i64;
                self.puzzle().iter_mut().for_each(|puzzle| puzzle.bind_mut().grade = depth);
            }
            ControlNotification::READY => self.set_up(),
            ControlNotification::INTERNAL_PROCESS => self.frame(),
            _ => {}
        }
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        let property = property.to_string();
        self.playing.shown.iter().find(|reading| reading.0 == property).map(|reading| reading.2.clone())
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut problems = warnings(BossGameRules::numbers(self.rules.as_ref()));
        problems.extend_array(&needs::listed([needs::parts(
            &self.base(),
            "encounters/paradox_gate.tscn, or another scene there,",
        )]));
        problems
    }
}
