//! Finding and reading the property that a control shows.

use godot::prelude::*;

/// Searching the tree is slow, so a source that is not there is looked for only now and then.
const FRAMES_BETWEEN_SEARCHES: u8 = 30;

#[derive(Default)]
pub struct Binding {
    found: Option<Gd<Node>>,
    frames_to_search: u8,
    /// The property's name, as it was given and as Godot looks it up.
    name: (GString, StringName),
    complained: bool,
}

impl Binding {
    /// The value of `property` on `source`, or else on the node of `class` that is nearest to `control`.
    pub fn read(&mut self, control: &Node, source: &NodePath, class: &GString, property: &GString) -> Option<Variant> {
        self.found.take_if(|node| !node.is_instance_valid() || !node.is_inside_tree());
        if self.found.is_none() {
            self.frames_to_search = self.frames_to_search.checked_sub(1).unwrap_or(FRAMES_BETWEEN_SEARCHES);
            if self.frames_to_search == FRAMES_BETWEEN_SEARCHES {
                self.found = if source.is_empty() { nearest(control, class) } else { control.get_node_or_null(source) };
            }
        }
        let node = self.found.as_ref()?;
        if self.name.0 != *property {
            self.name = (property.clone(), property.into());
        }
        let value = node.get(&self.name.1);
        if value.is_nil() && !std::mem::replace(&mut self.complained, true) {
            godot_error!("{}: {} has no property \"{property}\".", control.get_path(), node.get_class());
        }
        Some(value).filter(|value| !value.is_nil())
    }
}

fn nearest(control: &Node, class: &GString) -> Option<Gd<Node>> {
    let mut ancestors = std::iter::successors(control.get_parent(), |node| node.get_parent());
    ancestors.find_map(|node| match class.is_empty() {
        true => None,
        false if node.is_class(class) => Some(node),
        false => node.find_children_ex("*").type_(class).owned(false).done().front(),
    })
}

/// A number, or a bool as 0 or 1.
pub fn number(value: &Variant) -> Option<f64> {
    value.try_to_relaxed::<f64>().ok().filter(|number| number.is_finite())
}

/// Declares a control that shows a property: each frame, its `present` gets the value. That may skip
/// what is already in `shown`, which is forgotten whenever the control must be drawn anew.
macro_rules! bound_control {
    ($(#[doc = $about:tt])+ $class:ident: $base:ident, $interface:ident, $shown:ty { $($field:tt)* }) => {
        $(#[doc = $about])+
        #[derive(GodotClass)]
        #[class(init, tool, base = $base)]
        pub struct $class {
            /// The node to show. Empty means the nearest node of [member source_class].
            #[export]
            source: NodePath,
            /// The class of the node to show, such as WaveEntity.
            #[export]
            source_class: GString,
            /// The property to show, such as energy.
            #[export]
            property: GString,
            $($field)*
            /// Boxed, since it is moved out and back in each frame.
            binding: Option<Box<$crate::hud::binding::Binding>>,
            shown: Option<$shown>,
            base: Base<$base>,
        }

        #[godot_api]
        impl $interface for $class {
            fn on_notification(&mut self, what: ControlNotification) {
                match what {
                    ControlNotification::ENTER_TREE => {
                        let plays = !$crate::support::is_edited(&self.base());
                        self.base_mut().set_process_internal(plays);
                    }
                    ControlNotification::TRANSLATION_CHANGED | ControlNotification::CHILD_ORDER_CHANGED => self.shown = None,
                    ControlNotification::INTERNAL_PROCESS if self.base().is_visible_in_tree() => {
                        let mut binding = self.binding.take().unwrap_or_default();
                        let (source, class, property) = (self.source.clone(), self.source_class.clone(), self.property.clone());
                        // Lent, since the property may be a script's.
                        let value = binding.read(&self.base_mut(), &source, &class, &property);
                        self.binding = Some(binding);
                        if let Some(value) = value {
                            self.present(&value);
                        }
                    }
                    _ => {}
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let is_unset = self.property.is_empty() || (self.source.is_empty() && self.source_class.is_empty());
                let fix = "Set Property, and either Source or Source Class, to say what it shows.";
                $crate::support::needs::listed([$crate::support::needs::when(is_unset, fix)])
            }
        }
    };
}
pub(super) use bound_control;
