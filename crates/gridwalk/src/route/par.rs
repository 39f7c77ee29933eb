//! What a level is meant to cost.

use std::fmt;
use std::str::FromStr;

use gridwalk_text::quote;

use crate::{Cost, Error};

/// One cost, or a range with both ends included: `20`, `20..30`, `20..` or `..30`.
///
/// ```
/// let par: gridwalk::Par = "20..30".parse()?;
/// assert!(par.contains(30.into()) && !par.contains(19.into()));
/// # Ok::<(), gridwalk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    least: Cost,
    most: Option<Cost>,
}

impl Par {
    /// The lowest cost that meets it.
    pub fn least(self) -> Cost {
        self.least
    }

    /// The highest, if it has one.
    pub fn most(self) -> Option<Cost> {
        self.most
    }

    /// Whether a level with this least cost meets it.
    pub fn contains(self, cost: Cost) -> bool {
        self.least <= cost && self.most.is_none_or(|most| cost <= most)
    }
}

impl FromStr for Par {
    type Err = Error;

    fn from_str(text: &str) -> Result<Par, Error> {
        let Some((least, most)) = text.split_once("..").filter(|_| text.trim() != "..") else {
            return text.trim().parse().map(|cost| Par { least: cost, most: Some(cost) });
        };
        let end = |end: &str| Some(end.trim()).filter(|end| !end.is_empty()).map(str::parse::<Cost>).transpose();
        let par = Par { least: end(least)?.unwrap_or_default(), most: end(most.strip_prefix('=').unwrap_or(most))? };
        match par.contains(par.least) && !most.starts_with('.') {
            true => Ok(par),
            false => Err(Error::new(format!("{} is no range of costs", quote(text)))
                .with_help("write the lower first, as in 20..30")),
        }
    }
}

impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            Some(most) if most == self.least => write!(f, "{most}"),
            Some(most) => write!(f, "{}..{most}", self.least),
            None => write!(f, "{}..", self.least),
        }
    }
}
