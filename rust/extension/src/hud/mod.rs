//! Controls that show a property of another node, so that a HUD needs no script.

mod binding;
mod gauge;
mod readout;
mod switch;
