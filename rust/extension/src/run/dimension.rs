//! The dimensions that an artist describes.

use godot::classes::AudioStream;
use godot::prelude::*;
use wavestone_core::run::{Dimension, Dimensions, Twist};
use wavestone_core::{Name, Refusal};

use super::WaveRun;
use crate::haptics::WavestoneRumble;
use crate::support::input::constant;

/// A stretch of a [WaveRun] with its own colours, sound, rumble and twist.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct WaveDimension {
    /// Its id, such as lattice. Encounters, deeds and the slots of cosmetics refer to it.
    #[export]
    pub id: StringName,
    /// Its name, for the player.
    #[export]
    title: GString,
    /// Its twist, in a line for the player.
    #[export(multiline)]
    description: GString,
    /// What is different here, as a TWIST_ constant.
    #[export(enum = (Plain, Glimmer, Pulse, Memory, Dark))]
    twist: i64,
    /// The pixels after which its portal comes, at the next gap between chunks.
    #[export(range = (1000.0, 100000.0, 100.0, or_greater, suffix = "px"))]
    #[init(val = 12_000.0)]
    length: f64,
    /// The colours that a [WaveScenery] shows here. A cosmetic in the slot skin_ID takes their place.
    #[export_group(name = "Setting")]
    #[export]
    pub palette: Option<Gd<WavePalette>>,
    /// What a [WavestoneMusic] plays here. A cosmetic in the slot soundscape_ID takes its place.
    #[export]
    pub soundscape: Option<Gd<AudioStream>>,
    /// What [WavestoneHaptics] plays here. A cosmetic in the slot rumble_ID takes its place.
    #[export]
    pub rumble: Option<Gd<WavestoneRumble>>,
    /// A scene with a [HintPuzzle], which a [BossStage] opens once in each visit.
    #[export]
    pub puzzle: Option<Gd<PackedScene>>,
}

#[godot_api]
impl WaveDimension {
    /// Nothing is different.
    #[constant]
    const TWIST_PLAIN: i64 = Twist::Plain as i64;
    /// The secrets of every scale show from near.
    #[constant]
    const TWIST_GLIMMER: i64 = Twist::Glimmer as i64;
    /// A change of form on the beat gives energy back.
    #[constant]
    const TWIST_PULSE: i64 = Twist::Pulse as i64;
    /// What is just ahead fades, and must be remembered.
    #[constant]
    const TWIST_MEMORY: i64 = Twist::Memory as i64;
    /// Only what is near is lit.
    #[constant]
    const TWIST_DARK: i64 = Twist::Dark as i64;

    pub fn checked(all: &Array<Option<Gd<Self>>>) -> Result<Dimensions, Refusal> {
        let checked = all.iter_shared().flatten().map(|one| {
            let one = one.bind();
            let id = Name::new("a dimension's id", &one.id.to_string())?;
            Ok(Dimension { id, twist: constant("TWIST", one.twist, &Twist::ALL)?, length: one.length })
        });
        Dimensions::new(checked.collect::<Result<_, Refusal>>()?)
    }
}

/// Colours for the shaders under a [WaveScenery].
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct WavePalette {
    /// Each colour, by the name of the uniforms that take it.
    #[export]
    pub colors: Dictionary<StringName, Color>,
}

impl WaveRun {
    /// The dimension that the runner is in, or one so many portals on.
    pub fn dimension_ahead(&self, portals: u32) -> Option<Gd<WaveDimension>> {
        let index = self.driver.seat.read(|run| run.dimension_index(portals))?;
        // Untyped, since checking each one's class on the way would cost more than all the rest.
        let all = self.dimensions.clone().upcast_any_array();
        all.iter_shared().filter(|one| !one.is_nil()).nth(index)?.try_to().ok()
    }
}
