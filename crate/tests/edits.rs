//! No sequence of clicks leads to an error or a broken combination.

mod runs;

use neuroline::data::Cloud;
use neuroline::experiment::formats::{Tree, link, saved};
use neuroline::experiment::{
    Data, DataKind, Experiment, KEYS, Lesson, OutputLayer, Position, ScheduleName, Scope, Settings,
};
use neuroline::names::Named;
use neuroline::net::{Activation, Loss};
use neuroline::train::Run;
use runs::{Dice, link_of, open, settings, update, weights};
use serde_json::Value;

const FORMULAS: &[&str] = &["x^2", "x1*x2", "x<1", "x1^2+x2^2<4", "sqrt(x)", "1/(1+exp(x))"];

fn parse_json(text: &str) -> Option<Tree> {
    serde_json::from_str(text).ok().map(tree_of)
}

fn tree_of(value: Value) -> Tree {
    match value {
        Value::Null => Tree::Nothing,
        Value::Bool(value) => Tree::Boolean(value),
        Value::Number(value) => Tree::Number(value.as_f64().unwrap()),
        Value::String(text) => Tree::Text(text),
        Value::Array(items) => Tree::List(items.into_iter().map(tree_of).collect()),
        Value::Object(entries) => {
            Tree::Object(entries.into_iter().map(|(key, value)| (key, tree_of(value))).collect())
        }
    }
}

fn revise(run: &Run, edit: Settings) -> Run {
    let edited = run.experiment.restarted(run.at()).edited(&edit);
    let next = edited.and_then(|(experiment, _)| Run::new(experiment));
    next.unwrap_or_else(|p| panic!("{p:?}\nfrom {}\nwith {edit:?}", link_of(run)))
}

/// A link does not say who made each change.
fn as_written(experiment: &Experiment) -> Experiment {
    let mut written = experiment.clone();
    written.changes.iter_mut().for_each(|change| change.by_reader = false);
    written
}

/// One of the edits that the page offers for this run.
fn click(dice: &mut Dice, run: &Run) -> Settings {
    let (kind, data) = (run.experiment.data.source.kind(), &*run.data.original);
    let outputs = OutputLayer::options(data);
    let trains = |&&loss: &&Loss| outputs.iter().any(|&output| output.suits(loss, data));
    let losses: Vec<_> = Loss::ALL.iter().filter(trains).map(|loss| loss.name()).collect();
    let takes_classes = matches!(kind, DataKind::Cloud(cloud) if cloud.takes_classes());
    let is_generated = run.experiment.data.source.is_generated();
    let keys = match dice.below(25) {
        0 => format!("data={}", dice.pick(Cloud::ALL).name()),
        1 => format!("formula={}", dice.pick(FORMULAS)),
        2 => dice.pick(&["data=points&labels=a,b,c", "data=points&rows=0,0.2;1,0.9;2,0.4"]).into(),
        3 if kind == DataKind::Formula => {
            let mut edit = settings(&format!("formula={}", dice.pick(FORMULAS)));
            edit.data = None;
            return edit;
        }
        3 | 4 if takes_classes => format!("classes={}", 2 + dice.below(9)),
        5 if is_generated => format!("points={}", dice.pick(&[10, 50, 300])),
        6 if is_generated => format!("noise={}", dice.pick(&[0.0, 0.3, 1.0])),
        7 if data.inputs == 2 => format!("features={}", dice.pick(&["x2", "x1,x2,x1*x2"])),
        7 => format!("features={}", dice.pick(&["x", "x,sin(x)"])),
        8 => format!("layers={}", dice.pick(&["none", "4", "8", "3,2"])),
        9 => format!("activation={}", dice.pick(&Activation::ALL[..10]).name()),
        10 | 11 => format!("output={}", dice.pick(&outputs).activation.name()),
        12 | 13 => format!("loss={}", dice.pick(&losses)),
        14 => dice.pick(&["optimizer=sgd&momentum=0.9", "optimizer=adam", "rate=0.02"]).into(),
        15 => format!("{}={}", dice.pick(&["seed", "data-seed"]), dice.below(100)),
        16 => format!("standardize={}", dice.below(2)),
        17 => format!("test={}", dice.pick(&[0.0, 0.5, 0.9])),
        18 => dice.pick(&["init=he", "init=zero", "init=blackboard", "bias-init=normal"]).into(),
        19 => format!("validation={}", dice.pick(&[0.0, 0.1, 0.5, 0.9])),
        20 => format!("patience={}", dice.pick(&[0, 1, 20])),
        21 => format!("schedule={}", dice.pick(ScheduleName::ALL).name()),
        22 => format!("dropout={}", dice.pick(&[0.0, 0.5])),
        23 => format!("epochs={}", dice.pick(&[0, 7, 200])),
        _ => String::new(),
    };
    settings(&keys)
}

