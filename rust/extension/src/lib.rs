//! Wavestone's Godot classes.
use godot::prelude::*;

struct Wavestone;

#[gdextension]
unsafe impl ExtensionLibrary for Wavestone {}
