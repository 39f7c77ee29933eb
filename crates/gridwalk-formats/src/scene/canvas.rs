//! Which cells a shape covers: those whose centres it holds, and never none.

use std::ops::Range;

use gridwalk::Result;

use super::{Point, Shape, Thing, add, bounds};
use crate::limits::Allowance;

/// The highest rank of the legend that covers each cell.
pub struct Canvas<'a> {
    pub rows: usize,
    pub cols: usize,
    /// Where the top left cell is, counted in cells.
    pub origin: Point,
    pub cell: Point,
    pub ranks: Vec<u16>,
    pub work: &'a mut Allowance,
    pub brush: Brush,
}

#[derive(Clone, Copy)]
pub enum Brush {
    Paint,
    /// Only looks for the cell that is nearest to a spot, with the square of its distance.
    Seek {
        spot: Point,
        nearest: Option<(f64, usize)>,
    },
}

/// The cells along one axis that a stretch covers, as the first and one past the last.
pub fn covered(from: f64, to: f64) -> [f64; 2] {
    let [first, end] = centres(from, to);
    let middle = from.midpoint(to).floor();
    if first < end { [first, end] } else { [middle, middle + 1.0] }
}

/// A centre on the line between two shapes belongs to the first, so that they leave no gap.
fn centres(from: f64, to: f64) -> [f64; 2] {
    [(from + 0.5).floor(), (to + 0.5).floor()]
}

fn clip([first, end]: [f64; 2], length: usize) -> Range<usize> {
    let end = (end as usize).min(length);
    (first as usize).min(end)..end
}

impl Canvas<'_> {
    /// As `draw`, but of the shape's cells it covers only the one where the thing stands.
    pub fn place(&mut self, thing: &Thing, offset: Point, rank: u16) -> Result<()> {
        let [low, high] = bounds(thing.shape.points().iter().copied());
        let spot = thing.foot.unwrap_or([0, 1].map(|axis| low[axis].midpoint(high[axis])));
        self.brush = Brush::Seek { spot: self.in_cells(add(spot, offset)), nearest: None };
        self.draw(&thing.shape, offset, rank)?;
        if let Brush::Seek { nearest: Some((_, index)), .. } = std::mem::replace(&mut self.brush, Brush::Paint) {
            self.ranks[index] = rank.max(self.ranks[index]);
        }
        Ok(())
    }

    pub fn draw(&mut self, shape: &Shape, offset: Point, rank: u16) -> Result<()> {
        let place = |&point: &Point| self.in_cells(add(point, offset));
        match shape {
            Shape::Box(corners) => self.fill_box(corners.each_ref().map(place), rank),
            Shape::Polygon(points) => self.fill_polygon(&points.iter().map(place).collect::<Vec<_>>(), rank),
            Shape::Spots(points) => {
                let spots: Vec<Point> = points.iter().map(place).collect();
                spots.into_iter().try_for_each(|spot| self.fill_box([spot; 2], rank))
            }
            Shape::Line(points) => self.trace(&points.iter().map(place).collect::<Vec<_>>(), rank),
        }
    }

    fn in_cells(&self, pixel: Point) -> Point {
        [0, 1].map(|axis| pixel[axis] / self.cell[axis] - self.origin[axis])
    }

    fn fill_box(&mut self, [low, high]: [Point; 2], rank: u16) -> Result<()> {
        let cols = covered(low[0], high[0]);
        clip(covered(low[1], high[1]), self.rows).try_for_each(|row| self.fill_row(row, cols, rank))
    }

    fn fill_row(&mut self, row: usize, cols: [f64; 2], rank: u16) -> Result<()> {
        let cols = clip(cols, self.cols);
        self.work.spend(cols.len().max(1))?;
        match &mut self.brush {
            _ if cols.is_empty() => {}
            Brush::Paint => {
                self.ranks[row * self.cols..][cols].iter_mut().for_each(|cell| *cell = rank.max(*cell));
            }
            Brush::Seek { spot, nearest } => {
                let col = (spot[0] as usize).clamp(cols.start, cols.end - 1);
                let distance = (col as f64 + 0.5 - spot[0]).powi(2) + (row as f64 + 0.5 - spot[1]).powi(2);
                if nearest.is_none_or(|(least, _)| distance <= least) {
                    *nearest = Some((distance, row * self.cols + col));
                }
            }
        }
        Ok(())
    }

    fn fill_polygon(&mut self, points: &[Point], rank: u16) -> Result<()> {
        let [low, high] = bounds(points.iter().copied());
        let mut holds_a_centre = false;
        for row in clip(centres(low[1], high[1]), self.rows) {
            self.work.spend(points.len())?;
            let y = row as f64 + 0.5;
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossing = edges.filter(|(a, b)| (a[1] < y) != (b[1] < y));
            let mut crossings: Vec<f64> =
                crossing.map(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).collect();
            crossings.sort_unstable_by(f64::total_cmp);
            for &[from, to] in crossings.as_chunks().0 {
                let cols = centres(from, to);
                holds_a_centre |= cols[0] < cols[1];
                self.fill_row(row, cols, rank)?;
            }
        }
        match holds_a_centre {
            true => Ok(()),
            false if high[0] - low[0] <= 1.0 || high[1] - low[1] <= 1.0 => self.fill_box([low, high], rank),
            false => self.trace(points, rank),
        }
    }

    /// Covers every cell that the line passes through.
    fn trace(&mut self, points: &[Point], rank: u16) -> Result<()> {
        let touched = |a: f64, b: f64| [a.min(b).floor(), a.max(b).ceil().max(a.min(b).floor() + 1.0)];
        for (a, b) in points.iter().zip(points.iter().skip(1)) {
            let (top, bottom) = (a[1].min(b[1]), a[1].max(b[1]));
            let x_at = |y: f64| a[0] + (y.max(top).min(bottom) - a[1]) / (b[1] - a[1]) * (b[0] - a[0]);
            for row in clip(touched(top, bottom), self.rows) {
                let (from, to) = if top < bottom { (x_at(row as f64), x_at(row as f64 + 1.0)) } else { (a[0], b[0]) };
                self.fill_row(row, touched(from, to), rank)?;
            }
        }
        Ok(())
    }
}
