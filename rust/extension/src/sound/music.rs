use godot::classes::audio_server::PlaybackType;
use godot::classes::file_dialog::{Access, FileMode};
use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::classes::{AudioStream, AudioStreamPlayer, FileDialog, Os};
use godot::prelude::*;
use wavestone_core::settings::Setting;

use super::{add_player, ambience};
use crate::profile::Wardrobe;
use crate::run::WaveRun;
use crate::settings;
use crate::support::clock::{self, Stopwatch};
use crate::support::handlers;
use crate::support::nearest::{Link, enlist};
use crate::support::process_always;
use crate::support::words::say;

type Stream = Option<Gd<AudioStream>>;

/// Plays the soundscape of the nearest [WaveRun]'s dimension, or what the player has chosen in its place, and fades from one to the next.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct WavestoneMusic {
    /// What plays where no dimension has a soundscape.
    #[export]
    stream: Stream,
    /// The bus, which is made if the project has none of this name.
    #[export]
    #[init(val = "Music".into())]
    bus: StringName,
    /// The length of a fade from one piece to the next.
    #[export(range = (0.0, 10.0, 0.1, suffix = "s"))]
    #[init(val = 1.5)]
    fade_seconds: f64,
    /// Plays in place of all else while it is set, as in a jukebox. One that ends clears it.
    #[var(usage_flags = [NONE])]
    pub featured: Stream,
    /// The piece that is playing, or fading in.
    #[var(no_set)]
    playing: Stream,
    /// Whether a copy of the player's own audio file is kept.
    #[var(get, no_set)]
    has_own_ambience: PhantomVar<bool>,
    /// The one that plays, and the one that fades out.
    players: Vec<Gd<AudioStreamPlayer>>,
    /// The player's own file, once it has been tried.
    own: Option<Stream>,
    is_picking: bool,
    hushed_until: f64,
    run: Link<WaveRun>,
    wardrobe: Wardrobe<AudioStream>,
    stopwatch: Stopwatch,
    base: Base<Node>,
}

#[godot_api]
impl WavestoneMusic {
    /// The [member featured] piece played to its end.
    #[signal]
    fn featured_ended();
    /// The player's own file was taken, and plays.
    #[signal]
    fn ambience_taken();
    /// The player's own file could not be played or kept. The reason is for the player.
    #[signal]
    fn ambience_refused(reason: GString);

    /// Lets the player pick an audio file, for [method take_ambience].
    #[func]
    fn choose_ambience(&mut self) {
        self.is_picking = Os::singleton().has_feature("web");
        if self.is_picking {
            return ambience::pick_in_browser();
        }
        let mut dialog = FileDialog::new_alloc();
        dialog.set_access(Access::FILESYSTEM);
        dialog.set_file_mode(FileMode::OPEN_FILE);
        dialog.set_use_native_dialog(true);
        dialog.add_filter_ex("*.ogg, *.mp3, *.wav").description(&say("Audio")).done();
        dialog.connect("file_selected", &self.base().callable("take_ambience"));
        for signal in ["file_selected", "canceled"] {
            let close = dialog.callable("queue_free");
            dialog.connect(signal, &if signal == "canceled" { close } else { close.unbind(1) });
        }
        let mut lent = self.base_mut();
        lent.add_child_ex(&dialog).internal(InternalMode::BACK).done();
        dialog.popup_centered_ratio();
    }

    /// Plays an Ogg Vorbis, MP3 or WAV file of up to 32 MiB in place of the soundscapes, and keeps a copy. The setting own_ambience turns it off and on.
    #[func]
    fn take_ambience(&mut self, path: GString) {
        self.take(ambience::read(&path));
    }

    #[func]
    fn get_has_own_ambience(&self) -> bool {
        matches!(self.own, Some(Some(_))) || ambience::is_kept()
    }
}

impl WavestoneMusic {
    /// Falls silent for as long as this is called each frame.
    pub fn hush(&mut self) {
        self.hushed_until = clock::now() + clock::MOMENT;
    }

    fn take(&mut self, bytes: ambience::Outcome<PackedByteArray>) {
        let kept = bytes.and_then(|bytes| {
            self.own = Some(Some(ambience::decode(&bytes)?));
            let _ = settings::set(Setting::own_ambience, 1.0);
            ambience::keep(&bytes)
        });
        match kept {
            Ok(()) => handlers::emit(&mut self.base_mut(), "ambience_taken", &[]),
            Err(reason) => handlers::emit(&mut self.base_mut(), "ambience_refused", vslice![say(reason)]),
        }
    }

    fn wanted(&mut self) -> Stream {
        let this = self.to_gd().upcast();
        self.wardrobe.follow(&this);
        // The next dimension's too, so that it is not synthesised at the portal.
        let [here, _] = [0, 1].map(|portals| {
            let dimension = self.run.nearest(&this)?.bind().dimension_ahead(portals)?;
            self.wardrobe.worn(&format!("soundscape_{}", dimension.bind().id)).or(dimension.bind().soundscape.clone())
        });
        let own = settings::is_on(Setting::own_ambience)
            .then(|| self.own.get_or_insert_with(|| ambience::kept().ok()).clone());
        self.featured
            .clone()
            .or(own.flatten())
            .or(here)
            .or(self.stream.clone())
            .filter(|_| clock::now() >= self.hushed_until)
    }

    fn frame(&mut self) {
        if let Some(picked) = self.is_picking.then(ambience::picked_in_browser).flatten() {
            self.is_picking = false;
            self.take(picked);
        }
        let (wanted, step) = (self.wanted(), (self.stopwatch.lap() / self.fade_seconds.max(0.001)) as f32);
        let is_featured = self.featured.is_some();
        let [first, second] = &mut self.players[..] else { return };
        if wanted != self.playing {
            std::mem::swap(first, second);
            first.set_stream(wanted.as_ref());
            // A piece with a beginning is heard from it.
            first.set_volume_linear(is_featured.into());
            first.set_playing(wanted.is_some());
            self.playing = wanted;
        } else if wanted.is_some() && !first.is_playing() && !first.get_stream_paused() {
            if is_featured {
                self.featured = None;
                return handlers::emit(&mut self.base_mut(), "featured_ended", &[]);
            }
            first.play();
        }
        let (rising, falling) =
            ((first.get_volume_linear() + step).min(1.0), (second.get_volume_linear() - step).max(0.0));
        first.set_volume_linear(rising);
        second.set_volume_linear(falling);
        if falling == 0.0 {
            second.stop();
        }
    }
}

#[godot_api]
impl INode for WavestoneMusic {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::ENTER_TREE => {
                enlist::<Self>(&mut self.base_mut());
                process_always(&mut self.base_mut());
            }
            NodeNotification::READY => {
                let bus = self.bus.clone();
                self.players = ["One", "Other"].map(|name| add_player(&mut self.base_mut(), name, &bus)).into();
                self.players.iter_mut().for_each(|player| player.set_playback_type(PlaybackType::STREAM));
            }
            NodeNotification::INTERNAL_PROCESS => self.frame(),
            _ => {}
        }
    }
}
