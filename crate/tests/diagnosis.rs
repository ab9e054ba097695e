//! The doctor speaks up on sick runs, its remedies help, and it is silent on healthy runs.

mod runs;

use neuroline::experiment::Position;
use neuroline::net::Pass;
use neuroline::study::{Diagnosis, Doctor, Symptom};
use neuroline::train::Run;
use runs::open;

fn examine(doctor: &mut Doctor, run: &Run) -> Option<Diagnosis> {
    let sample: Vec<_> =
        run.data.train.iter().copied().step_by(run.data.train.len().div_ceil(1000) | 1).collect();
    doctor.examine(run, &run.metrics(), &mut Pass::new(run.network()), &sample)
}

/// Accuracy or R², on the test points where there are any.
fn merit(run: &Run) -> f64 {
    let metrics = run.metrics();
    if metrics.diverged { f64::MIN } else { metrics.test.unwrap_or(metrics.train).score() }
}

/// Most seeds must show the symptom, and the remedy must clear it and help in most of those.
#[track_caller]
fn assert_mended(keys: &str, shows: fn(Symptom) -> bool) {
    let (mut found, mut mended, mut log) = (0, 0, String::new());
    for seed in 1..=10 {
        let mut run = open(&format!("seed={seed}&{keys}"));
        run.seek(run.end());
        let diagnosis = examine(&mut Doctor::default(), &run);
        log += &format!(
            "\n{seed}: {:.3} {:?}",
            merit(&run).max(-9.0),
            diagnosis.as_ref().map(|d| d.symptom)
        );
        let Some(Diagnosis { remedy, .. }) = diagnosis.filter(|d| shows(d.symptom)) else {
            continue;
        };
        let mut cured = Run::new(run.experiment.edited(&remedy.patch).unwrap().0).unwrap();
        cured.seek(cured.end());
        let after = examine(&mut Doctor::default(), &cured).map(|diagnosis| diagnosis.symptom);
        log += &format!(" -> {:.3} {after:?}", merit(&cured).max(-9.0));
        // An overfitted network is as much too sure as it is wrong, which only its loss shows.
        let test_loss = |run: &Run| run.metrics().test.map_or(0.0, |test| test.loss);
        let helped = match shows(Symptom::Overfitting { since: 0 }) {
            true => test_loss(&cured) < 0.7 * test_loss(&run),
            false => merit(&cured) > merit(&run).max(0.0) + 0.05,
        };
        found += 1;
        mended += usize::from(helped && !after.is_some_and(shows));
    }
    assert!(found >= 6 && 5 * mended >= 4 * found, "{keys}: {found} found, {mended} mended{log}");
}

#[test]
fn divergence_at_a_high_rate() {
    let shows = |symptom| symptom == Symptom::Diverged { unscaled: false };
    assert_mended("data=plane&activation=relu&optimizer=sgd&rate=3&layers=8,8", shows);
    assert_mended("data=line&layers=none&optimizer=sgd&rate=1", shows);
    assert_mended("data=line&layers=none&optimizer=sgd&rate=100", shows);
    assert_mended("data=line&optimizer=sgd&l2=1000", shows);
}

#[test]
fn divergence_on_unscaled_data() {
    let shows = |symptom| symptom == Symptom::Diverged { unscaled: true };
    assert_mended("lesson=line&points=1000&optimizer=sgd&layers=none", shows);
}

#[test]
fn unscaled_data() {
    assert_mended("lesson=parabola&points=4000", |symptom| symptom == Symptom::Unscaled);
    assert_mended(
        "formula=x1*x2<0&range=-0.002,0.002&standardize=0&optimizer=sgd&rate=0.3&layers=8",
        |s| s == Symptom::Unscaled,
    );
}

