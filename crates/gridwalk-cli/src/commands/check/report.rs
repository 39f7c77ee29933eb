//! What `check` prints.

use std::io::{self, Write};

use gridwalk::{Cell, Check, Halt, Outcome};
use gridwalk_json::Object;
use gridwalk_text::{count, printable};
use unicode_width::UnicodeWidthStr;

use super::{Args, Finding};
use crate::flags;
use crate::floors::Floors;
use crate::output::{Out, remark};
use crate::status::Status;
use crate::text;

const LISTED_CELLS: usize = 8;

impl Args {
    pub(super) fn write_json(&self, out: &mut Out, finding: &Finding) -> io::Result<()> {
        let mut object = Object::new(out);
        object.field("file", &*finding.file)?.field("level", finding.level.as_deref())?;
        match &finding.result {
            Ok(check) => object.check(check)?,
            Err(Halt::Failed(error)) => object.status(&Outcome::Failed(flags::named_in(error)))?,
            Err(Halt::Stopped(stopped)) => object.status(&Outcome::Stopped(*stopped))?,
        };
        object.field("passed", self.status(finding) == Status::Yes)?.end_line()
    }

    pub(super) fn write_table(&self, out: &mut Out, findings: &[Finding]) -> io::Result<()> {
        let name = |finding: &Finding| match &finding.level {
            Some(level) => printable(&format!("{} {level}", finding.file)),
            None => printable(&finding.file),
        };
        let width = findings.iter().map(|finding| name(finding).width()).max().unwrap_or(0);
        for finding in findings {
            let verdict = if self.status(finding) == Status::Yes { "ok  " } else { "FAIL" };
            let (name, outcome) = (
                name(finding),
                finding.result.as_ref().map_or_else(|halt| halt.clone().into(), |check| check.outcome.clone()),
            );
            let headline = finding.floors.named_in(&text::headline(&outcome));
            writeln!(out, "{verdict}  {name}{}  {headline}", " ".repeat(width - name.width()))?;
            for line in finding.result.iter().flat_map(|check| self.details(check, finding.floors)) {
                writeln!(out, "      {}", finding.floors.named_in(&line))?;
            }
            finding.losing_move.iter().try_for_each(|line| writeln!(out, "      {line}"))?;
        }
        if findings.len() > 1 {
            let passed = findings.iter().filter(|finding| self.status(finding) == Status::Yes).count();
            writeln!(out, "{passed} of {} passed", count(findings.len(), "level"))?;
        }
        out.flush()?;
        for finding in findings {
            if let Err(Halt::Failed(error)) = &finding.result {
                let level =
                    finding.level.as_ref().map_or_else(String::new, |level| format!(" in {}", printable(level)));
                remark(format_args!("error{level}: {}", flags::named_in(error)));
            }
        }
        Ok(())
    }

    fn details(&self, check: &Check, floors: Floors) -> Vec<String> {
        let par =
            self.par.filter(|_| self.misses_par(check)).map(|par| format!("par is {par}, which is not the least cost"));
        let softlock = check.softlock.as_ref().map(|route| {
            let way =
                if route.is_empty() { format!("starting at {}", route.start()) } else { text::summary(route, floors) };
            let cells = count(check.softlock_cells.len(), "cell");
            format!("softlock on {cells}; the cheapest is at {}, for cost {}: {way}", route.end(), route.cost())
        });
        let nearest = check.nearest.map(|cell| format!("the nearest cell to a goal that can be reached is {cell}"));
        let shortfall = check.shortfall.as_ref().map(ToString::to_string);
        let goals = list("goal", &check.unreachable_goals).filter(|_| matches!(check.outcome, Outcome::Solved(_)));
        [par, softlock, nearest, shortfall, list("pickup", &check.unreachable_pickups), goals]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn list(noun: &str, cells: &[Cell]) -> Option<String> {
    let listed: Vec<String> = cells.iter().take(LISTED_CELLS).map(Cell::to_string).collect();
    let more = if cells.len() > LISTED_CELLS { ", ..." } else { "" };
    (!cells.is_empty())
        .then(|| format!("{} can never be reached: {}{more}", count(cells.len(), noun), listed.join(", ")))
}
