//! From what a picture says to shapes: a background, tracks that unfold in time, and a foreground.

mod body;
mod edges;
mod heat;
mod layout;
mod legend;
mod lines;
mod marks;
mod route;
mod stairs;
mod tiles;
mod trace;

use gridwalk::{Cell, Cost, Halt, Puzzle, Result, Route, Watch};
use rustc_hash::FxHashSet;

use crate::content::{Content, Panel};
use crate::geometry::Geometry;
use crate::palette::{Colour, FAINT_INK, INK};
use crate::shape::{Place, Point, Shape, charge, point};
use crate::symbols::Symbols;
use crate::trail::Trail;
use crate::{Format, font, limits};
use layout::Layout;
use legend::Legend;

const MARGIN: f32 = 20.0;
const NARROWEST: f32 = 440.0;

/// What one step of a route, or one cost of a search, adds to the picture.
#[derive(Default)]
pub struct Moment {
    /// These stay for the rest of the track.
    pub shapes: Vec<Shape>,
    /// Things that move about. An animation shows them during this moment only.
    pub figures: Vec<Shape>,
    /// Where the agent is, on the map.
    pub agent: Option<Point>,
    /// Whether it came there without crossing what lies between, as by stairs.
    pub is_cut: bool,
    pub caption: String,
}

/// A line of a track's table, and the moments that it covers up to `last`.
pub struct Row {
    pub last: usize,
    pub fields: Vec<String>,
}

pub struct Track {
    pub name: String,
    pub place: Place,
    pub moments: Vec<Moment>,
    /// Shown only while it is being played.
    pub is_replay: bool,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Scene {
    pub heading: String,
    /// Where the cells of blocks lie.
    pub geometry: Geometry,
    pub size: Point,
    /// Pixels to each unit.
    pub scale: f32,
    pub back: Vec<Shape>,
    pub tracks: Vec<Track>,
    pub front: Vec<Shape>,
    /// Takes the foreground's place during a replay, and leaves the costs in view.
    pub replay_front: Vec<Shape>,
    /// The agent, about the origin, in a map's units.
    pub agent: Vec<Shape>,
    /// Where a GIF writes each moment's caption.
    pub caption_at: Point,
}

/// What all the parts of a picture draw with.
struct Board<'a> {
    puzzle: &'a Puzzle,
    symbols: Symbols<'a>,
    layout: Layout,
    geometry: Geometry,
    format: Format,
    legend: Legend,
    /// The starts, and the goals.
    ends: [Vec<Cell>; 2],
    /// The top of the heat maps' one scale.
    dearest: Cost,
    watch: &'a mut Watch,
}

impl Scene {
    pub fn compose(puzzle: &Puzzle, content: &Content, format: Format, watch: &mut Watch) -> Result<Scene, Halt> {
        let has_captions = content.panels.iter().any(|panel| panel.caption.is_some());
        let layout = Layout::new(Geometry::new(puzzle), content.panels.len(), has_captions, format);
        let geometry = layout.geometry;
        let mut dearest = Cost::ZERO;
        for (_, cost) in content.panels.iter().flat_map(|panel| &panel.reach).flat_map(|reach| reach.iter()) {
            watch.work(1)?;
            dearest = dearest.max(cost);
        }
        let ends = marks::ends(puzzle, content.panels[0].route);
        let mut board = Board {
            puzzle,
            symbols: Symbols::new(puzzle),
            layout,
            geometry,
            format,
            legend: Legend::default(),
            ends,
            dearest,
            watch,
        };
        let mut scene = Scene { heading: content.heading.clone(), geometry, scale: layout.scale, ..Scene::default() };
        let room = layout.size().x.max(NARROWEST);

        let mut y = scene.write(&content.heading, MARGIN - 4.0, 18.0, INK, room);
        let hides_walls = puzzle.map().has_thin_walls() && !layout.shows_thin_walls;
        let hidden = hides_walls.then(|| "The thin walls are too fine to show.".to_owned());
        for note in content.notes.iter().chain(&content.omission).chain(&hidden) {
            y = scene.write(note, y, 12.5, FAINT_INK, room);
        }
        let corner = point(MARGIN + (room - layout.size().x) / 2.0, y + 12.0);
        for (index, panel) in content.panels.iter().enumerate() {
            scene.add_panel(&mut board, panel, layout.place(index, corner))?;
        }
        y = corner.y + layout.size().y + 12.0;
        if format == Format::Gif {
            scene.caption_at = point(MARGIN, y + 11.0);
            y += 28.0;
        }
        y = board.legend.draw(&mut scene.back, point(MARGIN, y), room);
        scene.size = point(room + 2.0 * MARGIN, y + MARGIN - 8.0);
        scene.agent = marks::agent(&layout);
        Ok(scene)
    }

