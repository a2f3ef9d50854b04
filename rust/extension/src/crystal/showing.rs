//! How a view follows its tracker from frame to frame.

use std::cell::RefCell;

use godot::classes::IControl;
use godot::classes::display_server::AccessibilityLiveMode;
use godot::classes::notify::ControlNotification;
use godot::prelude::*;
use wavestone_core::crystal::{Crystal, Cue, Effects, FlashGate, Shatter, Stagecraft, Taste, Tier};
use wavestone_core::settings::Setting;

use super::CrystalTracker;
use super::audience::Inbox;
use super::rig::Rig;
use super::shake::Shake;
use super::view::CrystalView;
use crate::run::WaveRun;
use crate::settings;
use crate::support::ancestor;
use crate::support::clock::{self, Stopwatch};
use crate::support::nearest::Link;
use crate::support::needs;
use crate::support::words::say;
use crate::support::{freeze, handlers, in_editor, is_edited, process_always};

const WARM_FRAMES: u8 = 3;
/// After the game's own nodes, so that a hit shows in the frame in which it came.
const LATE: i32 = 1000;
const SCREEN_EFFECTS: [&str; 4] = ["edge_glow", "flash", "rainbow", "background_shift"];
/// A Gem that is well on its way.
const HITS_SHOWN_IN_EDITOR: usize = 5;

thread_local! {
    static FLASHES: RefCell<FlashGate> = RefCell::default();
}

#[derive(Default)]
pub struct Showing {
    pub craft: Stagecraft,
    link: Link<CrystalTracker>,
    following: Option<(Gd<CrystalTracker>, Inbox)>,
    /// Shown while there is no tracker.
    stand_in: Crystal,
    /// Gone while it is at work, since its animations may run scripts.
    rig: Option<Rig>,
    warm_frames: u8,
    stopwatch: Stopwatch,
    /// A manual view's own time and limit on flashes.
    manual: (f64, FlashGate),
    shake: Shake,
}

impl Showing {
    pub fn read<R>(&self, look: impl FnOnce(&Crystal) -> R) -> R {
        match self.following.as_ref().filter(|(tracker, _)| tracker.is_instance_valid()) {
            Some((tracker, _)) => tracker.bind().driver.seat.read(look),
            None => look(&self.stand_in),
        }
    }

    /// A bonus that has not been heard of yet is held back too, or the score would show it for a frame.
    pub fn score(&self, crystal: &Crystal) -> u64 {
        let unheard =
            self.following.as_ref().map_or(0, |(_, inbox)| inbox.borrow().iter().map(|event| event.bonus()).sum());
        self.craft.score(crystal).saturating_sub(unheard)
    }

    fn with_craft(&mut self, act: impl FnOnce(&mut Stagecraft, &Crystal)) {
        let mut craft = std::mem::take(&mut self.craft);
        self.read(|crystal| act(&mut craft, crystal));
        self.craft = craft;
    }

    fn follow(&mut self, view: &Gd<Node>, path: &NodePath) {
        let tracker = self.link.get(view, path).filter(|_| !is_edited(view));
        if tracker.as_ref().map(Gd::instance_id) != self.following.as_ref().map(|(old, _)| old.instance_id_unchecked())
        {
            self.following = tracker.map(|mut tracker| (tracker.clone(), tracker.bind_mut().audience.join()));
            self.with_craft(Stagecraft::start_over);
        }
    }

    fn step(&mut self, seconds: f64, is_manual: bool) -> f64 {
        let mut own = std::mem::take(&mut self.manual);
        own.0 += seconds;
        let now = if is_manual { own.0 } else { clock::now() };
        let mut admit = |major| match is_manual {
            true => own.1.admit(now, major),
            false => FLASHES.with_borrow_mut(|gate| gate.admit(now, major)),
        };
        let inbox = self.following.as_ref().map(|(_, inbox)| inbox.clone());
        self.with_craft(|craft, crystal| {
            craft.advance(seconds);
            while let Some(event) = inbox.as_ref().and_then(|inbox| inbox.borrow_mut().pop_front()) {
                craft.hear(&event, crystal, &mut admit);
            }
            craft.follow(seconds, crystal);
        });
        self.manual = own;
        now
    }
}

impl CrystalView {
    pub(super) fn frame(&mut self, seconds: f64) {
        let Some(mut rig) = self.showing.rig.take() else { return };
        freeze::thaw();
        let is_manual = self.update_mode == Self::UPDATE_MANUAL;
        self.showing.craft.taste = taste(self.freeze_frames && !is_manual && self.base().is_visible_in_tree());
        self.showing.follow(&self.to_gd().upcast(), &self.tracker);
        let now = self.showing.step(seconds, is_manual);
        let cues = std::mem::take(&mut self.showing.craft.cues);

        if self.showing.warm_frames > 0 {
            let needed = cues.iter().any(|cue| matches!(cue, Cue::Burst(_) | Cue::Crack(_)));
            self.showing.warm_frames = if needed { 0 } else { self.showing.warm_frames - 1 };
            if self.showing.warm_frames == 0 {
                rig.warm(false);
            }
        }
        self.paint(&mut rig, now);
        self.describe(cues.iter().rfind(|cue| !matches!(cue, Cue::Tick | Cue::Miss)));
        self.perform(&mut rig, &cues, seconds);
        self.showing.rig = Some(rig);
    }

