//! A button for each sound that a node or Resource holds.

use godot::classes::{AudioStream, AudioStreamPlayer, HFlowContainer};
use godot::prelude::*;

use crate::crystal::CrystalView;
use crate::editor::widgets::{button, child, icon};
use crate::support::nearest::all_under;

#[derive(GodotClass)]
#[class(init, tool, internal, base = HFlowContainer)]
pub struct WavestoneSoundPreview {
    player: Option<Gd<AudioStreamPlayer>>,
    base: Base<HFlowContainer>,
}

#[godot_api]
impl WavestoneSoundPreview {
    /// Godot itself previews a sound that is inspected alone.
    pub fn of(object: &Gd<Object>) -> Option<Gd<Self>> {
        // A view's sounds are in a child, which its instance keeps out of reach.
        let children = object.clone().try_cast::<CrystalView>().map_or_default(|view| all_under::<Node>(&view));
        let holders = children.into_iter().filter(|node| node.is_class("CrystalSounds")).map(Gd::upcast);
        let sounds: Vec<_> = holders.chain([object.clone()]).flat_map(|holder| sounds_of(&holder)).collect();
        (!sounds.is_empty()).then(|| {
            let mut preview = Self::new_alloc();
            for (title, sound) in sounds {
                let pressed = preview.callable("_toggle").bind(vslice![sound]);
                button(&mut preview, &title, "Plays it, or stops it.", &pressed).set_button_icon(icon("Play").as_ref());
            }
            preview.bind_mut().player = Some(child(&mut preview.clone()));
            preview
        })
    }

    #[func]
    fn _toggle(&mut self, sound: Gd<AudioStream>) {
        let Some(player) = &mut self.player else { return };
        let is_stop = player.is_playing() && player.get_stream().as_ref() == Some(&sound);
        player.set_stream(&sound);
        player.set_playing(!is_stop);
    }
}

fn sounds_of(object: &Gd<Object>) -> Vec<(String, Gd<AudioStream>)> {
    let properties = object.get_property_list();
    let values = properties.iter_shared().flat_map(|property| {
        let name = property.get_or_nil("name").stringify();
        let holds_sounds = property.get_or_nil("hint_string").stringify().contains("AudioStream");
        let value = if holds_sounds { object.get(&StringName::from(&name)) } else { Variant::nil() };
        match value.try_to::<godot::builtin::AnyDictionary>() {
            Ok(by_name) => by_name.iter_shared().map(|(name, sound)| (name.stringify(), sound)).collect(),
            Err(_) => vec![(name, value)],
        }
    });
    values
        .filter_map(|(name, value)| Some((name.trim_suffix("_sound").capitalize().to_string(), value.try_to().ok()?)))
        .collect()
}