#[test]
fn dead_relus() {
    let shows = |symptom| matches!(symptom, Symptom::DeadRelus { .. });
    assert_mended("activation=relu&layers=2,2,2,2&data=parabola", shows);
    assert_mended("activation=relu&layers=6,6&rate=1", shows);
    assert_mended("data=sine&activation=relu&layers=8,8&rate=0.3", shows);
}

#[test]
fn overfitting() {
    let shows = |symptom| matches!(symptom, Symptom::Overfitting { .. });
    assert_mended(
        "data=moons&noise=0.4&points=100&test=0.5&layers=32,32&activation=relu&epochs=600",
        shows,
    );
    assert_mended("data=circle&noise=0.6&points=120&test=0.5&layers=16,16&epochs=800", shows);
}

#[test]
fn a_crushing_penalty() {
    for keys in
        ["l2=1", "l2=0.1", "l1=0.1", "data=sine&l1=0.3", "layers=6,6&optimizer=sgd&rate=0.1&l2=0.1"]
    {
        assert_mended(keys, |symptom| symptom == Symptom::Crushed);
    }
}

#[test]
fn a_linear_model_on_curved_data() {
    for keys in [
        "layers=none",
        "data=xor&activation=linear",
        "data=parabola&layers=none",
        "data=moons&layers=none",
    ] {
        assert_mended(keys, |symptom| symptom == Symptom::TooLinear);
    }
}

#[test]
fn a_model_stuck_on_one_class() {
    let shows = |symptom| matches!(symptom, Symptom::OneClass { .. });
    assert_mended("lesson=disc&epochs=300", shows);
    assert_mended("init=zero", shows);
    assert_mended("lesson=disc&optimizer=sgd&epochs=3000", shows);
}

#[test]
fn a_rare_class_that_is_ignored_is_found_with_more_neurons() {
    for seed in 1..=10 {
        let mut run = open(&format!("formula=x1^2+x2^2<1&seed={seed}"));
        run.seek(run.end());
        let Diagnosis { symptom, remedy } = examine(&mut Doctor::default(), &run).unwrap();
        assert_eq!(symptom, Symptom::OneClass { class: 0 });
        let mut cured = Run::new(run.experiment.edited(&remedy.patch).unwrap().0).unwrap();
        cured.seek(cured.end());
        assert!(merit(&cured) > 0.95, "{seed}");
    }
}

#[test]
fn thrashing_at_a_high_rate() {
    for keys in
        ["rate=10", "data=xor&layers=8,8&rate=3", "data=bumps&rate=1", "optimizer=sgd&rate=30"]
    {
        assert_mended(keys, |symptom| symptom == Symptom::Thrashing);
    }
}

#[test]
fn a_network_that_falls_short_of_the_data() {
    for keys in [
        "data=spiral",
        "data=checkerboard&layers=2",
        "layers=1",
        "data=sine&layers=1",
        "rate=0.00001",
    ] {
        assert_mended(keys, |symptom| symptom == Symptom::Underfitting);
    }
}

#[test]
fn remedies_come_to_an_end() {
    for keys in [
        "data=bumps&optimizer=sgd&batch=full",
        "data=bumps&optimizer=sgd&batch=full&activation=relu",
        "data=sine&output=sigmoid",
        "data=parabola&output=tanh",
        "data=spiral&features=x1",
        "data=spiral&activation=linear&features=x1,x2,x1*x2",
        "lesson=rings&data=spiral",
        "epochs=1",
        "layers=4,4,4,4,4,4,4,4&activation=sigmoid",
    ] {
        let (mut run, mut taken) = (open(keys), Vec::new());
        loop {
            run.seek(run.end());
            let Some(Diagnosis { remedy, .. }) = examine(&mut Doctor::default(), &run) else {
                break;
            };
            taken.push(remedy.action);
            assert!(taken.len() <= 4, "{keys}: {taken:?}");
            run = Run::new(run.experiment.edited(&remedy.patch).unwrap().0).unwrap();
        }
    }
}

