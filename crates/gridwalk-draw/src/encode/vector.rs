//! SVG.
//!
//! It is written straight into the output, with no crate's tree of elements, so that the limits can stop it part way.

use std::fmt::{self, Display, Formatter};

use gridwalk::{Halt, Watch};
use gridwalk_text::printable;

use super::round;
use crate::font;
use crate::geometry::{Geometry, Patch};
use crate::palette::PAPER;
use crate::scene::Scene;
use crate::shape::{Block, Outline, Place, Point, Shape, VEILED};

pub fn svg(scene: &Scene, watch: &mut Watch) -> Result<Vec<u8>, Halt> {
    super::text(Svg(scene), watch)
}

/// A user's text, for an element or a quoted attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        printable(self.0).chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ => c.fmt(f),
        })
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", round(self.x), round(self.y))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "translate({})", self.origin)?;
        if self.zoom == 1.0 { Ok(()) } else { write!(f, " scale({})", self.zoom) }
    }
}

struct Svg<'a>(&'a Scene);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Svg(scene @ Scene { geometry, .. }) = self;
        let (width, height) = (scene.size.x.ceil(), scene.size.y.ceil());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        write!(f, r#" viewBox="0 0 {width} {height}" role="img""#)?;
        write!(f, r#" font-family="DejaVu Sans,Verdana,sans-serif" text-rendering="geometricPrecision""#)?;
        writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round">"#)?;
        writeln!(f, "<title>{}</title>", Escaped(&scene.heading))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
        write_shapes(f, geometry, &scene.back)?;
        for track in &scene.tracks {
            writeln!(f, r#"<g transform="{}">"#, track.place)?;
            track.moments.iter().try_for_each(|moment| write_shapes(f, geometry, &moment.shapes))?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "<g>")?;
        write_shapes(f, geometry, &scene.front)?;
        writeln!(f, "</g>\n</svg>")
    }
}

fn write_shapes(f: &mut Formatter<'_>, geometry: &Geometry, shapes: &[Shape]) -> fmt::Result {
    shapes.iter().try_for_each(|shape| match shape {
        Shape::Fill(outline, colour) => writeln!(f, r#"<{outline} fill="{colour}"/>"#),
        Shape::Stroke { outline, colour, width, dash } => {
            write!(f, r#"<{outline} fill="none" stroke="{colour}" stroke-width="{}""#, round(*width))?;
            if let Some([on, off]) = dash.map(|period| super::dashes(period).map(round)) {
                write!(f, r#" stroke-dasharray="{on} {off}""#)?;
            }
            writeln!(f, "/>")
        }
        Shape::Blocks(blocks, colour) => {
            let Point { x, y } = geometry.grain();
            let scale = if x == y { x.to_string() } else { format!("{x} {y}") };
            write!(f, r#"<path transform="scale({scale})" fill="{colour}" d=""#)?;
            blocks.iter().try_for_each(|&block| write_block(f, geometry, block))?;
            writeln!(f, r#""/>"#)
        }
        Shape::Bars { bars, colour, width } => {
            write!(f, r#"<path stroke="{colour}" stroke-width="{}" stroke-linecap="square" d=""#, round(*width))?;
            for &[from, to] in bars {
                let (letter, length) = if from.y == to.y { ('h', to.x - from.x) } else { ('v', to.y - from.y) };
                write!(f, "M{from}{letter}{length}")?;
            }
            writeln!(f, r#""/>"#)
        }
        Shape::Text { text, at, size, colour, is_centred } => {
            let (x, y, size) = (round(at.x), round(at.y + size * font::DROP), round(*size));
            let anchor = if *is_centred { r#" text-anchor="middle""# } else { "" };
            writeln!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}>{}</text>"#, Escaped(text))
        }
        Shape::Veil(shapes) => {
            writeln!(f, r#"<g fill-opacity="{VEILED}" stroke-opacity="{VEILED}">"#)?;
            write_shapes(f, geometry, shapes)?;
            writeln!(f, "</g>")
        }
        Shape::Group(place, shapes) => {
            writeln!(f, r#"<g transform="{place}">"#)?;
            write_shapes(f, geometry, shapes)?;
            writeln!(f, "</g>")
        }
    })
}

/// In whole grains, which are short to write.
fn write_block(f: &mut Formatter<'_>, geometry: &Geometry, block: Block) -> fmt::Result {
    let grain = geometry.grain();
    let whole = |at: Point| [at.x / grain.x, at.y / grain.y].map(|grains| grains.round() as i64);
    geometry.patches(block).try_for_each(|patch| match patch {
        Patch::Box(corners) => {
            let [[left, top], [right, bottom]] = corners.map(whole);
            write!(f, "M{left} {top}h{0}v{1}h-{0}z", right - left, bottom - top)
        }
        Patch::Hexagon(hex, centre) => match whole(centre) {
            [x, y] if hex.shifts_rows() => write!(f, "M{x} {}l1 1v2l-1 1-1-1v-2z", y - 2),
            [x, y] => write!(f, "M{} {y}l1-1h2l1 1-1 1h-2z", x - 2),
        },
    })
}

/// The name of an element and the attributes of its geometry.
impl Display for Outline {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Outline::Line(points) | Outline::Polygon(points) => {
                f.write_str(r#"path d=""#)?;
                for (index, point) in points.iter().enumerate() {
                    write!(f, "{}{point}", if index == 0 { 'M' } else { 'L' })?;
                }
                f.write_str(if matches!(self, Outline::Polygon(_)) { "z\"" } else { "\"" })
            }
            Outline::Arc([from, towards, to]) => write!(f, r#"path d="M{from}Q{towards} {to}""#),
            Outline::Square { centre, half, corner } => {
                let [x, y, side, corner] = [centre.x - half, centre.y - half, half * 2.0, *corner].map(round);
                write!(f, r#"rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{corner}""#)
            }
        }
    }
}
