use godot::classes::notify::ControlNotification;
use godot::classes::{Gradient, IProgressBar, ProgressBar};
use godot::prelude::*;

use super::binding::{bound_control, number};

bound_control! {
    /// A bar that shows a property of another node.
    WavestoneGauge: ProgressBar, IProgressBar, Color {
        /// Tints the bar by how full it is.
        #[export]
        gradient: Option<Gd<Gradient>>,
    }
}

impl WavestoneGauge {
    fn present(&mut self, value: &Variant) {
        let Some(value) = number(value) else { return };
        self.base_mut().set_value(value);
        if let Some(mut gradient) = self.gradient.clone() {
            let tint = gradient.sample(self.base().get_as_ratio() as f32);
            if self.shown.replace(tint) != Some(tint) {
                self.base_mut().set_self_modulate(tint);
            }
        }
    }
}
