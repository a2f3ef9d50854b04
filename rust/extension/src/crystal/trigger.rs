use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::Refusal;

use super::CrystalTracker;
use crate::support::driver::warnings;
use crate::support::input::{accepted, constant};
use crate::support::nearest::find;
use crate::support::needs;
use crate::support::{Wire, handlers, in_editor};

/// A parent's signals, by name, since an export may have no 3D classes, and their handlers here.
const SIGNALS: [(&str, &str); 5] = [
    ("pressed", "fire"),
    ("body_entered", "_on_entered"),
    ("area_entered", "_on_entered"),
    ("body_exited", "_on_exited"),
    ("area_exited", "_on_exited"),
];
/// What a coin rests on is not what collects it.
const SCENERY: [&str; 6] = ["StaticBody2D", "TileMapLayer", "TileMap", "StaticBody3D", "GridMap", "CSGShape3D"];

/// Reports a hit or a miss to the nearest [CrystalTracker] when the area or button above it is entered or pressed.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct CrystalTrigger {
    /// What it reports, as a REPORT_ constant.
    #[export(enum = (Hit, Miss))]
    #[var(set)]
    reports: i64,
    /// Only bodies and areas in this group set it off, such as "player". Empty means any but scenery and other triggers.
    #[export]
    group: StringName,
    /// What happens once it has reported, as an AFTER_ constant.
    #[export(enum = (Stay, Disarm, FreeParent))]
    #[var(set)]
    afterwards: i64,
    /// It reports only while it is armed.
    #[export]
    #[init(val = true)]
    armed: bool,
    /// The symbol to report, if your game has several.
    #[export]
    pub(super) symbol: StringName,
    /// Unlocks the symbol as it appears, so that its first encounters have grace.
    #[export]
    introduces_symbol: bool,
    /// The tracker to report to. Empty means the nearest.
    #[export]
    tracker: NodePath,
    /// What has entered and not yet left.
    inside: Vec<Gd<Node>>,
    wire: Wire,
    base: Base<Node>,
}

#[godot_api]
impl CrystalTrigger {
    /// It counts as a success.
    #[constant]
    const REPORT_HIT: i64 = 0;
    /// It counts as a mistake.
    #[constant]
    const REPORT_MISS: i64 = 1;
    /// It reports every time.
    #[constant]
    const AFTER_STAY: i64 = 0;
    /// It reports once, and turns [member armed] off.
    #[constant]
    const AFTER_DISARM: i64 = 1;
    /// It reports once, and frees its parent, as a coin does.
    #[constant]
    const AFTER_FREE_PARENT: i64 = 2;

    /// It reported, for the body or area that entered, or for null.
    #[signal]
    fn triggered(by: Option<Gd<Node>>);

    /// Reports now. Any signal can be connected to this.
    #[func]
    fn fire(&mut self) {
        self.report(None);
    }

    #[func]
    fn set_reports(&mut self, value: i64) {
        self.reports = accepted::<Self, _>("reports", constant("REPORT", value, &[0, 1])).unwrap_or(self.reports);
    }

    #[func]
    fn set_afterwards(&mut self, value: i64) {
        let checked = constant("AFTER", value, &[0, 1, 2]);
        self.afterwards = accepted::<Self, _>("afterwards", checked).unwrap_or(self.afterwards);
    }

    #[func]
    fn _on_entered(&mut self, other: Option<Gd<Node>>) {
        let Some(other) = other.filter(|other| self.is_set_off_by(other)) else { return };
        self.inside.retain(Gd::is_instance_valid);
        // A body and its own hitbox are one visitor.
        let is_known = self.inside.iter().any(|known| known.is_ancestor_of(&other) || other.is_ancestor_of(known));
        self.inside.push(other.clone());
        if !is_known {
            self.report(Some(other));
        }
    }

    #[func]
    fn _on_exited(&mut self, other: Option<Gd<Node>>) {
        self.inside.retain(|known| known.is_instance_valid() && Some(known) != other.as_ref());
    }

    /// Deferred, since a tracker that comes later in the scene is not in the tree yet.
    #[func]
    fn _introduce(&mut self) {
        if self.base().is_inside_tree() {
            self.tell("unlock_symbol");
        }
    }
}

impl CrystalTrigger {
    fn is_set_off_by(&self, other: &Gd<Node>) -> bool {
        if !self.group.is_empty() {
            return other.is_in_group(&self.group);
        }
        let is_own_body = other.is_ancestor_of(&self.to_gd());
        let is_prop = other.get_children().iter_shared().any(|child| child.try_cast::<Self>().is_ok());
        !is_own_body && !is_prop && !SCENERY.into_iter().any(|class| other.is_class(class))
    }

    fn report(&mut self, by: Option<Gd<Node>>) {
        if !self.armed || in_editor() {
            return;
        }
        let (afterwards, parent) = (self.afterwards, self.base().get_parent());
        // Disarmed first, so that a handler cannot make it count twice.
        self.armed = afterwards == Self::AFTER_STAY;
        if !self.tell(if self.reports == Self::REPORT_HIT { "register_hit" } else { "register_miss" }) {
            self.armed = true;
            return;
        }
        let mut lent = self.base_mut();
        handlers::emit(&mut lent, "triggered", vslice![by.filter(Gd::is_instance_valid)]);
        if let Some(mut parent) =
            parent.filter(|parent| afterwards == Self::AFTER_FREE_PARENT && parent.is_instance_valid())
        {
            parent.queue_free();
        }
    }

    /// Calls a method of the tracker with the symbol, if there is a tracker.
    fn tell(&mut self, method: &str) -> bool {
        let missing =
            || Refusal::Conflict("there is no CrystalTracker; add addons/wavestone/crystal/crystal.tscn".into());
        let found = find::<CrystalTracker>(&self.to_gd().upcast(), &self.tracker).ok_or_else(missing);
        let (tracker, symbol) = (accepted::<Self, _>("tracker", found), self.symbol.clone());
        let _lent = self.base_mut();
        tracker.map(|mut tracker| tracker.call(method, vslice![symbol])).is_some()
    }

    fn check_parent(&self) -> Result<(), Refusal> {
        let problem = match self.base().get_parent() {
            Some(parent) if parent.get("contact_monitor") == false.to_variant() => {
                "turn on the parent's contact_monitor, and raise its max_contacts_reported"
            }
            Some(parent) if SIGNALS.iter().any(|(signal, _)| parent.has_signal(*signal)) => return Ok(()),
            _ if !self.base().get_incoming_connections().is_empty() => return Ok(()),
            _ => "put this node under an area, a rigid body or a button, or connect a signal to fire()",
        };
        Err(Refusal::Conflict(problem.to_owned()))
    }
}

#[godot_api]
impl INode for CrystalTrigger {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => {
                let Some(parent) = self.base().get_parent() else { return };
                for (signal, handler) in SIGNALS {
                    self.wire.join(parent.clone(), signal, self.base().callable(handler));
                }
                if self.introduces_symbol && !self.symbol.is_empty() {
                    self.base_mut().call_deferred("_introduce", &[]);
                }
            }
            NodeNotification::EXIT_TREE => {
                self.wire.cut();
                self.inside.clear();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut all = warnings(self.check_parent());
        all.extend_array(&needs::listed([needs::companion::<CrystalTracker>(&self.base())]));
        all
    }
}
