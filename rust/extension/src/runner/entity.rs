//! What scripts and the Inspector see of the runner.

use godot::prelude::*;
use wavestone_core::rules::Valid;
use wavestone_core::runner::{Blocker, Ending, Form, Runner};
use wavestone_core::within;

use super::entity_driving::Scenery;
use super::rules::WaveRules;
use crate::run::{Member, WaveRun};
use crate::skin::WaveSkin;
use crate::support::driver::{Driven, Driver, driven_api};
use crate::support::input::accepted;
use crate::support::seat::Seat;
use crate::support::{narrow, seed_or_fresh, wide};

/// A runner that is a particle, and a wave while a key is held.
///
/// It runs to the right from where you place it, half way between a floor and a ceiling, and meets every piece in the scene: [WaveWall], [WaveBeam] and the rest.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveEntity {
    /// The tuning. Empty means the standard numbers.
    #[export]
    #[var(set)]
    pub(super) rules: Option<Gd<WaveRules>>,
    /// The same seed and the same input give the same run. 0 picks a fresh seed for each run.
    #[export(range = (0.0, 999999.0, 1.0, or_greater, or_less, hide_slider))]
    #[var(set)]
    pub seed: i64,
    /// Reads the keyboard, gamepad and touch. Turn it off to set [member wave_held] and [member steer] yourself.
    #[export]
    #[init(val = true)]
    pub player_controlled: bool,
    /// Pulls the runner back now and then, to keep positions exact on an endless level of your own. Move that level in [signal origin_shifted]. On a [WaveCourse] this always happens.
    #[export]
    pub(super) shifts_origin: bool,
    /// Your art and sound for it, for every piece around it and for the background.
    #[export]
    #[var(set)]
    pub(super) skin: Option<Gd<WaveSkin>>,
    /// The scene that draws it. Empty means the standard look.
    #[export]
    #[var(set)]
    pub(super) look: Option<Gd<PackedScene>>,
    /// Turn this off to draw the runner only with your own child nodes.
    #[export]
    #[var(set)]
    #[init(val = true)]
    pub(super) show_look: bool,
    /// Whether time passes by itself, or only through [method advance].
    #[export(enum = (Auto, Manual))]
    #[var(get, set)]
    update_mode: PhantomVar<i64>,
    /// Whether the wave is held.
    #[var(get, set)]
    wave_held: PhantomVar<bool>,
    /// A wave's steering, from -1 to 1 on each axis: up and down move it, left eases and right presses its speed.
    #[var(get, set)]
    steer: PhantomVar<Vector2>,
    /// What it is, as a FORM_ constant.
    #[var(get, no_set)]
    form: PhantomVar<i64>,
    /// Its energy. Zero ends the run.
    #[var(get, no_set)]
    energy: PhantomVar<f64>,
    /// Its energy as a share of the most, from 0 to 1.
    #[var(get, no_set)]
    energy_ratio: PhantomVar<f64>,
    /// The amplitude that it has as a wave, in pixels.
    #[var(get, no_set)]
    amplitude: PhantomVar<f64>,
    /// Pixels from the start.
    #[var(get, no_set)]
    distance: PhantomVar<f64>,
    /// Seconds survived, which is the score.
    #[var(get, no_set)]
    survival_time: PhantomVar<f64>,
    /// Whether the run goes on.
    #[var(get, no_set)]
    alive: PhantomVar<bool>,
    /// Whether it is in fragments.
    #[var(get, no_set)]
    is_divided: PhantomVar<bool>,
    /// Why the run ended, as an END_ constant.
    #[var(get, no_set)]
    end_reason: PhantomVar<i64>,
    /// The seed of this run. Set [member seed] to it for the same collapses, and in a ghost run the same course.
    #[var(get, no_set)]
    run_seed: PhantomVar<i64>,
    #[init(val = Driver::new(Seat::alone(Runner::new(Valid::default(), seed_or_fresh(0)))))]
    pub(super) driver: Driver<Runner>,
    pub(super) scenery: Scenery,
    base: Base<Node2D>,
}

