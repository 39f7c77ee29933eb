//! A route as a track: a moment for each step, and a row for each move.

use gridwalk::{Cell, Offset, Route, Stopped};
use rustc_hash::FxHashMap;

use super::legend::Key;
use super::{Board, Moment, Row, Track, lines, marks};
use crate::palette::{self, INK, PAPER};
use crate::shape::{Outline, Place, Point, Shape, centre, charge, point};
use crate::trail::{Motion, Step, Trail};

/// Up to this many changes of state are numbered and spelt out in the legend.
const NUMBERED_CHANGES: usize = 12;

/// Among small cells, only one move in this many has an arrowhead.
const DISTANT_ARROWS: usize = 4;

/// Where the badges in one cell go. The top left corner is its symbol's.
const BADGE_PLACES: [Point; 3] = [point(12.5, -12.5), point(12.5, 12.5), point(-12.5, 12.5)];

/// Which of those places are taken in each cell.
type Badges = FxHashMap<Cell, [bool; BADGE_PLACES.len()]>;

impl Board<'_> {
    pub(super) fn route(&mut self, route: &Route, trail: &Trail, name: String, place: Place) -> Result<Track, Stopped> {
        let is_numbered = trail.changes <= NUMBERED_CHANGES;
        let mut badges = Badges::default();
        let (mut moments, mut state) = (Vec::new(), trail.first_state.as_str());
        // The outline of every step is made first, and a row's six fields last.
        let beside = size_of::<Moment>() + 96 + if self.format.is_animated() { 320 } else { 0 };
        self.watch.reserve(trail.steps.len() * beside)?;
        for (index, outline) in lines::outlines(trail).into_iter().enumerate() {
            let step = &trail.steps[index];
            let mut shapes = if index == 0 { Vec::new() } else { self.step(trail, index, outline) };
            if let Some((whole, news)) = &step.change {
                state = whole;
                shapes.extend(self.change(trail, index, is_numbered.then_some(news), &mut badges));
            }
            let caption = if self.format.is_animated() { caption(step, index, state) } else { String::new() };
            self.watch.reserve(caption.len() * 2)?;
            charge(shapes.capacity(), self.watch)?;
            moments.push(Moment { shapes, agent: Some(centre(step.to)), caption });
        }
        let rows = if self.format.is_animated() { rows(route, trail) } else { Vec::new() };
        let mut columns = vec!["#", "move", "to", "cost", "total", "state"];
        columns.truncate(if trail.first_state.is_empty() && trail.changes == 0 { 5 } else { 6 });
        Ok(Track { name, place, moments, is_replay: false, columns, rows })
    }

    fn step(&mut self, trail: &Trail, index: usize, outline: Option<Outline>) -> Vec<Shape> {
        let (step, is_detailed) = (&trail.steps[index], self.layout.has_fine_lines());
        let width = self.layout.on_map(2.6).clamp(lines::WIDTH, 7.0);
        let Some(outline) = outline else {
            // A step that stays and changes something has its badge to show for it.
            if step.change.is_some() || step.lane > 0 || !is_detailed {
                return Vec::new();
            }
            self.legend.add(Key::Wait);
            return vec![Outline::circle(centre(step.to), 7.0).stroked(palette::of_motion(step.motion), 2.0)];
        };
        self.legend.add_motion(step.motion, &step.name);
        let is_crowded = lines::is_crowded(trail, step);
        if is_crowded && step.lane > 0 {
            // Its line is there already, but a second pass may begin or end with another turn.
            let adds_turn = step.lane == 1 && is_detailed && matches!(outline, Outline::Line(_));
            return if adds_turn { lines::stroke(&outline, step.motion, width) } else { Vec::new() };
        }
        if !is_detailed {
            return lines::stroke(&outline, step.motion, self.layout.on_map(1.6).max(26.0));
        }
        let mut shapes = lines::stroke(&outline, step.motion, width);
        let goes_on = |next: &Step| (next.moves, next.motion) == (step.moves, step.motion) && next.to != next.from;
        let is_due = !self.layout.is_distant() || step.moves % DISTANT_ARROWS == 1;
        if is_crowded
            || (is_due && !trail.steps.get(index + 1).is_some_and(goes_on))
            || matches!(outline, Outline::Arc(_))
        {
            shapes.extend(lines::arrow(&outline, step.motion, width));
        }
        // Where a move of several steps ends, a straight line would not show it.
        let is_long = step.motion == Motion::Move && goes_on(&trail.steps[index - 1]);
        if let (Outline::Line(points), true) = (&outline, is_long && !trail.steps.get(index + 1).is_some_and(goes_on)) {
            shapes.push(Outline::circle(points[1], width * 1.3).filled(palette::of_motion(step.motion)));
        }
        let passes = trail.passes(step.from, step.to);
        if is_crowded && passes > 1 {
            self.legend.add(Key::Repeats);
            shapes.extend(tally(&outline, passes));
        }
        shapes
    }

    fn change(&mut self, trail: &Trail, index: usize, news: Option<&String>, badges: &mut Badges) -> Vec<Shape> {
        // From afar, a badge on most steps would hide the route.
        let (cell, is_frequent) = (trail.steps[index].to, trail.changes * 4 > trail.steps.len());
        let taken = badges.entry(cell).or_default();
        // The corner least in the way of the steps into and out of the cell.
        let near = trail.steps[index.saturating_sub(1)..].iter().take(3).flat_map(|step| [step.from, step.to]);
        let ways: Vec<Point> = near.map(|other| (centre(other) - centre(cell)).unit()).collect();
        let hindrance =
            |place: &usize| ways.iter().map(|way| way.dot(BADGE_PLACES[*place]).max(0.0).powi(2) as u32).sum::<u32>();
        let free = (0..BADGE_PLACES.len()).filter(|&place| !taken[place]).min_by_key(hindrance);
        let place = free.unwrap_or(0);
        taken[place] = true;
        let is_end = self.ends.iter().any(|cells| cells.binary_search(&cell).is_ok());
        let at = centre(cell) + BADGE_PLACES[place] * if is_end { 1.25 } else { 1.0 };
        let (number, zoom) = match news {
            Some(news) => (Some(self.legend.add_change(news)), self.layout.on_map(7.0) / 9.5),
            None if free.is_none() || (!self.layout.has_fine_lines() && is_frequent) => return Vec::new(),
            None => {
                self.legend.add(Key::Change);
                (None, self.layout.on_map(3.0) / 5.0)
            }
        };
        vec![Shape::Group(Place { origin: at, zoom: zoom.max(1.0) }, marks::badge(Point::default(), number))]
    }
}

