//! Rules Resources, made from the core's rule tables.

use std::sync::atomic::{AtomicU64, Ordering};

static EDITS: AtomicU64 = AtomicU64::new(1);

/// Counts edits to any tuning Resource, nested ones too. A node reads its rules again when this has moved.
pub fn edits() -> u64 {
    EDITS.load(Ordering::Relaxed)
}

pub fn note_edit() {
    EDITS.fetch_add(1, Ordering::Relaxed);
}

/// The type that Godot uses for a rule's type.
macro_rules! godot_number {
    (u32) => {
        i64
    };
    (f64) => {
        f64
    };
}
pub(crate) use godot_number;

/// Makes the Resource for a rule table. Any `fields` and `methods` after the table are added as they stand.
macro_rules! rules_resource {
    ($(#[doc = $about:tt])+ $rules:ident {
        $($([$group:tt])? $(#[doc = $doc:tt])+ $name:ident: $kind:tt = $default:tt, $least:tt, $most:tt, $step:tt $(, $unit:tt)?;)+
    } $(fields { $($extra:tt)* } methods { $($method:tt)* })?) => {
        pastey::paste! {
            $(#[doc = $about])+
            #[derive(GodotClass)]
            #[class(init, tool, base = Resource)]
            pub struct $rules {
                $($($extra)*)?
                $(
                    $(#[doc = $doc])+
                    $(#[export_group(name = $group)])?
                    #[export(range = ($least, $most, $step $(, suffix = $unit)?))]
                    #[var(get = [<get_ $name>], set = [<set_ $name>])]
                    $name: PhantomVar<$crate::support::tuning::godot_number!($kind)>,
                )+
                numbers: Numbers,
                base: Base<Resource>,
            }

            #[godot_api]
            impl $rules {
                $($($method)*)?
                $(
                    #[func]
                    fn [<get_ $name>](&self) -> $crate::support::tuning::godot_number!($kind) {
                        self.numbers.$name.into()
                    }

                    #[func]
                    fn [<set_ $name>](&mut self, value: $crate::support::tuning::godot_number!($kind)) {
                        let checked = wavestone_core::within("the value", value as f64, $least..=$most);
                        if let Some(value) = $crate::support::input::accepted::<Self, _>(stringify!($name), checked) {
                            self.numbers.$name = value as $kind;
                            $crate::support::tuning::note_edit();
                            self.base_mut().emit_changed();
                        }
                    }
                )+
            }

            impl $rules {
                /// The checked numbers of a node's `rules`, which are the defaults when it is empty.
                pub fn numbers(
                    rules: Option<&Gd<Self>>,
                ) -> Result<wavestone_core::rules::Valid<Numbers>, wavestone_core::Refusal> {
                    wavestone_core::rules::Valid::new(rules.map_or_default(|rules| rules.bind().numbers.clone()))
                }
            }
        }
    };
}
pub(crate) use rules_resource;
