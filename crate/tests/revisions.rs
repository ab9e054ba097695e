//! No sequence of clicks leads to an error or a broken combination.

mod runs;

use neuroline::config::{Config, DataKind, Head, Lesson, Position, suits};
use neuroline::data::Cloud;
use neuroline::names::Named;
use neuroline::net::{Activation, Loss};
use neuroline::train::Run;
use runs::{Dice, config, link_of, open, update, weights};

const FORMULAS: &[&str] = &["x^2", "x1*x2", "x<1", "x1^2+x2^2<4", "sqrt(x)", "1/(1+exp(x))"];

fn revise(run: &Run, patch: Config) -> Run {
    let revised = run.settings.revised(run.changes_so_far(), patch.clone());
    Run::new(revised).unwrap_or_else(|p| panic!("{p:?}\nfrom {}\nwith {patch:?}", link_of(run)))
}

/// One of the patches that the page offers for this run.
fn click(dice: &mut Dice, run: &Run) -> Config {
    let (kind, data) = (run.settings.source.kind(), &*run.corpus.source);
    let heads = Head::options(data);
    let trains = |&&loss: &&Loss| heads.iter().any(|&head| suits(head, loss, data));
    let losses: Vec<_> = Loss::ALL.iter().filter(trains).map(|loss| loss.name()).collect();
    let takes_classes = matches!(kind, DataKind::Cloud(cloud) if cloud.takes_classes());
    let keys = match dice.below(20) {
        0 => format!("data={}", dice.pick(Cloud::ALL).name()),
        1 => format!("formula={}", dice.pick(FORMULAS)),
        2 => dice.pick(&["data=points&labels=a,b,c", "data=points&rows=0,0.2;1,0.9;2,0.4"]).into(),
        3 if kind == DataKind::Formula => {
            let mut patch = config(&format!("formula={}", dice.pick(FORMULAS)));
            patch.data.as_mut().unwrap().kind = None;
            return patch;
        }
        3 | 4 if takes_classes => format!("classes={}", 2 + dice.below(9)),
        5 if !kind.is_own() => format!("points={}", dice.pick(&[10, 50, 300])),
        6 if !kind.is_own() => format!("noise={}", dice.pick(&[0.0, 0.3, 1.0])),
        7 if data.inputs == 2 => format!("features={}", dice.pick(&["x2", "x1,x2,x1*x2"])),
        7 => format!("features={}", dice.pick(&["x", "x,sin(x)"])),
        8 => format!("layers={}", dice.pick(&["none", "4", "8", "3,2"])),
        9 => format!("activation={}", dice.pick(&Activation::ALL[..10]).name()),
        10 | 11 => format!("output={}", dice.pick(&heads).activation.name()),
        12 | 13 => format!("loss={}", dice.pick(&losses)),
        14 => dice.pick(&["optimizer=sgd&momentum=0.9", "optimizer=adam", "rate=0.02"]).into(),
        15 => format!("{}={}", dice.pick(&["seed", "data-seed"]), dice.below(100)),
        16 => format!("standardize={}", dice.below(2)),
        17 => format!("test={}", dice.pick(&[0.0, 0.5, 0.9])),
        18 => dice.pick(&["init=he", "init=zero", "bias-init=normal"]).into(),
        _ => String::new(),
    };
    config(&keys)
}

#[test]
fn any_sequence_of_clicks_gives_a_sound_run() {
    let lessons = Lesson::ALL.iter().map(|lesson| format!("lesson={}&points=80", lesson.name()));
    let others = ["", "formula=1/(1+exp(x))&task=regression&loss=bce", "data=blobs&loss=cce"];
    let starts: Vec<_> = lessons.chain(others.map(String::from)).collect();
    for seed in 0..400 {
        let (mut dice, mut run) = (Dice::new(seed), open(&starts[seed as usize % starts.len()]));
        for _ in 0..25 {
            for _ in 0..dice.below(3) {
                run.seek(run.after_batches(dice.pick(&[0, 0, 2])));
                run.update(dice.update(&run)).unwrap();
            }
            let patch = click(&mut dice, &run);
            run = revise(&run, patch.clone());
            let (settings, loss, link) = (&run.settings, run.tuning().loss, link_of(&run));
            assert!(suits(settings.head, loss, &run.corpus.source), "{link}");
            assert!(patch.loss.is_none_or(|asked| asked == loss), "{link}");
            assert!(patch.output.is_none_or(|asked| asked == settings.head.activation), "{link}");
            let new_data = patch.data.is_some_and(|data| data.kind.is_some());
            if new_data && settings.head.classes() == 0 {
                assert_eq!(settings.head.activation, Activation::Linear, "{link}");
            }
            assert!(weights(&open(&link)) == weights(&run), "{link}");
        }
    }
}

#[test]
fn a_restart_keeps_todays_settings_and_points() {
    let starts =
        ["points=40", "lesson=tumour", "lesson=tumour&optimizer=sgd&momentum=0.5", "rate=0.3"];
    for seed in 0..200 {
        let (mut dice, mut run) = (Dice::new(seed), open(starts[seed as usize % starts.len()]));
        for _ in 0..20 {
            run.seek(run.after_batches(dice.pick(&[0, 1])));
            run.update(dice.update(&run)).unwrap();
        }
        let again = revise(&run, Config::default());
        assert_eq!(again.tuning(), run.tuning(), "{}", link_of(&run));
        assert_eq!(again.settings.head, run.settings.head);
        assert_eq!(again.split().train.inputs, run.split().train.inputs);
    }
}

#[test]
fn new_weights_leave_the_points_and_new_points_leave_the_weights() {
    let run = open("lesson=rings");
    let [reseeded, redrawn] = ["seed=99", "data-seed=99"].map(|keys| revise(&run, config(keys)));
    assert_eq!(reseeded.corpus.data.rows, run.corpus.data.rows);
    assert_ne!(weights(&reseeded), weights(&run));
    assert_ne!(redrawn.corpus.data.rows, run.corpus.data.rows);
    assert_eq!(weights(&redrawn), weights(&run));
}

#[test]
fn only_weights_set_before_training_survive_a_restart() {
    let mut run = open("");
    run.update(update("set:0,0,0,5")).unwrap();
    run.seek(Position::epoch(1));
    run.update(update("set:0,0,0,7")).unwrap();
    for patch in ["", "loss=mae", "activation=relu", "noise=0.2"] {
        assert_eq!(weights(&revise(&run, config(patch)))[0].kernel[0][0], 5.0, "{patch}");
    }
}

#[test]
fn a_loss_that_takes_any_output_leaves_the_output_alone() {
    let run = revise(&open("loss=cce"), config("loss=mse"));
    assert_eq!(run.settings.head.activation, Activation::Softmax);
}

#[test]
fn drawn_points_survive_a_new_range_or_split() {
    let run = open("data=points&labels=a,b&changes=0:point:0,1,1,0;1,2,2,1");
    for patch in ["range=-9,9", "data-seed=4"] {
        assert_eq!(revise(&run, config(patch)).corpus.train.len(), 2, "{patch}");
    }
}
