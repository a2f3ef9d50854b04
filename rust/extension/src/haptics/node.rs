use godot::classes::notify::NodeNotification;
use godot::classes::{InputEvent, InputEventJoypadButton, InputEventKey, InputEventScreenTouch};
use godot::prelude::*;
use wavestone_core::director::Director;
use wavestone_core::settings::Setting;

use super::WavestoneRumble;
use super::motors::Motors;
use crate::director::BossDirector;
use crate::profile::Wardrobe;
use crate::run::WaveRun;
use crate::settings;
use crate::support::nearest::{Link, enlist};
use crate::support::{clock, handlers, process_always};

/// Only so many one-off patterns play at once.
const MAX_PLAYING: usize = 8;
/// A run that has not moved for this long is paused, over or waiting.
const STILL_SECONDS: f64 = 0.1;
/// A smaller change of resistance is not signalled.
const RESISTANCE_STEP: f64 = 0.05;

type Pattern = Option<Gd<WavestoneRumble>>;

/// Rumbles the gamepad by the nearest [BossDirector]'s zone and [WaveRun]'s dimension. Connect any signal to [method play] for a pattern of its own.
///
/// A cosmetic in the slot rumble_witness, rumble_scale or rumble_DIMENSION takes that pattern's place, and one in rumble_mode takes the zones'.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct WavestoneHaptics {
    /// Repeats while cruising.
    #[export]
    cruise: Pattern,
    /// Repeats during engagement.
    #[export]
    engagement: Pattern,
    /// Repeats during a spike.
    #[export]
    spike: Pattern,
    /// Repeats while witnessing.
    #[export]
    witness: Pattern,
    /// Plays at each shift of scale.
    #[export]
    scale_shift: Pattern,
    /// Repeats in place of all the others while it is set, in a pause too.
    #[var(usage_flags = [NONE])]
    pub held: Pattern,
    /// What the weak (x) and the strong (y) motor are given now.
    #[var(no_set)]
    motors: Vector2,
    /// How hard an adaptive trigger should push back now, from 0 to 1. Godot cannot set that; pass it to a plugin that can.
    #[var(no_set)]
    trigger_resistance: f64,
    /// Each with the time at which it began.
    playing: Vec<(Gd<WavestoneRumble>, f64)>,
    /// An encounter's pattern, and until when it holds.
    borrowed: (Pattern, f64),
    gamepad: Motors,
    run: Link<WaveRun>,
    director: Link<BossDirector>,
    wardrobe: Wardrobe<WavestoneRumble>,
    /// The run's ticks and scale when they were last looked at, and when it last moved.
    seen: (u64, u8, f64),
    base: Base<Node>,
}

#[godot_api]
impl WavestoneHaptics {
    /// [member trigger_resistance] changed.
    #[signal]
    fn trigger_resistance_changed(resistance: f64);

    /// Plays a pattern once, over whatever else is playing.
    #[func]
    pub fn play(&mut self, pattern: Pattern) {
        self.playing.truncate(MAX_PLAYING - 1);
        self.playing.splice(..0, pattern.map(|pattern| (pattern, clock::now())));
    }
}

impl WavestoneHaptics {
    /// Repeats a pattern, or none, in place of the others for as long as this is called each frame.
    pub fn hold_briefly(&mut self, pattern: Pattern) {
        self.borrowed = (pattern, clock::now() + clock::MOMENT);
    }

    fn frame(&mut self) {
        let (now, this) = (clock::now(), self.to_gd().upcast());
        self.wardrobe.follow(&this);
        let (repeating, beat, resistance) = self.feel(&this, now);
        self.playing.retain(|(pattern, began)| now - began < pattern.bind().seconds());
        let once = self.playing.iter().map(|(pattern, began)| pattern.bind().at(now - began));
        let borrowed = (now < self.borrowed.1).then(|| self.borrowed.0.clone());
        let repeating = self.held.clone().map(Some).or(borrowed).map_or(repeating, |only| vec![only]);
        let again = repeating.into_iter().flatten().map(|pattern| {
            let pattern = pattern.bind();
            pattern.at(beat.filter(|_| pattern.on_beat).unwrap_or(now % pattern.seconds()))
        });
        self.motors = once.chain(again).fold(Vector2::ZERO, Vector2::coord_max) * settings::get(Setting::rumble) as f32;
        self.gamepad.run(self.motors, now);

        let resistance = (resistance / RESISTANCE_STEP).round() * RESISTANCE_STEP;
        if std::mem::replace(&mut self.trigger_resistance, resistance) != resistance {
            handlers::emit(&mut self.base_mut(), "trigger_resistance_changed", vslice![resistance]);
        }
    }

    /// The patterns that repeat now, the seconds since the run's beat, and the trigger's resistance.
    fn feel(&mut self, this: &Gd<Node>, now: f64) -> (Vec<Pattern>, Option<f64>, f64) {
        let director = self.director.nearest(this).filter(|director| director.can_process());
        let zone = director.map(|director| director.bind().driver.seat.read(Director::zone));
        let of_zone = zone.and_then(|zone| [&self.cruise, &self.engagement, &self.spike][zone as usize].clone());
        let of_zone = self.wardrobe.worn("rumble_mode").or(of_zone);
        let Some(node) = self.run.nearest(this) else { return (vec![of_zone], None, 0.0) };
        let (ticks, scale, witnessing, beat, resistance) = node.bind().driver.seat.read(|run| {
            let beat = run.beat_phase() * run.rules.beat_seconds;
            (run.runner.ticks(), run.sight().scale(), run.sight().is_witnessing(), beat, run.trigger_resistance())
        });
        let (last_ticks, last_scale, moved) = self.seen;
        self.seen = (ticks, scale, if ticks > last_ticks { now } else { moved });
        if scale != last_scale && ticks >= last_ticks {
            let pattern = self.wardrobe.worn("rumble_scale").or(self.scale_shift.clone());
            self.play(pattern);
        }
        if ticks == 0 || now - self.seen.2 > STILL_SECONDS {
            return (Vec::new(), None, 0.0);
        }
        let of_dimension = node.bind().get_dimension().and_then(|dimension| {
            self.wardrobe.worn(&format!("rumble_{}", dimension.bind().id)).or(dimension.bind().rumble.clone())
        });
        let of_witness = witnessing.then(|| self.wardrobe.worn("rumble_witness").or(self.witness.clone())).flatten();
        (vec![of_zone, of_dimension, of_witness], Some(beat), resistance)
    }
}

#[godot_api]
impl INode for WavestoneHaptics {
    /// A pad that lies on the desk while someone plays by keys stays still.
    fn input(&mut self, event: Gd<InputEvent>) {
        match_class! { event,
            button @ InputEventJoypadButton => self.gamepad.gamepad = Some(button.get_device()),
            _ @ InputEventKey => self.gamepad.gamepad = None,
            _ @ InputEventScreenTouch => self.gamepad.gamepad = None,
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE => {
                enlist::<Self>(&mut self.base_mut());
                process_always(&mut self.base_mut());
            }
            NodeNotification::INTERNAL_PROCESS => self.frame(),
            _ => {}
        }
    }
}
