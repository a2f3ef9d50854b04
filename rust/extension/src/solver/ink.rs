//! Draws a route: dots while it is a particle, a ripple while it is a wave.

use godot::classes::CanvasItem;
use godot::prelude::*;
use wavestone_core::DVec2;
use wavestone_core::runner::{Body, Form};

use crate::support::narrow;
use crate::support::strokes::Strokes;

const DOT_SPACING: f64 = 22.0;
const RIPPLE_HEIGHT: f64 = 7.0;
const RIPPLE_LENGTH: f64 = 44.0;

/// Draws it once in each ink, which is a colour and a width. Dots and crests keep their places on the
/// course, so that a route drawn anew each frame stands still.
pub fn draw_route(canvas: &CanvasItem, path: &[Body], origin: f64, inks: [(Color, f32); 2]) {
    let on_canvas = |at: DVec2| narrow(at - DVec2::X * origin);
    let mut lines: Vec<Vec<Vector2>> = Vec::new();
    for leg in path.chunk_by(|a, b| (a.form == Form::Wave) == (b.form == Form::Wave)) {
        if leg[0].form == Form::Wave {
            lines.push(leg.iter().map(|body| on_canvas(rippled(body.at))).collect());
        } else {
            lines.extend(leg.windows(2).filter_map(|pair| Some(dash(pair[0].at, pair[1].at)?.map(on_canvas).into())));
        }
    }
    let mut strokes = Strokes::default();
    for (colour, width) in inks {
        lines.iter().for_each(|line| strokes.line(&line.iter().map(|&at| (at, colour)).collect::<Vec<_>>(), width));
    }
    strokes.draw(canvas);
}

fn rippled(at: DVec2) -> DVec2 {
    at + DVec2::Y * RIPPLE_HEIGHT * (at.x / RIPPLE_LENGTH * std::f64::consts::TAU).sin()
}

/// The ends of the dash that starts within this step, if one does.
fn dash(from: DVec2, to: DVec2) -> Option<[DVec2; 2]> {
    let x = (to.x / DOT_SPACING).floor() * DOT_SPACING;
    (x > from.x || (to - from).y.abs() > 2.0 * (to - from).x).then(|| {
        let at = from.lerp(to, ((x - from.x) / (to.x - from.x)).clamp(0.0, 1.0));
        [at, at + (to - from).normalize_or_zero() * 8.0]
    })
}
