//! A copy of a crystal's view that plays any stage or shatter.

use godot::classes::control::{LayoutPreset, SizeFlags};
use godot::classes::notify::ContainerNotification;
use godot::classes::{
    CanvasItem, ColorRect, HBoxContainer, IVBoxContainer, SubViewport, SubViewportContainer, VBoxContainer,
};
use godot::prelude::*;
use wavestone_core::crystal::{Crystal, Tier};
use wavestone_core::{GameTime, Name, Timed};

use super::{is_inspected, rules_of};
use crate::crystal::{CrystalRules, CrystalTracker, CrystalView};
use crate::editor::ADDON;
use crate::editor::widgets::{button, child, label, scaled};
use crate::support::driver::Driven;
use crate::support::nearest::all_under;
use crate::support::{PREVIEW, living};

const SIZE: Vector2i = Vector2i::new(380, 170);
const NIGHT: Color = Color::from_rgb(0.07, 0.06, 0.16);
/// It plays for so long after a press, and then stands still, so that the editor can rest.
const SECONDS_TO_PLAY: f64 = 3.0;
const MANUAL: i64 = 1;
/// Each row's title, its method, and its buttons with their tooltips.
type Row = (&'static str, &'static str, &'static [(&'static str, &'static str)]);
const ROWS: [Row; 3] = [
    ("Stage", "_grow", &[("Shard", "Shows it grown."), ("Gem", "Shows it grown."), ("Prism", "Shows it grown.")]),
    (
        "Play",
        "_play",
        &[("Hit", "Two quick presses chain."), ("Miss", "Cracks it."), ("Shield", "A miss on a new symbol.")],
    ),
    (
        "Shatter",
        "_shatter",
        &[
            ("1st", "This stage's first shatter in a run."),
            ("2nd", "Its second."),
            ("3rd", "Its third."),
            ("4th", "A Prism's fourth is LEGENDARY."),
        ],
    ),
];

#[derive(GodotClass)]
#[class(init, tool, internal, base = VBoxContainer)]
pub struct WavestoneCrystalPreview {
    subject: Option<Gd<Object>>,
    viewport: Option<Gd<SubViewport>>,
    copy: Option<(Gd<CrystalTracker>, Gd<CrystalView>)>,
    #[init(val = Tier::Gem)]
    tier: Tier,
    seconds_left: f64,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl WavestoneCrystalPreview {
    pub fn of(object: &Gd<Object>) -> Option<Gd<Self>> {
        let is_crystal = ["CrystalView", "CrystalTracker", "CrystalRules"].iter().any(|class| object.is_class(*class));
        (is_crystal && is_inspected(object)).then(|| {
            let mut preview = Self::new_alloc();
            preview.bind_mut().subject = Some(object.clone());
            preview
        })
    }

    #[func]
    fn _grow(&mut self, tier: u8) {
        self.tier = Tier::ALL[usize::from(tier).min(2)];
        self.rehearse(0);
    }

    #[func]
    fn _shatter(&mut self, earlier: u8) {
        self.rehearse(earlier.into());
        self._play(0);
    }

    #[func]
    fn _play(&mut self, event: u8) {
        let Some((tracker, _)) = &mut self.copy else { return };
        tracker.bind_mut().act(|crystal, events| match (event, Name::new("a symbol", &crystal.score().to_string())) {
            (0, _) => crystal.hit("", events),
            (2, Ok(symbol)) if crystal.unlock(&symbol).is_ok() => crystal.miss(&symbol, events),
            _ => crystal.miss("", events),
        });
        self.seconds_left = SECONDS_TO_PLAY;
    }

    /// Makes a fresh copy, one hit short of a shatter that has come so many times before.
    fn rehearse(&mut self, earlier: u32) {
        let (Some(subject), Some(viewport)) = (living(&self.subject), &mut self.viewport) else {
            return;
        };
        if let Some((tracker, view)) = self.copy.take() {
            view.free();
            tracker.free();
        }
        let Some(mut view) = copy_of_view(&subject) else { return };
        let mut tracker = child::<CrystalTracker>(viewport);
        tracker.set("rules", &rules_of::<CrystalRules>(&subject).to_variant());
        tracker.bind_mut().part(|crystal| grow(crystal, self.tier, earlier));
        view.set("tracker", &tracker.get_path().to_variant());
        view.set("update_mode", &MANUAL.to_variant());
        viewport.add_child(&view);
        view.set_anchors_and_offsets_preset(LayoutPreset::FULL_RECT);
        view.show();
        // Past its warm-up, and long enough for every easing to settle.
        (0..8).for_each(|_| _ = view.call("advance", vslice![1.0]));
        self.copy = Some((tracker, view));
    }

    fn build(&mut self) {
        let mut column = self.base_mut();
        let mut frame = child::<SubViewportContainer>(&mut column);
        frame.set_stretch(true);
        frame.set_custom_minimum_size(Vector2::new(0.0, scaled(SIZE.y as f32) * 0.7));
        frame.connect("resized", &column.callable("_fit"));
        let mut viewport = child::<SubViewport>(&mut frame);
        viewport.set_meta(PREVIEW, &true.to_variant());
        viewport.set_size_2d_override_stretch(true);
        let mut ground = child::<ColorRect>(&mut viewport);
        ground.set_color(NIGHT);
        ground.set_anchors_and_offsets_preset(LayoutPreset::FULL_RECT);
        for (title, method, buttons) in ROWS {
            let mut row = child::<HBoxContainer>(&mut column);
            label(&mut row, title).set_custom_minimum_size(Vector2::RIGHT * scaled(58.0));
            for ((text, tooltip), index) in buttons.iter().zip(0..) {
                let pressed = column.callable(method).bind(vslice![index]);
                button(&mut row, text, tooltip, &pressed).set_h_size_flags(SizeFlags::EXPAND_FILL);
            }
        }
        drop(column);
        self.viewport = Some(viewport);
        self.rehearse(0);
        self.base_mut().set_process(true);
    }

    /// However wide the Inspector is, the whole view shows.
    #[func]
    fn _fit(&mut self) {
        let Some(viewport) = &mut self.viewport else { return };
        let size =
            viewport.get_parent().map_or(Vector2::ONE, |frame| frame.get("size").try_to().unwrap_or(Vector2::ONE));
        let size = size.coord_max(Vector2::ONE);
        let zoom = (SIZE.x as f32 / size.x).max(SIZE.y as f32 / size.y);
        viewport.set_size_2d_override((size * zoom).to_vector2i());
    }
}

fn copy_of_view(subject: &Gd<Object>) -> Option<Gd<CrystalView>> {
    let under = subject.clone().try_cast::<Node>().map_or_default(|node| all_under::<CrystalView>(&node));
    let view = match subject.clone().try_cast::<CrystalView>().ok().or(under.into_iter().next()) {
        Some(own) => own.duplicate_node(),
        None => try_load::<PackedScene>(&format!("{ADDON}/crystal/crystal_view.tscn")).ok()?.try_instantiate_as()?,
    };
    // Shared with the scene, they would carry the preview into it.
    for mut item in all_under::<CanvasItem>(&view) {
        let material = item.get_material().map(|material| material.duplicate_resource());
        item.set_material(material.as_ref());
    }
    Some(view)
}

fn grow(crystal: &mut Crystal, tier: Tier, earlier: u32) {
    let pause = GameTime::from_seconds(GameTime::MAX_STEP_SECONDS).unwrap_or_default();
    while !(crystal.growth().0 == tier && crystal.to_next_shatter() == 1 && crystal.shatters(tier) == earlier) {
        crystal.hit("", &mut Vec::new());
        crystal.advance_all(pause, &mut Vec::new());
    }
}

#[godot_api]
impl IVBoxContainer for WavestoneCrystalPreview {
    fn on_notification(&mut self, what: ContainerNotification) {
        match what {
            ContainerNotification::READY => self.build(),
            ContainerNotification::PROCESS if self.seconds_left > 0.0 => {
                let seconds = self.base().get_process_delta_time().min(0.05);
                self.seconds_left -= seconds;
                if let Some((tracker, view)) = &mut self.copy {
                    tracker.call("advance", vslice![seconds]);
                    view.call("advance", vslice![seconds]);
                }
            }
            _ => {}
        }
    }
}
