use godot::classes::audio_server::PlaybackType;
use godot::classes::notify::NodeNotification;
use godot::classes::{AudioServer, AudioStream, AudioStreamPlayer, Os};
use godot::prelude::*;
use wavestone_core::crystal::{Cue, Tier};
use wavestone_core::settings::Setting;

use super::view::CrystalView;
use crate::settings;
use crate::sound::{add_player, duck, is_playable};
use crate::support::{handlers, in_editor, needs};

const VOICES: i32 = 4;
/// A major chord, from the first hit up to a Prism.
const HUM_PITCHES: [f32; 5] = [1.0, 1.0, 1.26, 1.5, 2.0];
/// The time in which the hum goes most of the way to a new pitch and volume.
const HUM_GLIDE_SECONDS: f64 = 0.12;
const INAUDIBLE: f32 = 0.001;

/// The sounds of the [CrystalView] above it. Any [AudioStream] can take a sound's place, and an empty one is silent.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct CrystalSounds {
    /// A hit.
    #[export_group(name = "Sounds")]
    #[export]
    hit_sound: Option<Gd<AudioStream>>,
    /// A hit that chained.
    #[export]
    chain_sound: Option<Gd<AudioStream>>,
    /// Rises while the next hit would chain.
    #[export]
    chain_tone: Option<Gd<AudioStream>>,
    /// A miss.
    #[export]
    crack_sound: Option<Gd<AudioStream>>,
    /// A Shard shatters.
    #[export]
    shard_sound: Option<Gd<AudioStream>>,
    /// A Gem shatters.
    #[export]
    gem_sound: Option<Gd<AudioStream>>,
    /// A Prism shatters.
    #[export]
    prism_sound: Option<Gd<AudioStream>>,
    /// Grace absorbs a miss.
    #[export]
    shield_sound: Option<Gd<AudioStream>>,
    /// The score counts up a step.
    #[export]
    tick_sound: Option<Gd<AudioStream>>,
    /// A loop, whose pitch and volume rise with the streak.
    #[export]
    hum: Option<Gd<AudioStream>>,
    /// The bus of all but the hum. It is made if the project has none of this name.
    #[export_group(name = "Mixing")]
    #[export]
    #[init(val = "Crystal".into())]
    bus: StringName,
    /// The hum's bus. Mute it to have no hum.
    #[export]
    #[init(val = "CrystalHum".into())]
    hum_bus: StringName,
    /// The share by which all other sound is turned down during a shatter.
    #[export(range = (0.0, 0.9, 0.01))]
    #[init(val = 0.1)]
    ducking: f64,
    hum_player: Option<Gd<AudioStreamPlayer>>,
    base: Base<Node>,
}

#[godot_api]
impl CrystalSounds {
    /// A sound began, named as its property is. Use it for captions.
    #[signal]
    fn played(sound: StringName);
}

impl CrystalSounds {
    pub(super) fn play(&mut self, cue: Cue) {
        let shatters = settings::is_on(Setting::shatter_sounds);
        match cue {
            Cue::Grow(chained) => {
                self.start(if chained { "chain_sound" } else { "hit_sound" }, 0.0);
                self.start("chain_tone", 0.0);
            }
            Cue::Shield => self.start("shield_sound", 0.0),
            Cue::Miss => {
                self.player("chain_tone").stop();
                self.start("crack_sound", 0.0);
            }
            Cue::Burst(shatter) if shatters => {
                let name = match shatter.tier {
                    Tier::Shard => "shard_sound",
                    Tier::Gem => "gem_sound",
                    Tier::Prism => "prism_sound",
                };
                let share = if self.ducking > 0.0 { self.ducking.min(0.9) } else { 0.0 };
                let made_up =
                    self.stream(name).filter(|_| !in_editor()).map_or(0.0, |stream| duck(share, stream.get_length()));
                self.start(name, made_up);
            }
            Cue::Tick if shatters => self.start("tick_sound", 0.0),
            _ => {}
        }
    }

    /// Glides the hum towards a level and a volume.
    pub(super) fn hum_at(&mut self, (level, volume): (usize, f64), seconds: f64) {
        let Some(player) = self.hum_player.as_mut().filter(|player| player.is_instance_valid()) else { return };
        if !player.is_playing() && (volume == 0.0 || self.hum.is_none() || !player.is_inside_tree()) {
            return;
        }
        let share = 1.0 - (-seconds / HUM_GLIDE_SECONDS).exp() as f32;
        let glided = |from: f32, to: f32| if (to - from).abs() < INAUDIBLE { to } else { from + (to - from) * share };
        let loudness = glided(player.get_volume_linear(), volume as f32);
        let pitch = glided(player.get_pitch_scale(), HUM_PITCHES[level.min(4)]);
        player.set_volume_linear(loudness);
        player.set_pitch_scale(pitch);
        if volume == 0.0 && loudness <= INAUDIBLE {
            player.stop();
        } else if !player.is_playing() || player.get_stream() != self.hum {
            player.set_stream(self.hum.as_ref());
            player.play();
        }
    }

    fn one_shots(&self) -> [(&'static str, &Option<Gd<AudioStream>>); 9] {
        [
            ("hit_sound", &self.hit_sound),
            ("chain_sound", &self.chain_sound),
            ("chain_tone", &self.chain_tone),
            ("crack_sound", &self.crack_sound),
            ("shard_sound", &self.shard_sound),
            ("gem_sound", &self.gem_sound),
            ("prism_sound", &self.prism_sound),
            ("shield_sound", &self.shield_sound),
            ("tick_sound", &self.tick_sound),
        ]
    }

    fn stream(&self, name: &str) -> Option<Gd<AudioStream>> {
        self.one_shots().into_iter().find(|sound| sound.0 == name)?.1.clone().filter(is_playable)
    }

    fn player(&mut self, name: &str) -> Gd<AudioStreamPlayer> {
        let bus = self.bus.clone();
        add_player(&mut self.base_mut(), name, &bus)
    }

    fn start(&mut self, name: &str, volume_db: f32) {
        let Some(stream) = self.stream(name).filter(|_| self.base().is_inside_tree()) else { return };
        let mut player = self.player(name);
        if player.get_stream().as_ref() != Some(&stream) {
            player.set_stream(&stream);
        }
        player.set_volume_db(volume_db);
        player.play();
        handlers::emit(&mut self.base_mut(), "played", vslice![StringName::from(name)]);
    }

    fn set_up(&mut self) {
        for (name, stream) in self.one_shots().map(|(name, _)| (name, self.stream(name))) {
            self.player(name).set_max_polyphony(if name == "chain_tone" { 1 } else { VOICES });
            // Or the browser would decode it in the frame of its first use.
            if let Some(stream) = stream.filter(|stream| Os::singleton().has_feature("web") && stream.can_be_sampled())
            {
                AudioServer::singleton().register_stream_as_sample(&stream);
            }
        }
        let bus = self.hum_bus.clone();
        let mut hum = add_player(&mut self.base_mut(), "hum", &bus);
        // As a sample on Web, a loop has a gap and forgets its pitch.
        hum.set_playback_type(PlaybackType::STREAM);
        hum.set_volume_linear(0.0);
        self.hum_player = Some(hum);
    }
}

#[godot_api]
impl INode for CrystalSounds {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        if what == NodeNotification::READY && !in_editor() {
            self.set_up();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::parent::<CrystalView>(&self.base())])
    }
}
