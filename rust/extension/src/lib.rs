//! Wavestone's Godot classes: thin nodes and Resources over `wavestone_core`.
//!
//! A panic ends a Web game, and gdext panics on a second borrow of a node. So whatever can run a
//! user's script (a signal, a new child, an animation) is called only while every node on the
//! stack has lent itself back through `base_mut()`.

#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![expect(clippy::redundant_field_names, reason = "gdext's derive writes `base: base`")]

mod course;
mod crystal;
mod director;
#[cfg(feature = "editor")]
mod editor;
mod encounters;
mod haptics;
mod hints;
mod hud;
mod profile;
mod run;
mod runner;
mod save;
mod settings;
mod skin;
mod solver;
mod sound;
mod storage;
mod support;

use godot::prelude::*;

struct Wavestone;

#[gdextension]
unsafe impl ExtensionLibrary for Wavestone {
    #[cfg(feature = "editor")]
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::MainLoop {
            editor::informant::listen();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        #[cfg(feature = "editor")]
        if stage == InitStage::MainLoop {
            editor::informant::hang_up();
        }
        if stage == InitStage::Scene {
            settings::close();
            support::clock::close();
            sound::unscript_sounds();
            sound::let_playbacks_end();
        }
    }
}