#[test]
fn any_sequence_of_clicks_gives_a_sound_run() {
    let lessons = Lesson::ALL.iter().map(|lesson| {
        let link = format!("lesson={}", lesson.name());
        if open(&link).experiment.data.source.is_generated() { link + "&points=80" } else { link }
    });
    let others = [
        "",
        "formula=1/(1+exp(x))&task=regression&loss=bce",
        "data=blobs&loss=cce",
        "data=and_gate&layers=none&output=step",
        "patience=2&dropout=0.2&schedule=cosine&changes=1:schedule:step~2:patience:5",
    ];
    let starts: Vec<_> = lessons.chain(others.map(String::from)).collect();
    for seed in 0..400 {
        let (mut dice, mut run) = (Dice::new(seed), open(&starts[seed as usize % starts.len()]));
        for _ in 0..25 {
            for _ in 0..dice.below(3) {
                run.seek(run.after_batches(dice.pick(&[0, 0, 2])));
                run.update(dice.update(&run)).unwrap();
            }
            let edit = click(&mut dice, &run);
            run = revise(&run, edit.clone());
            let (output, loss, link) =
                (run.experiment.model.output, run.training().loss, link_of(&run));
            assert!(output.suits(loss, &run.data.original), "{link}");
            assert!(edit.loss.is_none_or(|asked| asked == loss), "{link}");
            assert!(edit.output.is_none_or(|asked| asked == output.activation), "{link}");
            let Data { test_share, validation_share, .. } = run.experiment.data;
            assert!(edit.test_share.is_none_or(|asked| asked == test_share), "{link}");
            assert!(edit.validation_share.is_none_or(|asked| asked == validation_share), "{link}");
            let new_data = edit.data.is_some();
            if new_data && output.classes() == 0 {
                assert_eq!(output.activation, Activation::Linear, "{link}");
            }
            assert!(weights(&open(&link)) == weights(&run), "{link}");
            let written = as_written(&run.experiment);
            assert!(link::read(&link).unwrap().0 == written, "{link}");
            let file = saved::write(&written, Position::START);
            assert!(saved::read(&file, parse_json).unwrap().0 == written, "{link}");
        }
    }
}

#[test]
fn a_restart_keeps_todays_settings_and_points() {
    let starts = [
        "points=40",
        "lesson=tumour",
        "lesson=tumour&optimizer=sgd&momentum=0.5",
        "rate=0.3",
        "patience=3&schedule=step",
    ];
    for seed in 0..200 {
        let (mut dice, mut run) = (Dice::new(seed), open(starts[seed as usize % starts.len()]));
        for _ in 0..20 {
            run.seek(run.after_batches(dice.pick(&[0, 1])));
            run.update(dice.update(&run)).unwrap();
        }
        let again = revise(&run, Settings::default());
        assert_eq!(again.training(), run.training(), "{}", link_of(&run));
        assert_eq!(again.experiment.model.output, run.experiment.model.output);
        assert_eq!(again.split().train.inputs, run.split().train.inputs);
    }
}

