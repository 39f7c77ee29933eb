//! Cells and thin walls come by the million and need no smoothing, so they are written straight into the pixels.

use super::canvas::Canvas;
use crate::geometry::{Patch, half_width};
use crate::palette::Colour;
use crate::shape::{CELL, Place, Point, point};

impl Canvas {
    /// A whole number of pixels thick, so that all are alike. Returns about how many it paints.
    pub(super) fn bar(&mut self, place: Place, ends: [Point; 2], width: f32, colour: Colour) -> usize {
        let thickness = (width * place.zoom).round().max(1.0);
        let (before, after) = ((thickness / 2.0).floor(), (thickness / 2.0).ceil());
        let [from, to] = ends.map(|end| place.apply(end));
        self.rectangle([from - point(before, before), to + point(after, after)], colour);
        ((to - from).length() * thickness) as usize + 1
    }

    pub(super) fn patch(&mut self, place: Place, patch: Patch, colour: Colour) {
        let (hex, centre) = match patch {
            Patch::Box(corners) => return self.rectangle(corners.map(|corner| place.apply(corner)), colour),
            Patch::Hexagon(hex, centre) => (hex, place.apply(centre)),
        };
        let reach = CELL * place.zoom;
        // However small it is, it has a pixel. In a large one that lets light through, that would be a dark speck.
        if self.opacity == u8::MAX || reach < 2.0 {
            self.rectangle([centre - point(0.5, 0.5); 2], colour);
        }
        for y in ((centre.y - reach) as usize..=(centre.y + reach) as usize).map(|y| y as f32) {
            let half = half_width(hex, (y + 0.5 - centre.y).abs() / place.zoom) * place.zoom;
            if (centre.x - half + 0.5) as usize != (centre.x + half + 0.5) as usize {
                self.rectangle([point(centre.x - half, y), point(centre.x + half, y)], colour);
            }
        }
    }

    /// At least one pixel each way.
    fn rectangle(&mut self, corners: [Point; 2], Colour([red, green, blue]): Colour) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let [(left, top), (right, bottom)] = corners.map(|at| ((at.x + 0.5) as usize, (at.y + 0.5) as usize));
        let (colour, opacity) = ([red, green, blue, u8::MAX], u32::from(self.opacity));
        let mix = |old: u8, new: u8| ((u32::from(old) * (255 - opacity) + u32::from(new) * opacity + 127) / 255) as u8;
        let pixels = self.pixmap.data_mut().as_chunks_mut().0;
        for y in top..bottom.max(top + 1).min(height) {
            let run = &mut pixels[y * width..][left.min(width)..right.max(left + 1).min(width)];
            if self.opacity == u8::MAX {
                run.fill(colour);
            } else {
                run.iter_mut().for_each(|pixel| *pixel = std::array::from_fn(|part| mix(pixel[part], colour[part])));
            }
        }
    }
}
