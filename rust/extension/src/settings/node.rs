use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::crystal::Effects;
use wavestone_core::settings::{Setting, Settings};

use crate::support::handlers;
use crate::support::input::accepted;
use crate::support::words::say;

/// A type that a setting is shown as.
trait Number {
    fn of(number: f64) -> Self;
    fn number(self) -> f64;
}

impl Number for bool {
    fn of(number: f64) -> Self {
        number > 0.0
    }

    fn number(self) -> f64 {
        self.into()
    }
}

impl Number for f64 {
    fn of(number: f64) -> Self {
        number
    }

    fn number(self) -> f64 {
        self
    }
}

impl Number for i64 {
    fn of(number: f64) -> Self {
        number as Self
    }

    fn number(self) -> f64 {
        self as f64
    }
}

macro_rules! settings_node {
    ($($(#[doc = $doc:tt])+ $name:ident: $kind:ident = $default:tt, $most:tt;)+) => {
        pastey::paste! {
            /// The player's settings, for scripts and readouts. Every such node shows the same ones, and a change is saved at once.
            #[derive(GodotClass)]
            #[class(init, base = Node)]
            pub struct WavestoneSettings {
                $(
                    $(#[doc = $doc])+
                    #[var(get = [<get_ $name>], set = [<set_ $name>], usage_flags = [NONE])]
                    $name: PhantomVar<$kind>,
                )+
                /// Whether motion is reduced, by the player's choice or by the system's or browser's.
                #[var(get, no_set)]
                motion_reduced: PhantomVar<bool>,
                /// Why the settings could not be read or saved. Empty if all is well.
                #[var(get, no_set)]
                problem: PhantomVar<GString>,
                changes_seen: u64,
                base: Base<Node>,
            }

            #[godot_api]
            impl WavestoneSettings {
                /// Every effect.
                #[constant]
                const EFFECTS_FULL: i64 = Effects::Full as i64;
                /// Half the particles, and of the screen's effects only the glow at its edge.
                #[constant]
                const EFFECTS_REDUCED: i64 = Effects::Reduced as i64;
                /// Fades and text only.
                #[constant]
                const EFFECTS_OFF: i64 = Effects::Off as i64;
                /// Motion is reduced if the system or browser asks for that.
                #[constant]
                const MOTION_SYSTEM: i64 = super::MOTION_SYSTEM;
                /// Motion is reduced.
                #[constant]
                const MOTION_REDUCED: i64 = super::MOTION_REDUCED;
                /// Motion is not reduced.
                #[constant]
                const MOTION_FULL: i64 = 2;

                /// A setting changed, here or anywhere else.
                #[signal]
                fn changed();

                /// Puts every key and button back to its default.
                #[func]
                fn reset_bindings(&mut self) {
                    super::edit(|settings| (settings.keys, settings.buttons) = Default::default());
                    self.follow();
                }

                /// Puts every setting, key and button back to its default.
                #[func]
                fn reset(&mut self) {
                    super::edit(|settings| *settings = Settings::default());
                    self.follow();
                }

                $(
                    #[func]
                    fn [<get_ $name>](&self) -> $kind {
                        Number::of(super::get(Setting::$name))
                    }

                    #[func]
                    fn [<set_ $name>](&mut self, value: $kind) {
                        accepted::<Self, _>(stringify!($name), super::set(Setting::$name, value.number()));
                        self.follow();
                    }
                )+

                #[func]
                fn get_motion_reduced(&self) -> bool {
                    super::motion_is_reduced()
                }

                #[func]
                fn get_problem(&self) -> GString {
                    super::with_store(|store| store.problem.clone()).map_or_default(say)
                }
            }
        }
    };
}
wavestone_core::setting_table!(settings_node);

impl WavestoneSettings {
    fn follow(&mut self) {
        if std::mem::replace(&mut self.changes_seen, super::changes()) != self.changes_seen {
            handlers::emit(&mut self.base_mut(), "changed", &[]);
        }
    }
}

#[godot_api]
impl INode for WavestoneSettings {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE => {
                self.changes_seen = super::changes();
                super::apply();
                crate::support::process_always(&mut self.base_mut());
            }
            NodeNotification::INTERNAL_PROCESS => {
                super::motion_is_reduced();
                self.follow();
            }
            _ => {}
        }
    }
}