    /// Returns how far down the text reaches.
    fn write(&mut self, text: &str, mut y: f32, size: f32, colour: Colour, room: f32) -> f32 {
        for line in font::wrap(text, size, room, 4) {
            self.back.push(Shape::text(&line, point(MARGIN, y + size * 0.75), size, colour));
            y += size * 1.5;
        }
        y
    }

    fn add_panel(&mut self, board: &mut Board, panel: &Panel, place: Place) -> Result<(), Halt> {
        if let Some(caption) = &panel.caption {
            let size = (board.layout.map_size.x / font::width(caption, 1.0)).min(13.5);
            self.back.push(Shape::text(caption, place.origin - point(0.0, 13.0 + board.layout.headroom), size, INK));
        }
        let trail = panel.route.map(|route| board.trail(route)).transpose()?.flatten();
        let crossed: FxHashSet<Cell> = trail.iter().flat_map(|trail| &trail.steps).map(|step| step.hop.to).collect();
        board.watch.reserve(crossed.capacity() * size_of::<Cell>())?;
        let mut back = board.tiles(panel, &crossed)?;
        self.add_front(board, panel, place)?;
        if let Some(reach) = &panel.reach {
            let name = panel.caption.clone().filter(|_| panel.route.is_none()).unwrap_or("search".to_owned());
            self.tracks.push(board.heat(reach, name, place, panel.route.is_some())?);
        }
        match (panel.route, trail) {
            (Some(route), Some(trail)) => {
                let name = panel.caption.clone().unwrap_or("route".to_owned());
                self.tracks.push(board.route(route, &trail, name, place)?);
            }
            (Some(route), None) => board.trace(route, &mut back)?,
            (None, _) => {}
        }
        if let Some(route) = panel.route {
            back.splice(1..1, board.swept(route)?);
            back.extend(board.edges(true)?);
        }
        back.extend(board.floor_names()?);
        self.back.push(Shape::Group(place, back));
        Ok(())
    }

    /// Edges lie under a route, but over a heat map.
    fn add_front(&mut self, board: &mut Board, panel: &Panel, place: Place) -> Result<(), Halt> {
        let mut front = match panel.route {
            Some(route) => board.stairs(route)?,
            None => board.edges(false)?,
        };
        let marks = board.marks(panel, panel.route.is_none());
        // A mark is a group of a few shapes.
        charge(marks.len() * 4, board.watch)?;
        front.extend(marks);
        self.front.push(Shape::Group(place, front));
        if board.format == Format::Html {
            let mut front = board.edges(panel.route.is_some())?;
            front.extend(board.marks(panel, true));
            self.replay_front.push(Shape::Group(place, front));
        }
        Ok(())
    }
}

impl Board<'_> {
    /// `None` if the route is better painted cell by cell, as only a PNG can.
    fn trail(&mut self, route: &Route) -> Result<Option<Trail>, Halt> {
        let is_animated = self.format.is_animated();
        let limit = if is_animated { limits::ANIMATED_STEPS } else { limits::SVG_STEPS };
        let refusal = || Err(self.format.refuse("the steps of this route are", limit).into());
        match self.format {
            Format::Png if self.layout.cell_pixels() < 4.0 => Ok(None),
            Format::Png => Trail::record(self.puzzle, route, self.watch),
            _ if is_animated && route.len() > limit => refusal(),
            _ => match Trail::record(self.puzzle, route, self.watch)? {
                Some(trail) if !is_animated || trail.length <= limit => Ok(Some(trail)),
                _ => refusal(),
            },
        }
    }
}
