//! A character whose written lines are chosen by what the player has done.

use std::collections::HashMap;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::profile::Line;

use super::WavestoneProfile;
use crate::support::handlers;
use crate::support::input::accepted;
use crate::support::nearest::nearest;
use crate::support::needs;

/// Something that a [WavestoneSpeaker] can say, and when.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct WavestoneLine {
    /// What it is about, such as greeting.
    #[export]
    topic: StringName,
    /// The words. {name}, {deed}, {visit.deed} and {deed:minutes} are filled in.
    #[export(multiline)]
    text: GString,
    /// The tally that decides whether it fits. Empty means that it always does.
    #[export]
    deed: StringName,
    /// Whether that tally is of this visit, and not of all play.
    #[export]
    this_visit: bool,
    /// It fits from this tally up.
    #[export(range = (0.0, 1000.0, 0.001, or_greater, hide_slider))]
    #[init(val = 1.0)]
    at_least: f64,
    /// It fits only under this tally, unless this is 0.
    #[export(range = (0.0, 1000.0, 0.001, or_greater, hide_slider))]
    below: f64,
    /// It no longer fits once this deed has been done at all.
    #[export]
    unless: StringName,
}

/// Says written lines, chosen by the nearest [WavestoneProfile]'s tallies.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct WavestoneSpeaker {
    /// Of those that fit, the first that has been said least is chosen. So put the most particular first.
    #[export]
    lines: Array<Option<Gd<WavestoneLine>>>,
    said: HashMap<InstanceId, u32>,
    base: Base<Node>,
}

#[godot_api]
impl WavestoneSpeaker {
    /// It said something. The text is translated, and may hold the player's name: show it as plain text.
    #[signal]
    fn spoke(text: GString);

    /// Whether any line on a topic fits.
    #[func]
    fn can_say(&self, topic: StringName) -> bool {
        self.choose(&topic).is_some()
    }

    /// Says a line on a topic and returns it, or an empty text if none fits. It counts as the deed talked_TOPIC, and unless it is a greeting, as talks.
    #[func]
    fn say(&mut self, topic: StringName) -> GString {
        let Some((line, mut profile)) = self.choose(&topic) else { return GString::new() };
        *self.said.entry(line.instance_id()).or_default() += 1;
        let text = profile.bind().fill_in(line.bind().text.clone());
        let mut lent = self.base_mut();
        profile.call("count", vslice![StringName::from(&format!("talked_{topic}"))]);
        if topic != "greeting" && profile.is_instance_valid() {
            profile.call("count", vslice![StringName::from("talks")]);
        }
        handlers::emit(&mut lent, "spoke", vslice![text]);
        text
    }

    fn choose(&self, topic: &StringName) -> Option<(Gd<WavestoneLine>, Gd<WavestoneProfile>)> {
        let missing = || wavestone_core::Refusal::Conflict("there is no WavestoneProfile in the tree".to_owned());
        let profile =
            accepted::<Self, _>("say", nearest::<WavestoneProfile>(&self.to_gd().upcast()).ok_or_else(missing))?;
        let lines: Vec<_> = self.lines.iter_shared().flatten().filter(|line| line.bind().topic == *topic).collect();
        let terms = lines.iter().map(|line| {
            let (said, line) = (self.said.get(&line.instance_id()).copied().unwrap_or(0), line.bind());
            Line {
                deed: line.deed.to_string(),
                this_visit: line.this_visit,
                at_least: line.at_least,
                below: line.below,
                unless: line.unless.to_string(),
                said,
            }
        });
        let index = profile.bind().read(|profile| profile.choose_line(&terms.collect::<Vec<_>>()))?;
        Some((lines[index].clone(), profile))
    }
}

#[godot_api]
impl INode for WavestoneSpeaker {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([
            needs::when(self.lines.is_empty(), "Add a WavestoneLine to Lines, or it has nothing to say."),
            needs::companion::<WavestoneProfile>(&self.base()),
        ])
    }
}
