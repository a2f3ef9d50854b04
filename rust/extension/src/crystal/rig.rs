//! The parts of a view's scene that the view works: shaders, particles, animations and sounds.

use godot::classes::animation_mixer::AnimationCallbackModeProcess;
use godot::classes::{AnimationPlayer, CanvasItem, CanvasLayer, CpuParticles2D};
use godot::prelude::*;
use wavestone_core::crystal::{Cue, Shatter};

use super::sounds::CrystalSounds;
use crate::support::is_edited;
use crate::support::nearest::all_under;
use crate::support::uniforms::Uniforms;

/// Each tier's particles, as a share of the scene's.
const PARTICLES_BY_TIER: [f64; 3] = [0.4, 0.7, 1.0];
const LINGERING: f64 = 1.6;
/// The lost streak for which the scene's fragments are meant, and the most that counts.
const FRAGMENTS_STAND_FOR: f64 = 10.0;
const MOST_LOST: u32 = 30;

/// Particles, with the amount and lifetime that their scene gives them.
struct Emitter(Gd<CpuParticles2D>, i32, f64);

#[derive(Default)]
pub struct Rig {
    pub uniforms: Uniforms,
    burst: Vec<Emitter>,
    fragments: Vec<Emitter>,
    players: Vec<Gd<AnimationPlayer>>,
    screen: Option<Gd<CanvasLayer>>,
    score: Option<Gd<CanvasItem>>,
    sounds: Vec<Gd<CrystalSounds>>,
}

/// Those that have not been freed.
fn live<T: GodotClass>(all: &mut [Gd<T>]) -> impl Iterator<Item = &mut Gd<T>> {
    all.iter_mut().filter(|one| one.is_instance_valid())
}

impl Rig {
    /// In the editor it has the shaders only, so that no scene is changed by being looked at.
    pub fn of(view: &Node) -> Self {
        let uniforms = Uniforms::under(view);
        if is_edited(view) {
            return Self { uniforms, ..Self::default() };
        }
        let emitters = |name: &str| {
            let all = view.get_node_or_null(name).map_or_default(|group| all_under::<CpuParticles2D>(&group));
            all.iter().map(|one| Emitter(one.clone(), one.get_amount(), one.get_lifetime())).collect()
        };
        let mut players = all_under::<AnimationPlayer>(view);
        live(&mut players).for_each(|player| player.set_callback_mode_process(AnimationCallbackModeProcess::MANUAL));
        Self {
            uniforms,
            burst: emitters("%Burst"),
            fragments: emitters("%Fragments"),
            players,
            screen: view.try_get_node_as("%Screen"),
            score: view.try_get_node_as("%Score"),
            sounds: all_under(view),
        }
    }

    pub fn show(&mut self, screen: bool, score: bool) {
        live(self.screen.as_mut_slice()).for_each(|layer| layer.set_visible(screen));
        live(self.score.as_mut_slice()).for_each(|item| item.set_visible(score));
    }

    pub fn sounds(&mut self) -> impl Iterator<Item = &mut Gd<CrystalSounds>> {
        live(&mut self.sounds)
    }

    /// Draws every particle once, unseen, so that the first shatter compiles no shader.
    pub fn warm(&mut self, on: bool) {
        self.uniforms.set("warming", f64::from(on));
        for emitters in [&mut self.burst, &mut self.fragments] {
            emit(emitters, on.into(), 1.0);
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        live(&mut self.players).filter(|player| player.is_playing()).for_each(|player| player.advance(seconds));
    }

    /// `richness` is the share of particles to show; things move only if there are any.
    pub fn play(&mut self, cue: Cue, richness: f64) {
        let calm = richness == 0.0;
        match cue {
            Cue::Grow(chained) => self.animate(if chained { "chain" } else { "grow" }, calm),
            Cue::Crack(lost) => {
                emit(&mut self.fragments, f64::from(lost.min(MOST_LOST)) / FRAGMENTS_STAND_FOR * richness, 1.0);
                self.animate("crack", calm);
            }
            Cue::Shield => self.animate("shield", calm),
            Cue::Burst(Shatter { tier, show, .. }) => {
                let lifetime = if show.flash { LINGERING } else { 1.0 };
                emit(&mut self.burst, PARTICLES_BY_TIER[tier as usize] * show.particles, lifetime);
                self.animate("shatter", calm);
                if show.legendary {
                    self.animate("legendary", calm);
                }
            }
            Cue::Reset => ["RESET", "reset"].into_iter().for_each(|name| self.animate(name, false)),
            Cue::Miss | Cue::Freeze(_) | Cue::Tick => {}
        }
    }

    fn animate(&mut self, name: &str, calm: bool) {
        let name = StringName::from(&format!("{name}{}", if calm { "_calm" } else { "" }));
        for player in live(&mut self.players).filter(|player| player.has_animation(&name)) {
            player.stop_ex().keep_state(true).done();
            player.play_ex().name(&name).done();
            player.advance(0.0);
        }
    }
}

/// A share of 0 clears the particles.
fn emit(emitters: &mut [Emitter], share: f64, lifetime: f64) {
    for Emitter(particles, amount, seconds) in emitters.iter_mut().filter(|emitter| emitter.0.is_instance_valid()) {
        particles.set_emitting(false);
        particles.set_amount(((f64::from(*amount) * share).round() as i32).max(1));
        if share > 0.0 {
            particles.set_lifetime(*seconds * lifetime);
            particles.restart();
        }
    }
}
