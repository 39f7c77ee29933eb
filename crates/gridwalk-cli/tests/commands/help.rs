//! What the command says about itself.

use crate::desk;

fn commands() -> Vec<String> {
    let help = desk().run("--help", 0).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<String> = names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect();
    assert!(names.len() >= 11, "{help}");
    names
}

#[test]
fn each_command_has_an_example_that_uses_its_own_options() {
    for name in commands() {
        let help = desk().run(&format!("{name} --help"), 0).out;
        let (options, examples) = help.split_once("\nExample").unwrap_or_else(|| panic!("{help}"));
        assert!(examples.contains(&format!("gridwalk {name}")), "{help}");
        assert!(!options.contains("\n\n      --"), "the options are spread out: {help}");
        let mut used = examples.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(used.all(|option| options.contains(option)), "{help}");
    }
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    let (desk, names) = (desk(), commands());
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = desk.run(&format!("completions {shell}"), 0).out;
        assert!(script.contains("max-memory") && names.iter().all(|name| script.contains(name)), "{shell}");
    }
    let page = desk.run("man", 0).out;
    assert!(page.contains(".TH gridwalk 1") && page.contains("max\\-memory"), "{page}");
    assert!(names.iter().all(|name| page.contains(&format!(".SH \"GRIDWALK {}\"", name.to_uppercase()))), "{page}");
}

#[test]
fn no_arguments_give_the_usage() {
    desk().refuses("", "Usage: gridwalk");
    assert_eq!(desk().run("--version", 0).out, format!("gridwalk {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_schema_is_json() {
    let schema: serde_json::Value = serde_json::from_str(&desk().run("rules --schema", 0).out).unwrap();
    assert!(["params", "tiles", "state", "moves", "forced"].iter().all(|key| schema["properties"][key].is_object()));
}