    fn paint(&mut self, rig: &mut Rig, now: f64) {
        let craft = &self.showing.craft;
        let mut on_screen = self.showing.warm_frames > 0;
        for (name, value) in self.showing.read(|crystal| craft.readings(crystal)) {
            on_screen |= value > 0.0 && SCREEN_EFFECTS.contains(&name);
            rig.uniforms.set(name, value);
        }
        let (stage, burst) = (craft.shown().0, craft.last_shatter().map_or(Tier::Shard, |shatter| shatter.tier));
        let (texture, rect) = (self.texture_of(stage), self.base().get_global_rect());
        rig.uniforms.set("tint", self.color_of(stage));
        rig.uniforms.set("burst_tint", self.color_of(burst));
        rig.uniforms.set("shield_tint", self.shield_color);
        rig.uniforms.set("textured", f64::from(texture.is_some()));
        rig.uniforms.set("stage_texture", texture.map_or_default(|texture| texture.get_rid().to_variant()));
        rig.uniforms.set("view_rect", Vector4::new(rect.position.x, rect.position.y, rect.size.x, rect.size.y));

        let (seen, score, viewport) = (self.base().is_visible_in_tree(), self.show_score, self.base().get_viewport());
        let strength = if seen { craft.shake() } else { 0.0 };
        self.showing.shake.throw(viewport, strength, now);
        let _lent = self.base_mut();
        rig.show(on_screen && seen, score);
    }

    fn perform(&mut self, rig: &mut Rig, cues: &[Cue], seconds: f64) {
        let richness = self.showing.craft.taste.richness();
        let tracker = self.showing.following.as_ref().map(|(tracker, _)| tracker);
        let is_playing = tracker.is_some_and(|tracker| tracker.can_process() && !is_resting(tracker));
        let hum = self.showing.read(|crystal| {
            let streak = if is_playing { crystal.streak() } else { 0 };
            (crystal.rules.hum_level(streak), crystal.rules.hum_volume(streak))
        });
        let mut lent = self.base_mut();
        rig.advance(seconds);
        rig.sounds().for_each(|sounds| sounds.bind_mut().hum_at(hum, seconds));
        for &cue in cues {
            rig.play(cue, richness);
            rig.sounds().for_each(|sounds| sounds.bind_mut().play(cue));
            match cue {
                // Its timer is charged for this frame too.
                Cue::Freeze(length) => freeze::hold(length + seconds.min(length)),
                Cue::Burst(shatter) => handlers::emit(&mut lent, "burst", vslice![shatter.tier as i64, shatter.count]),
                _ => {}
            }
        }
    }

    fn describe(&mut self, cue: Option<&Cue>) {
        let Some(cue) = cue.filter(|_| !in_editor()) else { return };
        let (streak, to_go, stage, grace) = self
            .showing
            .read(|crystal| (crystal.streak(), crystal.to_next_shatter(), crystal.growth().0, crystal.grace()));
        let mut sentences = match *cue {
            Cue::Burst(Shatter { tier, bonus, show, .. }) => {
                let shattered =
                    format!("{tier:?} shattered! +{bonus} points. Crystals this run: {}.", self.get_crystals());
                show.legendary.then(|| "LEGENDARY!".to_owned()).into_iter().chain([shattered]).collect()
            }
            Cue::Crack(lost) => vec![format!("Cracked: {lost} lost.")],
            Cue::Shield => vec![format!("The shield held: {grace} more.")],
            _ => Vec::new(),
        };
        let live = if sentences.is_empty() { AccessibilityLiveMode::OFF } else { AccessibilityLiveMode::POLITE };
        sentences.push(format!("Streak {streak}, {to_go} to the {stage:?}."));
        let description = GString::from(" ").join(&sentences.into_iter().map(say).collect());
        self.description = description.clone();
        let mut control = self.base_mut();
        control.set_accessibility_live(live);
        control.set_accessibility_name(&description);
    }

    fn set_up(&mut self) {
        let mut rig = Rig::of(&self.base_mut());
        if is_edited(&self.base()) {
            (0..HITS_SHOWN_IN_EDITOR).for_each(|_| self.showing.stand_in.hit("", &mut Vec::new()));
        } else {
            process_always(&mut self.base_mut());
            self.base_mut().set_process_priority(LATE);
            rig.warm(true);
            self.showing.warm_frames = WARM_FRAMES + 1;
        }
        self.base_mut().set_process_internal(true);
        self.showing.with_craft(Stagecraft::start_over);
        self.showing.rig = Some(rig);
        self.frame(0.0);
    }
}

/// Whether its run is over, waits to begin, or stands still for an encounter.
fn is_resting(tracker: &Gd<CrystalTracker>) -> bool {
    ancestor::<WaveRun>(tracker).is_some_and(|run| !run.bind().is_moving())
}

fn taste(freeze_frames: bool) -> Taste {
    Taste {
        effects: [Effects::Full, Effects::Reduced, Effects::Off]
            [(settings::get(Setting::crystal_effects) as usize).min(2)],
        reduce_motion: settings::motion_is_reduced(),
        screen_shake: settings::is_on(Setting::screen_shake),
        chain_indicator: settings::is_on(Setting::chain_indicator),
        freeze_frames,
    }
}

#[godot_api]
impl IControl for CrystalView {
    fn on_notification(&mut self, what: ControlNotification) {
        handlers::outlive(self, what);
        match what {
            ControlNotification::READY => self.set_up(),
            // A still picture, so that the editor does not redraw without end.
            ControlNotification::INTERNAL_PROCESS if is_edited(&self.base()) => self.frame(0.0),
            ControlNotification::INTERNAL_PROCESS => {
                let seconds = self.showing.stopwatch.lap();
                if self.update_mode != Self::UPDATE_MANUAL {
                    self.frame(seconds);
                }
            }
            ControlNotification::EXIT_TREE | ControlNotification::PAUSED => {
                self.showing.shake.rest();
                self.showing.link = Link::default();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([
            needs::parts(&self.base(), "crystal/crystal_view.tscn"),
            needs::companion::<CrystalTracker>(&self.base()),
        ])
    }
}
