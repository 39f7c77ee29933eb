//! Shapes as pixels, and PNG.

use std::io::Write;

use gridwalk::{Halt, Stopped, Watch};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::unencodable;
use crate::font;
use crate::geometry::Geometry;
use crate::palette::Colour;
use crate::scene::Scene;
use crate::shape::{Outline, Place, Point, Shape, VEILED, point};

/// A smoothed shape takes about as long to paint as this many pixels of a block.
const SHAPE_WORK: usize = 256;

pub fn png(scene: &Scene, watch: &mut Watch) -> Result<Vec<u8>, Halt> {
    // A map of noise makes a file of up to half a byte a pixel.
    watch.reserve(Canvas::bytes(scene) / 8 * 9)?;
    let mut canvas = Canvas::new(scene, watch)?;
    for track in &scene.tracks {
        track.moments.iter().try_for_each(|moment| canvas.draw_at(track.place, &moment.shapes, watch))?;
    }
    canvas.draw(&scene.front, watch)?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.pixmap.width(), canvas.pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above, so this does as well as trying every filter.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().map_err(unencodable)?;
    let mut stream = writer.stream_writer().map_err(unencodable)?;
    let mut row = Vec::new();
    for pixels in canvas.pixels().chunks(canvas.pixmap.width() as usize) {
        watch.work(pixels.len())?;
        row.clear();
        pixels.iter().for_each(|pixel| row.extend_from_slice(&pixel[..3]));
        stream.write_all(&row).map_err(unencodable)?;
    }
    stream.finish().map_err(unencodable)?;
    writer.finish().map_err(unencodable)?;
    Ok(bytes)
}

#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    whole: Place,
    geometry: Geometry,
    /// Of what is being painted.
    pub opacity: u8,
}

impl Canvas {
    pub fn bytes(scene: &Scene) -> usize {
        let size = scene.size * scene.scale;
        size.x.ceil() as usize * size.y.ceil() as usize * 4
    }

    /// The scene's background.
    pub fn new(scene: &Scene, watch: &mut Watch) -> Result<Canvas, Halt> {
        let size = scene.size * scene.scale;
        let pixmap = Pixmap::new(size.x.ceil() as u32, size.y.ceil() as u32);
        let mut pixmap = pixmap.ok_or_else(|| unencodable("it has too many pixels"))?;
        for pixels in pixmap.data_mut().chunks_mut(1 << 16) {
            watch.work(pixels.len())?;
            pixels.fill(u8::MAX);
        }
        let whole = Place { origin: Point::default(), zoom: scene.scale };
        let mut canvas = Canvas { pixmap, whole, geometry: scene.geometry, opacity: u8::MAX };
        canvas.draw(&scene.back, watch)?;
        Ok(canvas)
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    pub fn draw(&mut self, shapes: &[Shape], watch: &mut Watch) -> Result<(), Stopped> {
        self.paint(self.whole, shapes, watch)
    }

    pub fn draw_at(&mut self, place: Place, shapes: &[Shape], watch: &mut Watch) -> Result<(), Stopped> {
        self.paint(place.within(self.whole), shapes, watch)
    }

    fn paint(&mut self, place: Place, shapes: &[Shape], watch: &mut Watch) -> Result<(), Stopped> {
        let transform = Transform::from_row(place.zoom, 0.0, 0.0, place.zoom, place.origin.x, place.origin.y);
        for shape in shapes {
            watch.work(SHAPE_WORK)?;
            match shape {
                Shape::Fill(outline, colour) => self.fill(path(outline), *colour, transform),
                Shape::Stroke { outline, colour, width, dash } => {
                    let dash = dash.and_then(|period| StrokeDash::new(super::dashes(period).to_vec(), 0.0));
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width: *width, line_cap, line_join, dash, ..Stroke::default() };
                    if let Some(path) = path(outline) {
                        self.pixmap.stroke_path(&path, &ink(*colour, self.opacity), &stroke, transform, None);
                    }
                }
                Shape::Blocks(blocks, colour) => {
                    for block in blocks {
                        watch.work(block.cols as usize * block.rows as usize)?;
                        let geometry = self.geometry;
                        geometry.patches(*block).for_each(|patch| self.patch(place, patch, *colour));
                    }
                }
                Shape::Bars { bars, colour, width } => {
                    bars.iter().try_for_each(|&ends| watch.work(self.bar(place, ends, *width, *colour)))?
                }
                Shape::Text { text, at, size, colour, is_centred } => {
                    let left = at.x - if *is_centred { font::width(text, *size) / 2.0 } else { 0.0 };
                    let mut letters = PathBuilder::new();
                    font::outline(&mut letters, text, left, at.y + size * font::DROP, *size);
                    self.fill(letters.finish(), *colour, transform);
                }
                Shape::Group(inner, shapes) => self.paint(inner.within(place), shapes, watch)?,
                Shape::Veil(shapes) => {
                    let outer = std::mem::replace(&mut self.opacity, (VEILED * 255.0).round() as u8);
                    self.paint(place, shapes, watch)?;
                    self.opacity = outer;
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour, transform: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &ink(colour, self.opacity), FillRule::Winding, transform, None);
        }
    }
}

fn ink(Colour([red, green, blue]): Colour, opacity: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    match outline {
        Outline::Line(points) | Outline::Polygon(points) => {
            let (first, rest) = points.split_first()?;
            path.move_to(first.x, first.y);
            rest.iter().for_each(|next| path.line_to(next.x, next.y));
        }
        Outline::Arc([from, towards, to]) => {
            path.move_to(from.x, from.y);
            path.quad_to(towards.x, towards.y, to.x, to.y);
        }
        Outline::Square { centre, half, corner } if corner >= half => path.push_circle(centre.x, centre.y, *half),
        Outline::Square { centre, half, corner } => {
            let mut along = point(1.0, 0.0);
            path.move_to(centre.x, centre.y - half);
            for _ in 0..4 {
                let tip = *centre + (along - along.right()) * *half;
                let (before, after) = (tip - along * *corner, tip + along.right() * *corner);
                path.line_to(before.x, before.y);
                path.quad_to(tip.x, tip.y, after.x, after.y);
                along = along.right();
            }
        }
    }
    if matches!(outline, Outline::Polygon(_) | Outline::Square { .. }) {
        path.close();
    }
    path.finish()
}
