//! Hazards: where they stand and what they cover at one time, where they go, and how far they spread.

use gridwalk::{Cell, Halt, Offset, Stopped};

use super::{Company, Layers, SHADES, cornered, sprites, veiled};
use crate::company::{Nature, Pose, Seen, look};
use crate::content::Panel;
use crate::palette::{self, Colour};
use crate::scene::{Board, marks};
use crate::shape::{Outline, Point, Shape, VEILED, charge, point};

/// The paths of more walkers than this would be a mesh.
const MOST_PATHS: usize = 256;

impl Board<'_> {
    pub(super) fn add_hazards(&mut self, company: &Company, panel: &Panel, layers: &mut Layers) -> Result<(), Halt> {
        // A softlock is about how things stand at its end.
        let last = (panel.is_stuck() && !company.is_played).then(|| look(self.cast, &company.play.last, self.watch));
        let (last, cast) = (last.transpose()?, self.cast);
        for (number, section) in cast.sections.iter().enumerate() {
            let (first, colour) = (&company.survey.first[number], palette::of_hazard(number));
            let is_moved = company.is_played && section.nature == Nature::Changing;
            let (seen, state) = match &last {
                Some(last) if section.nature == Nature::Changing => (&last[number], &company.play.last),
                _ => (first, &company.play.first),
            };
            let sources = || cast.cells(&section.at).map(|cell| Pose { cell, facing: None, is_armed: true }).collect();
            let poses = |seen: &Seen| if section.spreads { sources() } else { standing(seen) };
            let (Some(sample), now) = (poses(first).first().copied(), poses(seen)) else { continue };
            let when = match section.nature {
                Nature::Changing if !is_moved => format!(" at time {}", state.time()),
                _ => String::new(),
            };
            let sample = sprites::hazard(colour, sample.facing.map(|_| point(1.0, 0.0)), true);
            self.legend
                .add_named(sample, format!("{}{}", section.name, if section.spreads { " starts" } else { &when }));
            match section.nature {
                Nature::Growing if !company.is_played => self.add_spread(company, number, layers)?,
                Nature::Changing if !company.is_played => self.add_rounds(company, number, panel, layers)?,
                _ => {}
            }
            if section.nature != Nature::Growing && !is_moved {
                layers.back.extend(veiled(self.blocks(seen.covers.iter().copied(), colour)?));
            }
            if section.nature != Nature::Growing || company.is_played {
                self.legend
                    .add_named(sprites::swatch(colour.paled(1.0 - VEILED)), format!("covered by {}", section.name));
            }
            if panel.route.is_some() && (!is_moved || section.spreads) {
                layers.front.extend(self.hazards(number, &now, marks::MOST, |_| false)?);
            }
            if let Some(reach) = &panel.reach {
                layers.over_heat.extend(self.hazards(number, &now, marks::MOST, |cell| reach.get(cell).is_some())?);
            } else if panel.route.is_none() {
                layers.over_heat.extend(self.hazards(number, &now, marks::MOST, |_| false)?);
            }
        }
        Ok(())
    }

    /// The hazards of a section where they stand.
    pub(super) fn hazards(
        &mut self,
        section: usize,
        poses: &[Pose],
        most: usize,
        has_cost: impl Fn(Cell) -> bool,
    ) -> Result<Vec<Shape>, Stopped> {
        let (colour, geometry, shows_costs) = (palette::of_hazard(section), self.geometry, self.layout.is_detailed());
        let things: Vec<(Cell, Pose)> = poses.iter().map(|&pose| (pose.cell, pose)).collect();
        self.figures(&things, (colour, most), |cell, pose| {
            let sprite = sprites::hazard(colour, pose.facing.map(|step| geometry.vector(step).unit()), pose.is_armed);
            if shows_costs && has_cost(cell) { cornered(sprite) } else { sprite }
        })
    }

    /// All that a section covers at some time, and the paths that it walks.
    fn add_rounds(
        &mut self,
        company: &Company,
        section: usize,
        panel: &Panel,
        layers: &mut Layers,
    ) -> Result<(), Halt> {
        let (history, name) = (&company.survey.histories[section], &self.cast.sections[section].name);
        let (colour, faint) = (palette::of_hazard(section), palette::of_hazard(section).paled(0.68));
        if history.arrivals.len() > 1 || company.survey.first[section].covers.is_empty() {
            self.legend
                .add_named(sprites::swatch(faint.paled(1.0 - VEILED)), format!("covered by {name} at other times"));
            layers.back.extend(veiled(self.blocks(history.covered(), faint)?));
        }
        if history.steps.is_empty() {
            return Ok(());
        } else if company.survey.first[section].poses.len() > MOST_PATHS || history.steps.len() > 4 * marks::MOST {
            self.omit(format!("The paths of {name} are too many to draw."));
            return Ok(());
        }
        let (width, is_fine) = (self.layout.on_map(1.0).max(2.0), self.layout.has_fine_lines());
        let line = |outline: Outline| Shape::Stroke { outline, colour, width, dash: is_fine.then_some(40.0 / 6.0) };
        let sample = Shape::Stroke { outline: sprites::dash(), colour, width: 3.0, dash: is_fine.then_some(7.5) };
        self.legend.add_named(vec![sample], format!("path of {name}"));
        // On a heat map, the middle of a cell is its cost's.
        let (shapes, aside) = match panel.route {
            Some(_) => (&mut layers.back, Point::default()),
            None => {
                (&mut layers.over_heat, if self.layout.is_detailed() { point(12.0, -12.0) } else { Point::default() })
            }
        };
        charge(history.steps.len(), self.watch)?;
        for hop in history.steps.iter().filter_map(|&(cell, step)| self.geometry.onward(cell, step)) {
            let back = (hop.to, Offset::new(-hop.step.rows, -hop.step.cols));
            if (hop.from, hop.step) < back || !history.steps.contains(&back) {
                shapes.extend(self.lines_of(hop, aside).into_iter().map(line));
            }
        }
        Ok(())
    }

    /// Paler where it comes later, and with the time in each cell that has room.
    fn add_spread(&mut self, company: &Company, section: usize, layers: &mut Layers) -> Result<(), Stopped> {
        let (arrivals, colour) = (&company.survey.histories[section].arrivals, palette::of_hazard(section));
        let (Some(&(first, _)), Some(&(last, _))) = (arrivals.first(), arrivals.last()) else { return Ok(()) };
        let shade = |time: u64| {
            let level = (time - first) * SHADES as u64 / (last - first).max(1);
            colour.paled(0.75 * level as f64 / SHADES as f64)
        };
        let is_numbered = self.layout.is_detailed() && company.survey.interval == 1;
        for alike in arrivals.chunk_by(|one, other| shade(one.0) == shade(other.0)) {
            let cells = alike.iter().flat_map(|(_, cells)| cells).copied();
            layers.back.extend(veiled(self.blocks(cells, shade(alike[0].0))?));
        }
        for (time, cells) in arrivals.iter().skip(1).filter(|_| is_numbered) {
            charge(cells.len(), self.watch)?;
            let at = |cell| self.geometry.centre(cell) + point(10.5, 11.5);
            layers.back.extend(cells.iter().map(|&cell| Shape::label(&time.to_string(), at(cell), 11.0, 15.0, colour)));
        }
        let name = &self.cast.sections[section].name;
        self.legend.add_named(scale([first, last].map(shade)), format!("when {name} comes, time {first} to {last}"));
        Ok(())
    }
}

pub(super) fn standing(seen: &Seen) -> Vec<Pose> {
    seen.poses.iter().flatten().copied().collect()
}

fn scale(ends: [Colour; 2]) -> Vec<Shape> {
    let half = |(x, colour): (f32, Colour)| {
        let corners = [(0.0, -14.0), (x, -14.0), (x, 14.0), (0.0, 14.0)].map(|(x, y)| point(x, y));
        Outline::Polygon(corners.to_vec()).filled(colour.paled(1.0 - VEILED))
    };
    [-14.0, 14.0].into_iter().zip(ends).map(half).collect()
}
