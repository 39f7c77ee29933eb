//! Where an object lies.

use std::f64::consts::TAU;

use super::model::{Object, Tile, Tileset, Vertex};
use crate::scene::{Point, Shape, add};

const ELLIPSE_CORNERS: u32 = 64;

/// An object's tileset, and what that says of its tile.
pub type Sprite<'a> = (&'a Tileset, Option<&'a Tile>);

impl Object {
    /// The object with what it leaves unsaid taken from its template.
    pub fn based_on(self, template: &Object) -> Object {
        let template = template.clone();
        Object {
            name: self.name.or(template.name),
            class: self.class.or(self.type_name).or(template.class).or(template.type_name),
            type_name: None,
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            gid: self.gid.or(template.gid),
            properties: self.properties.over(&template.properties),
            capsule: self.capsule || template.capsule,
            ellipse: self.ellipse || template.ellipse,
            polygon: self.polygon.or(template.polygon),
            polyline: self.polyline.or(template.polyline),
            ..self
        }
    }

    pub fn vertex_count(&self) -> usize {
        let listed: usize = [&self.polygon, &self.polyline].into_iter().flatten().map(Vec::len).sum();
        listed + if self.ellipse || self.capsule { ELLIPSE_CORNERS as usize } else { 0 }
    }

    /// The shape, and the spot in it where a player would stand. An isometric map has `slant`: the height of its tiles
    /// over their width.
    pub fn shape(&self, sprite: Option<Sprite>, cell: Point, slant: Option<f64>) -> (Shape, Option<Point>) {
        let (position, own_size) = ([self.x, self.y], own_size(sprite, cell));
        let [width, height] = [0, 1].map(|axis| match ([self.width, self.height][axis], self.gid) {
            (given, Some(_)) => given.filter(|&length| length > 0.0).unwrap_or(own_size[axis]),
            (given, None) => given.unwrap_or(0.0),
        });
        let anchor = sprite.and_then(|(set, _)| anchor(&set.objectalignment));
        let [left, top] = match (self.gid, slant) {
            (Some(_), Some(slant)) => {
                // Its picture stands upright, with the middle of its lower edge on the near corner of its cell.
                let [across, down] = anchor.map_or([0.0; 2], |[x, y]| [(0.5 - x) * width * slant, (1.0 - y) * height]);
                let foot = add(position, [down + across, down - across]);
                return (Shape::Box([add(foot, [-cell[0], -cell[1]]), foot]), None);
            }
            (Some(_), None) => {
                let ([x, y], offset) = (anchor.unwrap_or([0.0, 1.0]), sprite.and_then(|(set, _)| set.tileoffset));
                // The offset is stretched with the picture.
                add([-x, -y], offset.map_or([0.0; 2], |offset| [offset.x / own_size[0], offset.y / own_size[1]]))
            }
            (None, _) => [0.0; 2],
        };
        let in_box = |[across, down]: Point| [(left + across) * width, (top + down) * height];
        let degrees = self.rotation.unwrap_or(0.0) % 360.0;
        let (sin, cos) = degrees.to_radians().sin_cos();
        // Quarter turns must be exact, or an edge would fall on either side of a cell's centre.
        let (sin, cos) = if degrees % 90.0 == 0.0 { (sin.round(), cos.round()) } else { (sin, cos) };
        let place = |[x, y]: Point| add(position, [x * cos - y * sin, x * sin + y * cos]);
        let outline = |vertices: &[Vertex]| vertices.iter().map(|vertex| place([vertex.x, vertex.y])).collect();
        let shape = match (&self.polygon, &self.polyline) {
            (Some(vertices), _) if !vertices.is_empty() => Shape::Polygon(outline(vertices)),
            (_, Some(vertices)) if vertices.len() > 1 => Shape::Line(outline(vertices)),
            _ if self.ellipse || self.capsule => {
                // A capsule is a circle, cut in two and drawn apart.
                let radius = |side: f64| if self.capsule && side > 0.0 { 0.5 * width.min(height) / side } else { 0.5 };
                let along = |side: f64, wave: f64| 0.5 + (0.5 - radius(side)).copysign(wave) + radius(side) * wave;
                let angles = (0..ELLIPSE_CORNERS).map(|nth| TAU * f64::from(nth) / f64::from(ELLIPSE_CORNERS));
                let rim = angles.map(|angle| [along(width, angle.cos()), along(height, angle.sin())]);
                Shape::Polygon(rim.map(in_box).map(place).collect())
            }
            _ if degrees == 0.0 => Shape::Box([[0.0; 2], [1.0; 2]].map(in_box).map(place)),
            _ => Shape::Polygon([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(in_box).map(place).into()),
        };
        (shape, self.gid.map(|_| place(in_box([0.5, 1.0]))))
    }
}

/// The size of a tile that is not stretched.
fn own_size(sprite: Option<Sprite>, cell: Point) -> Point {
    let (set, tile) = (sprite.map(|(set, _)| set), sprite.and_then(|(_, tile)| tile));
    let of_set = set.map_or([None; 2], |set| [set.tilewidth, set.tileheight]);
    let of_tile = tile.map_or([None; 2], |tile| [tile.width.or(tile.imagewidth), tile.height.or(tile.imageheight)]);
    [0, 1].map(|axis| {
        [of_tile[axis], of_set[axis]].into_iter().flatten().find(|&length| length > 0.0).unwrap_or(cell[axis])
    })
}

/// Where a tile object's position lies in its picture, as shares of the width and the height.
fn anchor(alignment: &str) -> Option<Point> {
    Some(match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        "bottomleft" => [0.0, 1.0],
        _ => return None,
    })
}