#[test]
fn new_weights_leave_the_points_and_new_points_leave_the_weights() {
    let run = open("lesson=rings");
    let [reseeded, redrawn] = ["seed=99", "data-seed=99"].map(|keys| revise(&run, settings(keys)));
    assert_eq!(reseeded.data.points.rows, run.data.points.rows);
    assert_ne!(weights(&reseeded), weights(&run));
    assert_ne!(redrawn.data.points.rows, run.data.points.rows);
    assert_eq!(weights(&redrawn), weights(&run));
}

#[test]
fn typed_weights_become_starting_weights_until_they_no_longer_fit() {
    let mut run = open("");
    run.update(update("set:0,0,0,5;0,1,0,6")).unwrap();
    run.seek(run.end());
    run.update(update("set:0,0,0,7")).unwrap();
    for edit in ["", "loss=mae", "activation=relu", "noise=0.2"] {
        assert_eq!(weights(&revise(&run, settings(edit)))[0].kernel[0][..2], [7.0, 6.0], "{edit}");
    }
    for edit in ["seed=2", "layers=5", "init=he"] {
        assert!(run.experiment.edited(&settings(edit)).unwrap().1.weights, "{edit}");
    }
}

#[test]
fn a_restart_replays_the_authors_changes_but_for_those_that_the_reader_overrode() {
    let authors = "v=1&changes=10:rate:0.001:l2:0.1~20:point:3";
    let mut run = open(authors);
    run.seek(run.end());
    run.edit(Settings::default(), true).unwrap();
    assert_eq!((link_of(&run).as_str(), run.at()), (authors, Position::START));

    run.seek(Position::epoch(5));
    run.edit(settings("rate=0.5"), false).unwrap();
    assert_eq!(link_of(&run), "v=1&changes=5:rate:0.5~10:l2:0.1~20:point:3");
    run.edit(Settings::default(), true).unwrap();
    assert_eq!(link_of(&run), "v=1&rate=0.5&changes=10:l2:0.1~20:point:3");
}

#[test]
fn a_restart_drops_no_setting() {
    let all = "data=spiral&points=50&noise=0.2&classes=3&test=0.3&standardize=1&features=x1,x2,x1*x2\
        &layers=3&activation=elu&init=he&bias-init=normal&loss=mse&optimizer=sgd&rate=0.2&momentum=0.5\
        &nesterov=1&weight-decay=0.1&l1=0.01&l2=0.02&batch=7&shuffle=0&epochs=9&threshold=0.7&seed=4\
        &data-seed=5&validation=0.1&dropout=0.2&schedule=step&schedule-epochs=3&schedule-factor=0.7\
        &patience=4";
    let (run, given) = (open(all), settings(all));
    assert_eq!(run.experiment.shortest_settings(), given);
    assert!(revise(&run, Settings::default()).experiment == run.experiment);
    let elsewhere = revise(&run, settings("data=moons")).experiment.settings();
    let of_the_data = ["data", "features", "standardize", "loss", "threshold"];
    assert!(given.without(&of_the_data).keys().all(|key| (key.agree)(&given, &elsewhere)));
}

#[test]
fn every_setting_in_the_table_is_one_that_an_experiment_writes_down() {
    let links = [
        "lesson=rings",
        "data=blobs",
        "formula=x&layers=none&weights=1,2",
        "data=points&labels=a,b&rows=1,0",
        "data=arrays&inputs=1&targets=2",
    ];
    let written = links.map(|link| open(link).experiment.settings());
    for key in KEYS.iter().filter(|key| key.link.is_some() && key.scope != Scope::Timeline) {
        assert!(written.iter().any(key.is_set), "{}", key.path);
    }
}

#[test]
fn a_loss_that_takes_any_output_leaves_the_output_alone() {
    let run = revise(&open("loss=cce"), settings("loss=mse"));
    assert_eq!(run.experiment.model.output.activation, Activation::Softmax);
}

#[test]
fn drawn_points_survive_a_new_range_or_split() {
    let run = open("data=points&labels=a,b&changes=0:point:0,1,1,0;1,2,2,1");
    for edit in ["range=-9,9", "data-seed=4"] {
        assert_eq!(revise(&run, settings(edit)).data.train.len(), 2, "{edit}");
    }
}
