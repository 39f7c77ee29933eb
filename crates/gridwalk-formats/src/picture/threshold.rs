//! Which greys are walls.
//!
//! Mid-grey decides, unless that would lose walls. Scaling a maze down leaves some of its lines pale, so the picture
//! is crossed along rows and columns, and each stroke of ink is judged by its darkest pixel.

use std::ops::Range;

use gridwalk::{Error, Remedy, Result};

use super::greys::Greys;
use super::ros::{FREE_GREY, UNKNOWN_GREY};

pub const MID_GREY: u8 = 128;

/// With less between its ink and its paper, a picture is blank.
const LEAST_CONTRAST: u8 = 32;

/// A picture with more tones than this was smoothed; one with fewer was painted, and its greys are meant.
const PAINTED_TONES: usize = 16;

/// Pixels across a line that smoothing has thinned to paleness.
const THIN: usize = 4;

/// Room for a wall that is a little paler than those that were measured.
const SLACK: u8 = 12;

/// Rows, and columns, that are crossed at most.
const CROSSINGS: usize = 512;

type Counts = [usize; 256];

pub struct Choice {
    /// A grey below it is a wall.
    pub threshold: u8,
    /// Greys that the picture has, and that might as well be on the other side.
    pub doubtful: Range<u8>,
}

pub fn choose(greys: &Greys) -> Result<Choice> {
    let mut counts: Counts = [0; 256];
    greys.pixels.iter().for_each(|&grey| counts[usize::from(grey)] += 1);
    let count = |grey: u8| counts[usize::from(grey)];
    let (present, sure) = (Vec::from_iter((0..=u8::MAX).filter(|&grey| count(grey) > 0)), |threshold| {
        Ok(Choice { threshold, doubtful: 0..0 })
    });
    match present[..] {
        // A map that ROS saved, in which unknown space is no floor.
        _ if count(FREE_GREY) > count(u8::MAX) && count(UNKNOWN_GREY) > 8 * count(UNKNOWN_GREY + 1) => {
            return sure(UNKNOWN_GREY + 1);
        }
        [darkest, .., lightest] if lightest - darkest >= LEAST_CONTRAST || !greys.ranks.is_empty() => {}
        // A mask of 0 and 1.
        [_, lighter @ ..MID_GREY] => return sure(lighter),
        [darkest, .., lightest] => {
            let error = Error::new(format!(
                "this picture's greys, {darkest} to {lightest}, are too alike to tell walls from floor"
            ));
            return Err(error.with_remedy("read them as shades, or give the darkest grey of floor", Remedy::Threshold));
        }
        _ => {}
    }
    let (ink, paper) = (quantile(&counts, 0.0001), quantile(&counts, 0.9999).min(white(&counts)));
    let contrast = paper.saturating_sub(ink);
    if contrast < LEAST_CONTRAST {
        return sure(MID_GREY);
    }
    let (darkish, faint) = (ink + contrast / 4, paper - contrast / 4);
    let tones = present.len();
    let threshold = if faint < MID_GREY && (paper < MID_GREY || tones > PAINTED_TONES) {
        ink.midpoint(paper) + 1
    } else {
        Strokes::of(greys, faint)
            .palest_wall(greys, tones)
            .map_or(MID_GREY, |pale| pale.saturating_add(SLACK).min(faint))
    };
    let has_mid_tones = counts[usize::from(darkish)..usize::from(faint)].iter().any(|&count| count > 0);
    Ok(Choice { threshold, doubtful: if has_mid_tones { darkish..faint } else { 0..0 } })
}

/// The lightest tone that is no mere speck, or else the lightest of all.
fn white(counts: &Counts) -> u8 {
    Some(quantile(counts, 0.98)).filter(|&grey| grey >= MID_GREY).unwrap_or(u8::MAX)
}

/// The darkest grey that, with those below it, makes up more than this share.
fn quantile(counts: &Counts, share: f64) -> u8 {
    let (wanted, mut seen) = ((counts.iter().sum::<usize>() as f64 * share) as usize, 0);
    let is_reached = |grey: &u8| {
        seen += counts[usize::from(*grey)];
        seen > wanted
    };
    (0..=u8::MAX).find(is_reached).unwrap_or(u8::MAX)
}

/// How many strokes have each grey as their darkest.
struct Strokes {
    all: Counts,
    thin: Counts,
}

impl Strokes {
    /// A stroke is a run of pixels that are darker than `faint`.
    fn of(greys: &Greys, faint: u8) -> Strokes {
        let mut strokes = Strokes { all: [0; 256], thin: [0; 256] };
        let some = |length: usize| (0..length).step_by(length.div_ceil(CROSSINGS) | 1);
        some(greys.height).for_each(|y| strokes.cross(greys.row(y), faint));
        some(greys.width).for_each(|x| strokes.cross(greys.column(x), faint));
        strokes
    }

    fn cross(&mut self, line: impl Iterator<Item = u8>, faint: u8) {
        let (mut darkest, mut width) = (u8::MAX, 0);
        for grey in line.chain([u8::MAX]) {
            if grey < faint {
                (darkest, width) = (darkest.min(grey), width + 1);
            } else if width > 0 {
                self.all[usize::from(darkest)] += 1;
                self.thin[usize::from(darkest)] += usize::from(width <= THIN);
                (darkest, width) = (u8::MAX, 0);
            }
        }
    }

    /// The grey of the palest walls, if mid-grey would lose them.
    fn palest_wall(&self, greys: &Greys, tones: usize) -> Option<u8> {
        let total: usize = self.all.iter().sum();
        let share =
            |counts: &Counts| counts[usize::from(MID_GREY)..].iter().sum::<usize>() as f64 / total.max(1) as f64;
        // Lines that fall between pixels get a few exact tones, as a painted level has.
        let may_be_drawing = tones >= 4 && greys.width.min(greys.height) >= 24 && greys.ranks.is_empty();
        let has_halved_lines = self.thin[usize::from(MID_GREY)] * 100 >= total.max(1);
        let loses_walls = match tones > PAINTED_TONES {
            true => share(&self.thin) >= 0.01 || share(&self.all) >= 0.5,
            false => share(&self.all) >= 1.0 || (may_be_drawing && (has_halved_lines || share(&self.thin) >= 0.25)),
        };
        loses_walls.then(|| quantile(&self.all, 0.995).max(MID_GREY))
    }
}
