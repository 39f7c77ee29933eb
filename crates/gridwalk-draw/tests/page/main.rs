//! The page, used with mouse and keyboard in headless Chromium.
#![cfg(unix)]

mod browser;
#[path = "../common/mod.rs"]
mod common;

use browser::Browser;
use gridwalk::{Puzzle, Solver};
use gridwalk_draw::{Format, Picture};

fn open(puzzle: &Puzzle) -> Browser {
    Browser::open(&Picture::of_outcome(puzzle, &puzzle.solve()).render(Format::Html).unwrap())
}

/// The slider's position, once it is seen that the picture shows just that much of the track.
fn position(page: &mut Browser) -> u64 {
    let position = page.read("slider.valueAsNumber").as_u64().unwrap();
    assert_eq!(page.texts("g[data-caption]").len() as u64, position + 1);
    position
}

#[test]
#[ignore = "needs Chromium"]
fn buttons_slider_and_list_move_through_the_route() {
    let page = &mut open(&common::gravity());
    assert_eq!(position(page), 8);
    assert_eq!(page.texts("tbody tr:nth-child(2) td"), ["1", "flip", "(1, 1)", "1", "1", "gravity = up"]);

    page.click("#step");
    assert_eq!(position(page), 0);
    page.click("#step");
    page.click("#step");
    assert_eq!(page.texts("#caption"), ["move 1: fall up  ·  cost 1  ·  gravity = up"]);
    assert_eq!(page.read("agent.style.transform"), "translate(60px, 100px)");
    page.click("#back");
    assert_eq!(position(page), 1);

    page.click_along("#slider", 0.5);
    assert_eq!(position(page), 4);
    assert_eq!(page.texts("[aria-current] td")[..2], ["2", "walk right"]);
    page.click("tbody tr:nth-child(2)");
    assert_eq!(position(page), 3);

    page.click("#play");
    page.wait_until("slider.value == slider.max && play.textContent == 'Play'");
    assert_eq!(position(page), 8);
    page.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn the_keyboard_does_the_same() {
    let page = &mut open(&common::gravity());
    let keys = [("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowDown", 3), ("ArrowDown", 4), ("ArrowUp", 3)];
    for (key, expected) in keys.into_iter().chain([("End", 8), ("ArrowRight", 8), ("ArrowLeft", 7)]) {
        page.press(key);
        assert_eq!(position(page), expected, "{key}");
    }
    // With the focus on the slider, a key still takes one step and not two.
    page.click_along("#slider", 0.5);
    page.press("ArrowLeft");
    assert_eq!(position(page), 3);
    page.assert_quiet();

    let page = &mut open(&common::puzzle(&format!("S{}G", ".".repeat(60)), "maze"));
    page.click("#step");
    page.press(" ");
    page.wait_until("slider.valueAsNumber > 1");
    page.press(" ");
    assert_eq!(page.texts("#play"), ["Play"]);
    let paused = position(page);
    std::thread::sleep(std::time::Duration::from_millis(700));
    assert_eq!(position(page), paused);
}

#[test]
#[ignore = "needs Chromium"]
fn the_search_spreads_cost_by_cost() {
    let page = &mut open(&common::puzzle("S..\n...\n..G", "maze"));
    page.click("nav button:last-child");
    assert_eq!(page.texts("[aria-pressed=true]"), ["search"]);
    assert_eq!(page.texts("g[data-caption] text"), ["0"]);
    page.press("ArrowRight");
    page.press("ArrowRight");
    assert_eq!(page.texts("g[data-caption] text"), ["0", "1", "1", "2", "2", "2"]);
    assert_eq!(page.texts("#caption"), ["cost 2: 3 new cells, 6 in all"]);
    page.click("nav button:first-child");
    assert_eq!(position(page), 4);
    page.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_check_plays_the_way_into_a_softlock() {
    let puzzle = common::puzzle("G.S.\n###.\n###.\n###.\n####", "platformer");
    let check = Solver::default().check(&puzzle).unwrap();
    let page = &mut Browser::open(&Picture::of_check(&puzzle, &check).render(Format::Html).unwrap());
    page.click("nav button:nth-child(2)");
    assert_eq!(page.texts("[aria-current] td")[..3], ["1", "walk right", "(3, 3)"]);
    page.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn markup_in_symbols_and_names_stays_text() {
    let (puzzle, name) = (common::nasty(), common::NASTY_NAME);
    let html = Picture::of_outcome(&puzzle, &puzzle.solve()).named(name).render(Format::Html).unwrap();
    let page = &mut Browser::open(&html);
    assert_eq!(page.read("document.title"), format!("{name}: cost 4 in 4 moves"));
    assert_eq!(page.read("[document.scripts.length, document.images.length]"), serde_json::json!([1, 0]));
    let symbols = page.texts("svg text");
    assert!(["'", "<", "&", "\"", ">"].iter().all(|symbol| symbols.iter().any(|text| text == symbol)), "{symbols:?}");
    page.press("ArrowLeft");
    assert_eq!(page.texts("#caption"), [format!("move 3: {name} right  ·  cost 3  ·  has \" & <")]);
    assert_eq!(page.texts("[aria-current] td")[1], format!("{name} right"));
    page.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn a_large_agent_is_shown_only_where_it_is_now() {
    let rules = format!("{}\n[agent]\nsize = [2, 2]", gridwalk::Rules::builtin("maze").unwrap().source());
    let page = &mut open(&Puzzle::new(&"S.G.\n....".parse().unwrap(), &rules.parse().unwrap()).unwrap());
    let tops = "[...document.querySelectorAll('.figures')].filter((it) => getComputedStyle(it).display != 'none')
        .map((it) => it.firstElementChild.getAttribute('d'))";
    assert_eq!(page.read(tops), serde_json::json!(["M82.5 2.5L157.5 2.5"]));
    page.press("ArrowLeft");
    assert_eq!(page.read(tops), serde_json::json!(["M42.5 2.5L117.5 2.5"]));
    page.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn only_the_hazards_of_the_present_moment_are_in_view() {
    let page = &mut open(&common::with_company("#g#/S.G/#.#/#.#", common::GUARD));
    let shown = "[...document.querySelectorAll('.figures > [transform]')]\
        .filter(each => each.getBoundingClientRect().width > 0).map(each => each.getAttribute('transform')).join()";
    assert_eq!(page.read(shown), "translate(60 140)");
    for (key, y) in [("Home", 20), ("ArrowRight", 60), ("ArrowRight", 100), ("ArrowLeft", 60)] {
        page.press(key);
        assert_eq!(page.read(shown), format!("translate(60 {y})"), "{key}");
    }
    page.assert_quiet();
}