/// How often a line is passed, on its right.
fn tally(outline: &Outline, passes: usize) -> [Shape; 3] {
    let (middle, along) = lines::middle(outline);
    let text = format!("×{passes}");
    let half = (crate::font::width(&text, 8.5) / 2.0 - 2.0).min(15.0);
    let at = middle + along.right() * (11.0 + along.y.abs() * half);
    let pill = Outline::Line(vec![at - point(half, 0.0), at + point(half, 0.0)]);
    let label = Shape::label(&text, at, 8.5, 34.0, INK);
    [pill.clone().stroked(palette::DISTANT_WALL, 10.6), pill.stroked(PAPER, 9.6), label]
}

fn action(name: &str, step: Offset) -> String {
    if step == Offset::default() { name.to_owned() } else { format!("{name} {step}") }
}

fn caption(step: &Step, index: usize, state: &str) -> String {
    let what = match (index, step.moves) {
        (0, _) => format!("start at {}", step.to),
        (_, 0) => action(&step.name, step.to - step.from),
        (_, moves) => format!("move {moves}: {}", action(&step.name, step.to - step.from)),
    };
    format!("{what}  ·  cost {}{}{state}", step.cost, if state.is_empty() { "" } else { "  ·  " })
}

fn rows(route: &Route, trail: &Trail) -> Vec<Row> {
    let (mut moves, mut state, mut next) = (route.moves(), trail.first_state.as_str(), 0);
    let row = |steps: &[Step]| {
        let last = steps.last()?;
        let mut changes = trail.steps[next..next + steps.len()].iter().filter_map(|step| step.change.as_ref());
        state = changes.next_back().map_or(state, |(whole, _)| whole);
        next += steps.len();
        let (what, cost) = match last.moves {
            0 => ("start".to_owned(), last.cost),
            _ => moves.next().map(|made| (action(made.name, made.step), made.cost))?,
        };
        let (number, to, total) = (last.moves.to_string(), last.to.to_string(), last.cost.to_string());
        Some(Row { last: next - 1, fields: vec![number, what, to, cost.to_string(), total, state.to_owned()] })
    };
    trail.steps.chunk_by(|one, other| one.moves == other.moves).filter_map(row).collect()
}
