use godot::classes::notify::ControlNotification;
use godot::classes::{ILabel, Label};
use godot::prelude::*;

use super::binding::{bound_control, number};

const FORMAT_DECIMAL: i64 = 1;
const FORMAT_CLOCK: i64 = 2;

bound_control! {
    /// A label that shows a property of another node.
    WavestoneReadout: Label, ILabel, (String, GString) {
        /// The text, in which {} stands for the value.
        #[export]
        #[init(val = "{}".into())]
        template: GString,
        /// How a number is written: 12, 12.5, or as a clock, 0:12.5.
        #[export(enum = (Whole, Decimal, Clock))]
        format: i64,
        /// A number is multiplied by this first, to change its unit.
        #[export(range = (0.0, 100.0, 0.0001, or_greater, or_less, hide_slider))]
        #[init(val = 1.0)]
        multiplier: f64,
    }
}

impl WavestoneReadout {
    fn present(&mut self, value: &Variant) {
        let value =
            number(value).map_or_else(|| value.to_string(), |number| written(number * self.multiplier, self.format));
        if self.shown.as_ref().is_none_or(|shown| shown.0 != value || shown.1 != self.template) {
            let text = self.base().tr(&StringName::from(&self.template)).replace("{}", &value);
            self.shown = Some((value, self.template.clone()));
            self.base_mut().set_text(&text);
        }
    }
}

fn written(number: f64, format: i64) -> String {
    match format {
        FORMAT_DECIMAL => ((number * 10.0).round() / 10.0).to_string(),
        FORMAT_CLOCK => {
            let tenths = (number * 10.0) as u64;
            format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
        }
        _ => (number.round() as i64).to_string(),
    }
}
