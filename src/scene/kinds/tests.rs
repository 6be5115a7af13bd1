//! A kind that only the tests have, to show that a kind needs one module, and a line in each list of kinds.

use super::*;
use crate::scene::{
    Scene, Shot,
    preparing::{Figure, find_figure},
};
use serde::{Deserialize, Serialize};

pub(super) const KIND: Kind = Kind {
    name: || Message::plain("a countdown"),
    keys: &[("countdown", Role::Subject), ("stride", Role::Run), ("loud", Role::ThisStep)],
    read: |table, _| {
        Ok(Subject::from(Countdown {
            start: table.require("countdown")?.count(1..=99)?,
            stride: table.read("stride", |stride| stride.count(1..=9))?.unwrap_or(1),
            loud: table.read("loud", |loud| loud.boolean())?.unwrap_or_default(),
        }))
    },
};

const FIGURES: &[(&str, Figure<Countdown>)] = &[("length", |count| count.length().to_string())];

/// The setup of a made-up step, which counts down from `start` in strides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::scene) struct Countdown {
    start: u8,
    stride: u8,
    loud: bool,
}

impl Countdown {
    fn length(&self) -> f64 {
        (self.start / self.stride).into()
    }
}

impl Setup for Countdown {
    fn write(&self, table: &mut StepTable, _: &mut ScriptTable) -> Result<(), Message> {
        table.set("countdown", self.start);
        table.set_unless("stride", self.stride, 1);
        table.set_unless("loud", self.loud, false);
        Ok(())
    }

    fn moments(&self) -> &'static [Moment] {
        &[Moment::Named("half")]
    }

    fn check_figure(&self, name: &str) -> Result<(), Message> {
        find_figure(FIGURES, name).map(drop)
    }

    fn prepare(&self, step: &Step, token: &ProgressToken) -> PreparedStep {
        let time = |moment| match moment {
            Moment::Start => 0.0,
            Moment::After(count) => count.into(),
            Moment::Named(_) => self.length() / 2.0,
            _ => self.length(),
        };
        PreparedStep {
            figures: step.compute_figures(token, |name| Ok(find_figure(FIGURES, name)?(self))),
            span: (time(step.from), time(step.to)),
            content: Some(Content::Countdown(*self)),
            ..PreparedStep::default()
        }
    }

    fn pacing(&self, _: f64, _: bool) -> Pacing {
        Pacing { slow_speed: 1.0, longest_run: 99.0, hold: 7.0 }
    }

    fn title(&self, _: Language) -> String {
        format!("From {}", self.start)
    }
}

fn read(steps: &str) -> Result<Scene, String> {
    Scene::read("a.toml", &format!("version = 1\ntitle = 'x'\n[[step]]\n{steps}"), None)
        .map_err(|error| error.to_string())
}

#[test]
fn a_new_kind_is_read_inherited_written_back_and_prepared() {
    let steps = "countdown = 12\nloud = true\nto = 'Half'\n[[step]]\n\
                 [[step]]\nstride = 3\ncaption = '{length} to go'";
    let written = read(steps).unwrap().to_toml().unwrap();
    assert!(written.contains("[[step]]\ncountdown = 12\nfrom = \"half\"\n\n"), "{written}");
    let scene = Scene::read("again", &written, None).unwrap();
    assert_eq!(scene.to_toml().unwrap(), written);

    let prepared = Vec::from_iter(scene.steps.iter().map(|step| step.prepare(&Default::default())));
    let shown = prepared.iter().map(|step| (step.span, step.content::<Countdown>().unwrap().loud));
    assert_eq!(
        Vec::from_iter(shown),
        [((0.0, 6.0), true), ((6.0, 12.0), false), ((0.0, 4.0), false)]
    );
    let last = &scene.steps[2];
    assert_eq!(prepared[2].fill_in(last.caption.as_ref().unwrap(), Language::English), "4 to go");
    assert_eq!(last.subject.as_ref().unwrap().title(Language::English), "From 12");
    assert_eq!(Shot::of(last, 4.0, None).seconds(), 1.0 + 4.0 + 7.0);
}

#[test]
fn a_new_kind_is_named_in_the_errors() {
    for (steps, words) in [
        ("countdwon = 3", "did you mean `countdown`?"),
        ("countdown = 3\nseed = 1", "this key is for a board, and the step shows a countdown"),
        ("size = 3\nstride = 1", "this key is for a countdown, and the step shows a field"),
        ("size = 3\ncountdown = 3", "only one of board, line, classic, field, size and countdown"),
        ("countdown = 3\nto = 'rows'", "\"half\", \"start\""),
        ("countdown = 3\ncaption = '{lenght}'", "did you mean `length`?"),
    ] {
        let error = read(steps).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn no_two_kinds_share_a_subject_key() {
    for (key, _) in KINDS.iter().flat_map(|kind| kind.keys).filter(|key| key.1 == Role::Subject) {
        assert_eq!(KINDS.iter().filter_map(|kind| kind.role_of(key)).count(), 1, "{key}");
    }
}
