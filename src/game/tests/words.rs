use crate::{
    farm::{Preset, Strategy},
    game::words::{Words, say},
};

#[test]
fn numbers_are_grouped_and_plurals_agree() {
    let words = Words::default();
    assert_eq!(
        say!(words, "sorted-in", passes = 1, swapping = 0),
        "Sorted in one pass, 0 with swaps"
    );
    assert_eq!(
        say!(words, "sorted-in", passes = 1429, swapping = 2),
        "Sorted in 1,429 passes, 2 with swaps"
    );
}

#[test]
fn every_strategy_and_preset_has_its_messages() {
    let strategies = Strategy::ALL.iter().flat_map(|strategy| {
        ["", "-explained"].map(|end| format!("strategy-{}{end}", strategy.name()))
    });
    for id in strategies.chain(Preset::ALL.iter().map(|preset| format!("preset-{}", preset.name())))
    {
        assert_ne!(say!(Words::default(), id), id);
    }
}
