//! The pieces that an artist places. Each is a rectangle centred on its node.

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::runner::{Blocker, MAX_EXTENT, Piece, PieceKind};
use wavestone_core::{DVec2, Refusal, within};

use super::loose;
use crate::support::input::{accepted, constant};
use crate::support::look;

/// A piece's kind and size, before its transform.
#[derive(Clone, Copy)]
pub struct Shape {
    kind: PieceKind,
    size: Vector2,
}

impl Shape {
    /// The piece for the simulation, given the transform from its node to the course.
    pub fn placed_by(self, transform: Transform2D) -> Result<Piece, Refusal> {
        let wide = |vector: Vector2| DVec2::new(vector.x.into(), vector.y.into());
        let (across, down) = (wide(transform.a), wide(transform.b));
        let size = wide(self.size) * DVec2::new(across.length(), down.length());
        Piece::new(self.kind, wide(transform.origin), size, across)
    }
}

/// What all the classes of piece have in common.
pub trait Placeable {
    fn shape(&self) -> Shape;

    /// The scene that draws it, unless it is not drawn.
    fn look_scene(&self) -> Option<Gd<PackedScene>>;

    /// Has it enter the tree without its look, which waits for [`Self::dress`].
    fn postpone_look(&mut self);

    /// Puts its look on, in place of any other.
    fn dress(&mut self);
}

/// Shows and tells that the runner has reached `piece`.
pub fn touch_piece(mut piece: Gd<Node>, as_wave: bool) {
    look::cue(&mut piece, if as_wave { "wave" } else { "particle" });
    piece.emit_signal("touched", vslice![as_wave]);
}

fn built_in_look(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Blocker(Blocker::Wall) => "wall",
        PieceKind::Blocker(Blocker::Absorption) => "absorption_wall",
        PieceKind::Blocker(Blocker::Mirror) => "mirror",
        PieceKind::Water => "water",
        PieceKind::Haze => "haze",
        PieceKind::Beam => "beam",
        PieceKind::Building => "building",
        PieceKind::Plant => "plant",
    }
}

/// A Rust class can extend only an engine class, so the pieces share their members through this.
macro_rules! piece_class {
    ($(#[doc = $about:tt])+ $class:ident, $kind:expr, $width:tt x $height:tt
        $(, fields { $($field:tt)+ } methods { $($method:tt)+ })?) => {
        $(#[doc = $about])+
        #[derive(GodotClass)]
        #[class(init, tool, base = Node2D)]
        pub struct $class {
            $($($field)+)?
            /// Width and height. The node's rotation and scale apply too.
            #[export]
            #[var(set)]
            #[init(val = Vector2::new($width, $height))]
            size: Vector2,
            /// The scene that draws it. Empty means the standard look.
            #[export]
            #[var(set)]
            look: Option<Gd<PackedScene>>,
            /// Turn this off to draw the piece only with your own child nodes.
            #[export]
            #[var(set)]
            #[init(val = true)]
            show_look: bool,
            #[init(val = $kind)]
            kind: PieceKind,
            /// Held so that the next piece of this kind need not load it again.
            worn: Option<Gd<PackedScene>>,
            postponed: bool,
            base: Base<Node2D>,
        }

        #[godot_api]
        impl $class {
            /// The runner reached this piece, for the first time as a wave or as a particle.
            #[signal]
            fn touched(as_wave: bool);

            $($($method)+)?

            #[func]
            fn set_size(&mut self, size: Vector2) {
                let side = |what, side: f32| within(what, side.into(), 0.0..=MAX_EXTENT);
                if accepted::<Self, _>("size", side("the width", size.x).and(side("the height", size.y))).is_some() {
                    self.size = size;
                    look::fit(&mut self.base_mut(), size);
                    loose::changed(self.base().instance_id());
                }
            }

            #[func]
            fn set_look(&mut self, look: Option<Gd<PackedScene>>) {
                self.look = look;
                self.dress();
            }

            #[func]
            fn set_show_look(&mut self, show: bool) {
                self.show_look = show;
                self.dress();
            }
        }

        #[godot_api]
        impl INode2D for $class {
            fn on_notification(&mut self, what: CanvasItemNotification) {
                match what {
                    CanvasItemNotification::ENTER_TREE => {
                        loose::enter(&mut self.base_mut());
                        if !self.postponed && !look::is_worn(&self.base()) {
                            self.dress();
                        }
                    }
                    CanvasItemNotification::EXIT_TREE => loose::exit(self.base().instance_id()),
                    CanvasItemNotification::TRANSFORM_CHANGED | CanvasItemNotification::LOCAL_TRANSFORM_CHANGED => {
                        loose::changed(self.base().instance_id());
                    }
                    _ => {}
                }
            }
        }

        #[godot_dyn]
        impl Placeable for $class {
            fn shape(&self) -> Shape {
                Shape { kind: self.kind, size: self.size }
            }

            fn look_scene(&self) -> Option<Gd<PackedScene>> {
                self.show_look.then(|| look::scene(self.look.as_ref(), built_in_look(self.kind)))?
            }

            fn postpone_look(&mut self) {
                self.postponed = true;
            }

            fn dress(&mut self) {
                if self.base().is_inside_tree() || look::is_worn(&self.base()) {
                    self.worn = self.look_scene();
                    let (scene, size) = (self.worn.clone(), self.size);
                    look::wear(&mut self.base_mut(), scene.as_ref());
                    look::fit(&mut self.base_mut(), size);
                }
            }
        }
    };
}

piece_class! {
    /// A wall. A wave passes if its amplitude suffices for the thickness, and pays by it. A particle divides, at a far higher cost.
    WaveWall, PieceKind::Blocker(Blocker::Wall), 40.0 x 520.0
}

piece_class! {
    /// A wall that drains a wave fast. A particle breaks through cheaply.
    WaveAbsorptionWall, PieceKind::Blocker(Blocker::Absorption), 80.0 x 520.0
}

piece_class! {
    /// A reflection surface. Turn it by up to 45 degrees, and a particle bounces to a new height. A wave crosses and pays for the width.
    WaveMirror, PieceKind::Blocker(Blocker::Mirror), 300.0 x 14.0
}

piece_class! {
    /// Sunlight that charges a particle.
    WaveBeam, PieceKind::Beam, 160.0 x 520.0
}

piece_class! {
    /// A lit building that slowly charges a particle passing before it.
    WaveBuilding, PieceKind::Building, 200.0 x 300.0
}

piece_class! {
    /// A glowing plant that feeds either form, once.
    WavePlant, PieceKind::Plant, 44.0 x 44.0
}

piece_class! {
    /// A zone of water or haze, which changes the runner's speed and a wave's drain.
    WaveMedium, PieceKind::Water, 600.0 x 260.0,
    fields {
        /// Water makes a wave fast and cheap. Haze makes it slow and costly.
        #[export(enum = (Water, Haze))]
        #[var(set)]
        medium: i64,
    }
    methods {
        /// Makes a wave faster than any particle.
        #[constant]
        const MEDIUM_WATER: i64 = 0;
        /// Slows and drains a wave.
        #[constant]
        const MEDIUM_HAZE: i64 = 1;

        #[func]
        fn set_medium(&mut self, medium: i64) {
            let kind = constant("MEDIUM", medium, &[PieceKind::Water, PieceKind::Haze]);
            if let Some(kind) = accepted::<Self, _>("medium", kind) {
                (self.medium, self.kind) = (medium, kind);
                loose::changed(self.base().instance_id());
                self.dress();
            }
        }
    }
}
