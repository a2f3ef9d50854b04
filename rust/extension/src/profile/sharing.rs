use godot::classes::notify::NodeNotification;
use godot::classes::{AudioStream, AudioStreamWav, DirAccess, Engine, FileAccess, Image, Os, ProjectSettings};
use godot::global::Error;
use godot::prelude::*;

use crate::storage;
use crate::support::handlers;
use crate::support::words::say;

const LONGEST_NAME: usize = 40;

/// Gives the player a file to keep: a download in a browser, and elsewhere a new file in [member folder].
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct WavestoneSharing {
    /// Where files go outside a browser. None is ever replaced.
    #[export(dir)]
    #[init(val = "user://shared".into())]
    folder: GString,
    base: Base<Node>,
}

#[godot_api]
impl WavestoneSharing {
    /// A file was saved. The place is its full path, or in a browser its name.
    #[signal]
    fn saved(place: GString);
    /// A file could not be saved. The reason is for the player.
    #[signal]
    fn failed(reason: GString);

    /// Saves a text as NAME.txt, in UTF-8.
    #[func]
    fn save_text(&mut self, name: GString, text: GString) {
        self.hand_over(&name, "txt", Ok(text.to_utf8_buffer()));
    }

    /// Saves a picture as NAME.png.
    #[func]
    fn save_picture(&mut self, name: GString, picture: Option<Gd<Image>>) {
        let bytes = picture.filter(|picture| !picture.is_empty()).map(|picture| picture.save_png_to_buffer());
        self.hand_over(&name, "png", bytes.ok_or("There is no picture to save."));
    }

    /// Saves a [WavestoneSound], or any other uncompressed [AudioStreamWAV], as NAME.wav.
    #[func]
    fn save_sound(&mut self, name: GString, sound: Option<Gd<AudioStream>>) {
        let scratch =
            Os::singleton().get_temp_dir().path_join(&format!("wavestone-{:x}.wav", crate::support::seed_or_fresh(0)));
        let sound = sound.and_then(|sound| sound.try_cast::<AudioStreamWav>().ok());
        let bytes = sound
            .filter(|sound| sound.clone().save_to_wav(&scratch) == Error::OK)
            .map(|_| FileAccess::get_file_as_bytes(&scratch));
        DirAccess::remove_absolute(&scratch);
        self.hand_over(&name, "wav", bytes.ok_or("This sound cannot be saved as a file."));
    }

    fn hand_over(&mut self, name: &GString, extension: &str, bytes: Result<PackedByteArray, &str>) {
        // Whatever a name holds, it is never a path, and the suffix keeps it from being a device's on Windows.
        let letters =
            name.chars().iter().take(LONGEST_NAME).map(|&letter| if letter.is_alphanumeric() { letter } else { '-' });
        let stem = letters.collect::<String>().trim_matches('-').to_owned();
        let named = |number: u32| format!("{}-{number}.{extension}", if stem.is_empty() { "file" } else { &stem });
        let outcome = bytes.map_err(str::to_owned).and_then(|bytes| {
            if Os::singleton().has_feature("web") {
                let mut bridge =
                    Engine::singleton().get_singleton("JavaScriptBridge").ok_or("The browser takes no downloads.")?;
                bridge.call("download_buffer", vslice![bytes, named(1)]);
                return Ok(GString::from(&named(1)));
            }
            let mut paths = (1..).map(|number| self.folder.path_join(&named(number)));
            let path = paths.find(|path| !FileAccess::file_exists(path)).unwrap_or_default();
            storage::replace(&path, &bytes).map_err(|problem| problem.to_string())?;
            Ok(ProjectSettings::singleton().globalize_path(&path))
        });
        match outcome {
            Ok(place) => handlers::emit(&mut self.base_mut(), "saved", vslice![place]),
            Err(reason) => handlers::emit(&mut self.base_mut(), "failed", vslice![say(reason)]),
        }
    }
}

#[godot_api]
impl INode for WavestoneSharing {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
    }
}
