use crate::{
    farm::{Preset, Strategy},
    game::{
        core::*,
        draw::{Face, FallbackFont},
    },
    message::{
        catalogue::tables,
        tests::tables::{messages, sources},
    },
    pack::{CAMPAIGN_TOML, COMMON_GOALS, EXAMPLE_PACK},
    scene::{FarmView, LESSONS, TileView},
    script::Rules,
};
use std::collections::BTreeSet;

#[test]
fn numbers_are_grouped_and_plurals_agree() {
    let language = Language::English;
    assert_eq!(
        say!(language, "sorted-in", passes = 1, swapping = 0),
        "Sorted in one pass, 0 with swaps"
    );
    assert_eq!(
        say!(language, "sorted-in", passes = 1429, swapping = 2),
        "Sorted in 1,429 passes, 2 with swaps"
    );
}

#[test]
fn every_message_that_the_code_names_exists() {
    let source = sources("src/game");
    let calls = [
        "say!(language,\"",
        "say!(painter,\"",
        "say!(panel,\"",
        "say!(overlay,\"",
        "(ui,panel,\"",
        "say!(self,\"",
        "heading(ui,\"",
        "button(ui,\"",
        "toggle(ui,\"",
        "stepper(ui,\"",
        "confirm(ui,\"",
    ];
    let named = calls
        .iter()
        .flat_map(|call| source.split(call).skip(1))
        .map(|rest| rest.split('"').next().unwrap().to_owned());
    let shortcuts = source
        .split("\"key-")
        .skip(1)
        .map(|rest| format!("key-{}", rest.split('"').next().unwrap()));
    let strategies = Strategy::ALL.iter().flat_map(|strategy| {
        ["", "-explained"].map(|end| format!("strategy-{}{end}", strategy.name()))
    });
    let presets = Preset::ALL.iter().map(|preset| format!("preset-{}", preset.name()));
    let rules = Rules::ALL.iter().map(|rules| format!("rules-{}", rules.name()));
    let examples = crate::script::Example::ALL.into_iter().flat_map(|example| {
        let ends =
            Rules::ALL.iter().map(|rules| format!("-{}", rules.name())).chain([String::new()]);
        ends.map(move |end| format!("example-{}{end}", example.name()))
    });
    let rules = rules.chain(examples);
    let of_a_field =
        FarmView::ALL.into_iter().filter(|&view| view != FarmView::Trials).map(FarmView::name);
    let views = TileView::ALL
        .map(TileView::name)
        .into_iter()
        .chain(of_a_field)
        .map(|view| format!("view-{view}"));
    let ids: BTreeSet<_> =
        named.chain(shortcuts).chain(strategies).chain(presets).chain(rules).chain(views).collect();
    assert!(ids.len() > 150, "the search for ids found only {}", ids.len());
    let known = messages(Language::English);
    let missing: Vec<_> =
        ids.iter().filter(|id| *id != "id" && !known.contains_key(id.as_str())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_fonts_have_a_glyph_for_every_letter_that_we_write() {
    let texts =
        Language::ALL.into_iter().flat_map(tables).chain(LESSONS.iter().map(|lesson| lesson.toml));
    let texts =
        texts.chain([CAMPAIGN_TOML, EXAMPLE_PACK]).chain(COMMON_GOALS.map(|(_, code)| code));
    let letters: BTreeSet<char> = texts
        .flat_map(str::chars)
        .chain("…›•–−×·↑↓←→\u{a0}".chars())
        .filter(|letter| !letter.is_control())
        .collect();
    for font in [Face::Plain, Face::Bold].map(|face| FallbackFont::of(face).unwrap()) {
        assert!(!font.has('\u{1f335}'));
        assert_eq!(letters.iter().filter(|&&letter| !font.has(letter)).collect::<String>(), "");
    }
}
