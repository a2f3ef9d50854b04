//! A line over time, on a ground that is coloured by zone.

use godot::classes::notify::ControlNotification;
use godot::classes::{Control, IControl};
use godot::prelude::*;
use wavestone_core::director::Zone;

use super::widgets::{ZONES, colour, scaled};

/// A height from 0 to 1, the zone then, and any encounter that began.
pub struct Point {
    pub height: f32,
    pub zone: Option<Zone>,
    pub note: String,
    pub is_marked: bool,
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = Control)]
pub struct WavestoneCurve {
    points: Vec<Point>,
    /// How many points fill its width.
    room: usize,
    base: Base<Control>,
}

#[godot_api]
impl WavestoneCurve {
    #[func]
    fn heights(&self) -> PackedFloat32Array {
        self.points.iter().map(|point| point.height).collect()
    }

    pub fn show(&mut self, points: Vec<Point>, room: usize) {
        (self.points, self.room) = (points, room);
        self.base_mut().queue_redraw();
    }

    fn draw(&mut self) {
        let (size, points) = (self.base().get_size(), std::mem::take(&mut self.points));
        let (step, margin) = (size.x / self.room.max(1) as f32, scaled(5.0));
        let place = |(index, point): (usize, &Point)| {
            Vector2::new(step * (index as f32 + 0.5), size.y - margin - (size.y - 2.0 * margin) * point.height)
        };
        let mut canvas = self.base_mut();
        canvas.draw_rect(Rect2::new(Vector2::ZERO, size), colour("dark_color_2"));
        let mut x = 0.0;
        for stretch in points.chunk_by(|a, b| a.zone == b.zone) {
            let width = step * stretch.len() as f32;
            if let Some(zone) = stretch[0].zone {
                canvas
                    .draw_rect(Rect2::from_components(x, 0.0, width, size.y), ZONES[zone as usize].1.with_alpha(0.25));
            }
            x += width;
        }
        if points.len() > 1 {
            let line: PackedVector2Array = points.iter().enumerate().map(place).collect();
            canvas.draw_polyline_ex(&line, colour("font_color")).width(scaled(1.0)).antialiased(true).done();
        }
        for at in points.iter().enumerate().filter(|(_, point)| point.is_marked).map(place) {
            canvas.draw_circle_ex(at, scaled(4.0), ZONES[Zone::Spike as usize].1).antialiased(true).done();
        }
        drop(canvas);
        self.points = points;
    }
}

#[godot_api]
impl IControl for WavestoneCurve {
    fn on_notification(&mut self, what: ControlNotification) {
        if what == ControlNotification::DRAW {
            self.draw();
        }
    }

    fn get_tooltip(&self, at: Vector2) -> GString {
        let index = at.x / self.base().get_size().x * self.room as f32;
        self.points.get(index as usize).map_or_default(|point| GString::from(&point.note))
    }
}
