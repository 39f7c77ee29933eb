//! `[judge.map]`: what a judge's maps are made of.

use gridwalk::{Result, Rules, Symbol};

use super::Bounds;
use super::item::{Item, JudgeItem};

pub struct Alphabet {
    pub fill: Fill,
    /// Symbols of which a map has so many.
    pub counts: Vec<(Symbol, Bounds)>,
    /// What the start and the goal always hold.
    pub ends: Option<Symbol>,
    pub is_spaced: bool,
}

/// What any cell may hold, from plain floor to wall.
pub enum Fill {
    Sets(Vec<Vec<Symbol>>),
    Numbers(Bounds),
}

impl Fill {
    pub fn len(&self) -> u64 {
        match self {
            Fill::Sets(sets) => sets.iter().map(|set| set.len() as u64).sum(),
            Fill::Numbers(numbers) => numbers.end().abs_diff(*numbers.start()) + 1,
        }
    }

    /// The symbol of a rank below `len`.
    pub fn symbol(&self, rank: u64) -> Symbol {
        match self {
            Fill::Sets(sets) => *sets.iter().flatten().nth(rank as usize).unwrap_or(&sets[0][0]),
            Fill::Numbers(numbers) => Symbol::number(numbers.start() + rank as i64),
        }
    }

    pub fn rank(&self, symbol: Symbol) -> Option<u64> {
        match self {
            Fill::Sets(sets) => sets.iter().flatten().position(|&known| known == symbol).map(|rank| rank as u64),
            Fill::Numbers(numbers) => {
                symbol.to_number().filter(|number| numbers.contains(number)).map(|it| it.abs_diff(*numbers.start()))
            }
        }
    }

    pub fn floor(&self) -> Symbol {
        self.symbol(0)
    }

    pub fn wall(&self) -> Symbol {
        self.symbol(self.len() - 1)
    }
}

impl Alphabet {
    pub(super) fn read(map: &Item, rules: &Rules) -> Result<Alphabet> {
        map.table(&["symbols", "numbers", "count", "ends", "spaced"])?;
        let fill = read_fill(map, rules)?;
        let mut counts: Vec<(Symbol, Bounds)> = Vec::new();
        for count in map.get("count").map_or(Ok(Vec::new()), |table| table.entries())? {
            for symbol in known_set(count.key, rules).map_err(|cause| count.key_error(cause))? {
                if fill.rank(symbol).is_some() || counts.iter().any(|(counted, _)| *counted == symbol) {
                    return Err(count.key_error("a symbol is listed twice in [judge.map]"));
                }
                counts.push((symbol, count.bounds(0, true)?));
            }
        }
        let ends = map.get("ends").map(|ends| match known_set(ends.string()?, rules).as_deref() {
            Ok(&[symbol]) if fill.rank(symbol).is_some() => Ok(symbol),
            _ => Err(ends.error("`ends` must be one of the map's `symbols`")),
        });
        let is_spaced = map.is_set("spaced")? || matches!(fill, Fill::Numbers(_));
        Ok(Alphabet { counts, ends: ends.transpose()?, is_spaced, fill })
    }
}

fn read_fill(map: &Item, rules: &Rules) -> Result<Fill> {
    if let Some(numbers) = map.get("numbers") {
        let fill = Fill::Numbers(numbers.bounds(i64::MIN, false)?);
        // Past the digits, all numbers are alike to the rules.
        let mut samples = (0..fill.len().min(11)).map(|rank| fill.symbol(rank)).chain([fill.wall()]);
        return match (samples.find(|&symbol| !rules.knows(symbol)), map.get("symbols")) {
            (_, Some(symbols)) => Err(symbols.key_error("a map has `symbols` or `numbers`, not both")),
            (Some(symbol), _) => Err(numbers.error(format!("the number {symbol} is not in [tiles]"))),
            (None, None) => Ok(fill),
        };
    }
    let symbols = map.need("symbols", "\".#\", with plain floor first and the wall last")?;
    let read_set = |set: &Item| known_set(set.string()?, rules).map_err(|cause| set.error(cause));
    match symbols.one_or_many().iter().map(read_set).collect::<Result<Vec<_>>>()? {
        sets if sets.is_empty() => Err(symbols.error("there are no symbols here")),
        sets => Ok(Fill::Sets(sets)),
    }
}

/// A set as rule files spell one: its symbols, or a range such as `a-f`.
fn known_set(text: &str, rules: &Rules) -> Result<Vec<Symbol>, String> {
    let set: Vec<char> = match *text.as_bytes() {
        [first, b'-', last] if first <= last && is_range(first, last) => (first..=last).map(char::from).collect(),
        _ => text.chars().collect(),
    };
    match set.iter().find(|&&symbol| !rules.knows(symbol) || symbol.is_control()) {
        Some(symbol) => Err(format!("the symbol `{}` is not in [tiles]", symbol.escape_debug())),
        None if set.is_empty() => Err("there are no symbols here".to_owned()),
        None => Ok(set.into_iter().map(Symbol::Char).collect()),
    }
}

fn is_range(first: u8, last: u8) -> bool {
    [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase].iter().any(|is| is(&first) && is(&last))
}
