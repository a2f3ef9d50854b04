//! Smooth lines, gathered into one polygon. Godot makes three polygons of each, and a polygon that is
//! redrawn costs a dozen calls to the graphics driver.

use godot::classes::{CanvasItem, RenderingServer};
use godot::prelude::*;

/// Pixels over which an edge fades out.
const FEATHER: f32 = 1.25;
/// Each point of a line is four corners across it: clear, solid, solid and clear.
const ACROSS: i32 = 4;

#[derive(Default)]
pub struct Strokes {
    corners: Vec<Vector2>,
    colours: Vec<Color>,
    triangles: Vec<i32>,
}

impl Strokes {
    pub fn line(&mut self, points: &[(Vector2, Color)], width: f32) {
        let solid = (width - FEATHER / 2.0).max(width / 2.0) / 2.0;
        for (index, &(at, colour)) in points.iter().enumerate() {
            let (before, after) = (points[index.saturating_sub(1)].0, points.get(index + 1).map_or(at, |next| next.0));
            let across = (after - before).normalized_or_zero().orthogonal();
            let (inner, outer, clear) = (across * solid, across * (solid + FEATHER), colour.with_alpha(0.0));
            let first = self.corners.len() as i32;
            self.corners.extend_from_slice(&[at - outer, at - inner, at + inner, at + outer]);
            self.colours.extend_from_slice(&[clear, colour, colour, clear]);
            if index > 0 {
                for here in first..first + ACROSS - 1 {
                    let back = here - ACROSS;
                    self.triangles.extend_from_slice(&[back, back + 1, here, back + 1, here + 1, here]);
                }
            }
        }
    }

    /// Call it while `canvas` draws.
    pub fn draw(self, canvas: &CanvasItem) {
        if !self.triangles.is_empty() {
            let (triangles, corners, colours) = (self.triangles.into(), self.corners.into(), self.colours.into());
            let item = canvas.get_canvas_item();
            RenderingServer::singleton().canvas_item_add_triangle_array(item, &triangles, &corners, &colours);
        }
    }
}
