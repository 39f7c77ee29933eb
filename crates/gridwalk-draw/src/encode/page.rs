//! One self-contained page. Users' text is only ever in escaped markup; the script is the same for every page.

use std::fmt::{self, Display, Formatter};

use gridwalk::{Halt, Watch};

use super::vector::{Escaped, Svg};
use crate::scene::{Scene, Track};

const STYLE: &str = include_str!("page.css");
const CONTROLS: &str = include_str!("controls.html");
const SCRIPT: &str = include_str!("page.js");

pub fn page(scene: &Scene, watch: &mut Watch) -> Result<Vec<u8>, Halt> {
    super::text(Page(scene), watch)
}

struct Page<'a>(&'a Scene);

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scene = self.0;
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        // Without an icon of its own, a browser asks the server for one.
        writeln!(f, r#"<link rel="icon" href="data:,">"#)?;
        writeln!(f, "<title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>", Escaped(&scene.heading))?;
        writeln!(f, "<main>\n{}", Svg { scene, is_timed: true })?;
        let mut tracks: Vec<_> = scene.tracks.iter().enumerate().filter(|(_, track)| !track.rows.is_empty()).collect();
        tracks.sort_by_key(|(_, track)| track.is_replay);
        if tracks.is_empty() {
            return writeln!(f, "</main>\n</body>\n</html>");
        }
        writeln!(f, "{CONTROLS}</main>\n<aside>\n<nav aria-label=\"What to play\">")?;
        for (index, track) in &tracks {
            writeln!(f, r#"<button data-track="{index}">{}</button>"#, Escaped(&track.name))?;
        }
        writeln!(f, "</nav>\n<div id=\"tables\">")?;
        tracks.iter().try_for_each(|(index, track)| write_table(f, *index, track))?;
        writeln!(f, "</div>\n</aside>\n<script>\n{SCRIPT}</script>\n</body>\n</html>")
    }
}

fn write_table(f: &mut Formatter<'_>, index: usize, track: &Track) -> fmt::Result {
    write!(f, r#"<table id="table-{index}"><thead><tr>"#)?;
    track.columns.iter().try_for_each(|column| write!(f, "<th>{column}</th>"))?;
    writeln!(f, "</tr></thead><tbody>")?;
    for row in &track.rows {
        write!(f, r#"<tr data-last="{}">"#, row.last)?;
        row.fields.iter().take(track.columns.len()).try_for_each(|field| write!(f, "<td>{}</td>", Escaped(field)))?;
        writeln!(f, "</tr>")?;
    }
    writeln!(f, "</tbody></table>")
}
