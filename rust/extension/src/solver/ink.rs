//! Draws a route: dots while it is a particle, a ripple while it is a wave.

use godot::classes::CanvasItem;
use godot::prelude::*;
use wavestone_core::DVec2;
use wavestone_core::runner::{Body, Form};

use crate::support::narrow;

const DOT_SPACING: f64 = 22.0;
const RIPPLE_HEIGHT: f64 = 7.0;
const RIPPLE_LENGTH: f64 = 44.0;

/// Dots and crests keep their places on the course, so that a route drawn anew each frame stands still.
pub fn draw_route(canvas: &mut CanvasItem, path: &[Body], origin: f64, colour: Color, width: f32) {
    let on_canvas = |at: DVec2| narrow(at - DVec2::X * origin);
    for leg in path.chunk_by(|a, b| (a.form == Form::Wave) == (b.form == Form::Wave)).filter(|leg| leg.len() > 1) {
        if leg[0].form == Form::Wave {
            let ripple = |at: DVec2| DVec2::Y * RIPPLE_HEIGHT * (at.x / RIPPLE_LENGTH * std::f64::consts::TAU).sin();
            let points: PackedVector2Array = leg.iter().map(|body| on_canvas(body.at + ripple(body.at))).collect();
            canvas.draw_polyline_ex(&points, colour).width(width).antialiased(true).done();
        } else {
            let mut dashes = PackedVector2Array::new();
            for pair in leg.windows(2) {
                let (from, to) = (pair[0].at, pair[1].at);
                let x = (to.x / DOT_SPACING).floor() * DOT_SPACING;
                if x > from.x || (to - from).y.abs() > 2.0 * (to - from).x {
                    let at = from.lerp(to, ((x - from.x) / (to.x - from.x)).clamp(0.0, 1.0));
                    dashes.extend([at, at + (to - from).normalize_or_zero() * 8.0].map(on_canvas));
                }
            }
            if !dashes.is_empty() {
                canvas.draw_multiline_ex(&dashes, colour).width(width).done();
            }
        }
    }
}
