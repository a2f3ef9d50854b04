use godot::classes::CanvasItem;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::crystal::Crystal;

use super::CrystalTracker;
use super::trigger::CrystalTrigger;
use crate::settings;
use crate::support::nearest::Link;
use crate::support::{in_editor, needs};

/// The time in which the ready pulse comes and goes most of its way.
const EASE_SECONDS: f64 = 0.08;
const SWELL: f32 = 0.18;

/// Marks any symbol as NEW while it has grace, and pulses while a hit on it would chain. Use badge.tscn.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct CrystalBadge {
    /// The symbol that this badge is on. Empty means that of a [CrystalTrigger] beside it.
    #[export]
    symbol: StringName,
    /// How many of the same symbol the player will meet before this one, so that only the graced ones are marked.
    #[export(range = (0.0, 100.0, 1.0, or_greater))]
    ahead: i64,
    /// Whether this is a symbol that could be hit next.
    #[export]
    #[init(val = true)]
    ready_pulse: bool,
    /// The tracker to follow. Empty means the nearest.
    #[export]
    tracker: NodePath,
    link: Link<CrystalTracker>,
    beside: StringName,
    /// Whether it is marked as new, and the strength of the pulse, as they were last shown.
    shown: Option<(bool, f64)>,
    base: Base<Node2D>,
}

impl CrystalBadge {
    fn frame(&mut self) {
        let symbol = if self.symbol.is_empty() { self.beside.clone() } else { self.symbol.clone() };
        let (left, window) = self.link.get(&self.to_gd().upcast(), &self.tracker).map_or((0, 0.0), |mut tracker| {
            let (grace, window) =
                tracker.bind().driver.seat.read(|crystal| (crystal.grace(), Crystal::chain_window(crystal)));
            (if grace > 0 { tracker.bind_mut().grace_left(symbol) } else { 0 }, window)
        });
        let (last, wanted) = (self.shown.map_or(0.0, |shown| shown.1), f64::from(self.ready_pulse && window > 0.0));
        let step = if wanted == last { 0.0 } else { self.base().get_process_delta_time() / EASE_SECONDS };
        let (is_new, pulse) = (left > self.ahead.max(0), last + (wanted - last).clamp(-step, step));
        if self.shown.replace((is_new, pulse)) == self.shown && pulse == 0.0 && !is_new {
            return;
        }
        let swell = if settings::motion_is_reduced() { 0.0 } else { SWELL * (1.0 - window as f32) };
        let mut badge = self.base_mut();
        badge.set_global_rotation(0.0);
        if let Some(mut tag) = badge.try_get_node_as::<CanvasItem>("%New") {
            tag.set_visible(is_new);
        }
        if let Some(mut ring) = badge.try_get_node_as::<CanvasItem>("%Ready") {
            let tint = ring.get_modulate().with_alpha(pulse as f32);
            ring.set_modulate(tint);
            ring.set_visible(pulse > 0.0);
            ring.set("scale", &Vector2::splat(1.0 + swell).to_variant());
        }
    }
}

#[godot_api]
impl INode2D for CrystalBadge {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if in_editor() {
            return;
        }
        match what {
            CanvasItemNotification::READY => {
                let siblings = self.base().get_parent().map_or_default(|parent| parent.get_children());
                let trigger = siblings.iter_shared().find_map(|node| node.try_cast::<CrystalTrigger>().ok());
                self.beside = trigger.map_or_default(|trigger| trigger.bind().symbol.clone());
                self.base_mut().set_process_internal(true);
                self.frame();
            }
            CanvasItemNotification::INTERNAL_PROCESS => self.frame(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([
            needs::parts(&self.base(), "crystal/badge.tscn"),
            needs::companion::<CrystalTracker>(&self.base()),
        ])
    }
}
