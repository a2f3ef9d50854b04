use godot::classes::notify::ControlNotification;
use godot::classes::{CanvasItem, Control, IControl};
use godot::prelude::*;

use super::binding::{bound_control, number};

bound_control! {
    /// Shows only the child whose index is the value of another node's property, such as a form or a phase.
    WavestoneSwitch: Control, IControl, Option<usize> {}
}

impl WavestoneSwitch {
    fn present(&mut self, value: &Variant) {
        let shown = number(value).map(|index| index as usize);
        if self.shown.replace(shown) == Some(shown) {
            return;
        }
        let lent = self.base_mut();
        for (index, child) in lent.get_children().iter_shared().enumerate() {
            if let Ok(mut child) = child.try_cast::<CanvasItem>() {
                child.set_visible(Some(index) == shown);
            }
        }
    }
}