/// Every run that ends at `enough` or better must pass all the way without a word.
#[track_caller]
fn assert_silent(keys: &str, seeds: u32, enough: f64) {
    let (mut healthy, mut alarms) = (0, Vec::new());
    for seed in 1..=seeds {
        let (mut run, mut doctor) = (open(&format!("{keys}&seed={seed}")), Doctor::default());
        let mut heard = None;
        for step in 0..=20 {
            run.seek(Position::epoch(run.experiment.epochs * step / 20));
            let symptom = examine(&mut doctor, &run).map(|diagnosis| diagnosis.symptom);
            heard = heard.or(symptom.map(|symptom| (seed, run.at().epoch, symptom)));
        }
        if run.metrics().train.score() >= enough {
            healthy += 1;
            alarms.extend(heard);
        }
    }
    assert!(5 * healthy >= 4 * seeds && alarms.is_empty(), "{keys}: {healthy} healthy, {alarms:?}");
}

#[test]
fn silence_on_a_run_that_is_only_short() {
    let mut run = open("epochs=10");
    run.seek(run.end());
    assert!(merit(&run) < 0.8 && examine(&mut Doctor::default(), &run).is_none());
}

#[test]
fn silence_on_the_lessons() {
    assert_silent("lesson=rings", 30, 0.65);
    assert_silent("lesson=tumour", 30, 0.95);
    assert_silent("lesson=line", 10, 0.99);
    assert_silent("lesson=parabola&standardize=1", 10, 0.99);
    assert_silent("lesson=disc", 15, 0.95);
}

#[test]
fn silence_on_classes_with_a_fitting_network() {
    for keys in [
        "",
        "data=xor",
        "data=moons",
        "data=blobs&layers=none",
        "data=blobs&classes=6",
        "activation=relu&layers=8",
        "l2=0.001",
        "layers=none&features=x1^2,x2^2",
    ] {
        assert_silent(keys, 30, 0.9);
    }
    assert_silent("data=spiral&layers=16,16", 20, 0.9);
    assert_silent("data=checkerboard&layers=24,24&activation=relu", 10, 0.9);
    assert_silent(
        "data=tumour&features=30x1,30x2&noise=0.6&layers=none&rate=0.003&epochs=600",
        10,
        0.75,
    );
    assert_silent("data=rings", 30, 0.75);
    assert_silent("data=rings&activation=relu&layers=8,4", 30, 0.75);
    assert_silent("data=blobs&noise=0.8&layers=none", 30, 0.75);
    assert_silent("data=moons&noise=0.3&activation=relu", 30, 0.75);
}

#[test]
fn silence_on_numbers_with_a_fitting_network() {
    for data in ["plane", "bumps", "line", "parabola", "sine", "step"] {
        let layers = if data == "sine" { "12,12" } else { "8" };
        assert_silent(&format!("data={data}&layers={layers}"), 30, 0.9);
        assert_silent(&format!("data={data}&activation=relu&layers=12,12"), 20, 0.9);
    }
    assert_silent("data=plane&noise=0.7&layers=none", 30, 0.5);
    assert_silent("data=line&noise=0.7&layers=none", 30, 0.5);
}

#[test]
fn an_unlucky_start_is_offered_new_weights() {
    let trained = |mut run: Run| {
        run.seek(run.end());
        run
    };
    for symptom in [Symptom::OneClass { class: 0 }, Symptom::Underfitting] {
        let stuck = (1..200).find_map(|seed| {
            let run = trained(open(&format!("lesson=disc&seed={seed}")));
            Some((examine(&mut Doctor::default(), &run).filter(|d| d.symptom == symptom)?, run))
        });
        let (diagnosis, run) = stuck.expect("about one start in thirty sticks");
        let patch = diagnosis.remedy.patch;
        assert!(patch.seed.is_some());
        assert!(
            merit(&trained(Run::new(run.experiment.edited(&patch).unwrap().0).unwrap())) > 0.95
        );
    }
}