driven_api!(WaveRules,
impl WaveEntity {
    /// Steers, passes walls and drains.
    #[constant]
    const FORM_WAVE: i64 = Form::Wave as i64;
    /// The middling particle.
    #[constant]
    const FORM_STONE: i64 = Form::Stone as i64;
    /// Fast, charges fast, and is hit harder.
    #[constant]
    const FORM_LIGHT: i64 = Form::Light as i64;
    /// Slow, charges slowly, and is hit less.
    #[constant]
    const FORM_HEAVY: i64 = Form::Heavy as i64;
    /// A [WaveWall].
    #[constant]
    const BLOCKER_WALL: i64 = Blocker::Wall as i64;
    /// A [WaveAbsorptionWall].
    #[constant]
    const BLOCKER_ABSORPTION: i64 = Blocker::Absorption as i64;
    /// A [WaveMirror].
    #[constant]
    const BLOCKER_MIRROR: i64 = Blocker::Mirror as i64;
    /// The run goes on.
    #[constant]
    const END_NONE: i64 = 0;
    /// Energy reached zero.
    #[constant]
    const END_NO_ENERGY: i64 = 1;
    /// A wave's amplitude was too small for a wall.
    #[constant]
    const END_TOO_WEAK: i64 = 2;
    /// A particle hit a wall without the energy to divide.
    #[constant]
    const END_CANNOT_DIVIDE: i64 = 3;

    /// It took another form, given as a FORM_ constant.
    #[signal]
    fn form_changed(form: i64);
    /// It left a blocker behind cleanly, or just made a mistake at one. The kind is a BLOCKER_ constant.
    #[signal]
    fn blocker_passed(kind: i64, clean: bool);
    /// The particle bounced off a mirror.
    #[signal]
    fn bounced();
    /// The particle broke into fragments.
    #[signal]
    fn divided();
    /// The fragments came together.
    #[signal]
    fn reassembled();
    /// The run ended, for the reason of an END_ constant.
    #[signal]
    fn run_ended(reason: i64);
    /// The runner and its course were moved by this offset. Add it to anything of yours that must keep its place among them.
    #[signal]
    fn origin_shifted(offset: Vector2);

    /// Goes back to the start as Stone, with fresh energy. In a [WaveRun], that whole run starts again.
    #[func]
    fn start_run(&mut self) {
        if self.through_run(WaveRun::start_run).is_none() {
            let seed = seed_or_fresh(self.seed);
            self.act(|runner, events| runner.start_run(seed, events));
        }
    }

    /// Adds energy, or takes it if the amount is negative, for a pickup or hazard of your own.
    #[func]
    fn add_energy(&mut self, amount: f64) {
        let Some(amount) = accepted::<Self, _>("add_energy", within("amount", amount, -10_000.0..=10_000.0)) else { return };
        if self.through_run(|node| node.act(|run, events| run.add_energy(amount, events))).is_none() {
            self.change(|runner, events| runner.add_energy(amount, events));
            // Energy alone moves nothing.
            if !self.driver.events.is_empty() {
                self.flush();
            }
        }
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        self.seed = seed;
        let seed = seed_or_fresh(seed);
        self.part(|runner| runner.reseed(seed));
    }

    #[func]
    fn set_skin(&mut self, skin: Option<Gd<WaveSkin>>) {
        self.skin = skin;
        self.offer_skin();
    }

    #[func]
    fn _wear_skin(&mut self) {
        self.wear_skin();
    }

    #[func]
    fn set_look(&mut self, look: Option<Gd<PackedScene>>) {
        self.look = look;
        self.dress();
    }

    #[func]
    fn set_show_look(&mut self, show: bool) {
        self.show_look = show;
        self.dress();
    }

    #[func]
    fn get_wave_held(&self) -> bool {
        self.driver.seat.read(|runner| runner.control.wave)
    }

    #[func]
    pub(super) fn set_wave_held(&mut self, held: bool) {
        self.part(|runner| runner.control.wave = held);
    }

    #[func]
    fn get_steer(&self) -> Vector2 {
        narrow(self.driver.seat.read(|runner| runner.control.steer()))
    }

    #[func]
    pub(super) fn set_steer(&mut self, steer: Vector2) {
        accepted::<Self, _>("steer", self.part(|runner| runner.control.set_steer(wide(steer))));
    }

    #[func]
    fn get_form(&self) -> i64 {
        self.driver.seat.read(|runner| runner.form()) as i64
    }

    #[func]
    fn get_energy(&self) -> f64 {
        self.driver.seat.read(|runner| runner.energy())
    }

    #[func]
    fn get_energy_ratio(&self) -> f64 {
        self.driver.seat.read(|runner| runner.energy_ratio())
    }

    #[func]
    fn get_amplitude(&self) -> f64 {
        self.driver.seat.read(|runner| runner.amplitude())
    }

    #[func]
    fn get_distance(&self) -> f64 {
        self.driver.seat.read(|runner| runner.distance())
    }

    #[func]
    fn get_survival_time(&self) -> f64 {
        self.driver.seat.read(|runner| runner.survival_time().seconds())
    }

    #[func]
    fn get_alive(&self) -> bool {
        self.driver.seat.read(|runner| runner.is_alive())
    }

    #[func]
    fn get_is_divided(&self) -> bool {
        self.driver.seat.read(|runner| runner.divided_for().is_some())
    }

    #[func]
    fn get_end_reason(&self) -> i64 {
        self.driver.seat.read(|runner| runner.ending()).map_or(Self::END_NONE, Self::end_constant)
    }

    #[func]
    fn get_run_seed(&self) -> i64 {
        self.driver.seat.read(|runner| runner.seed()).cast_signed()
    }

    pub(super) fn end_constant(ending: Ending) -> i64 {
        match ending {
            Ending::NoEnergy => Self::END_NO_ENERGY,
            Ending::TooWeak => Self::END_TOO_WEAK,
            Ending::CannotDivide => Self::END_CANNOT_DIVIDE,
        }
    }
});
