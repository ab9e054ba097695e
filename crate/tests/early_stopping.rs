//! A run that stops early is still a pure function of its link, whatever was done on the way.

mod runs;

use neuroline::experiment::Position;
use neuroline::train::{Budget, EarlyStop, Run};
use runs::{Dice, assert_same, link_of, open, settings, through_link, weights};

/// Their validation losses go up and down, so that they stop within a few epochs.
const SETUPS: &[&str] = &[
    "data=moons&points=40&noise=0.5&rate=0.3&batch=8&patience=3&epochs=12",
    "data=sine&points=40&noise=0.5&rate=0.3&patience=1&epochs=9&dropout=0.2&schedule=cosine",
    // Large enough for a checkpoint at every epoch.
    "data=moons&points=120&noise=0.6&layers=128,128&activation=relu&patience=4&epochs=8",
    "points=40&rate=0.5&patience=2&epochs=10&changes=3:rate:0.4~5:99:l2:0.01~8:patience:4",
    "data=parabola&points=40&activation=relu&optimizer=sgd&rate=0.3&patience=6&epochs=8",
];

fn finished(keys: &str) -> (Run, EarlyStop) {
    let mut run = open(keys);
    run.seek(run.end());
    let stop = run.stopped().unwrap_or_else(|| panic!("no stop in {keys}"));
    (run, stop)
}

/// Returns whether it arrived. A journey that is given up may end even inside a batch.
fn travel(run: &mut Run, goal: Position, dice: &mut Dice) -> bool {
    let (slice, gives_up) = (dice.pick(&[1, 5000, 3_000_000]), dice.below(4) == 0);
    run.aim_at(goal);
    let slices = if gives_up { 1 + dice.below(30) } else { 10_000 };
    let arrived = (0..slices).any(|_| run.advance(goal, &mut Budget::new(slice)));
    assert!(arrived || gives_up, "it never came to {goal:?} in {}", link_of(run));
    assert!(!arrived || run.has_reached(goal));
    arrived
}

#[test]
fn whatever_is_done_its_link_opens_the_same_run() {
    let mut stops = 0;
    for seed in 0..320 {
        let keys = format!("{}&seed={seed}", SETUPS[seed as usize % SETUPS.len()]);
        let (mut dice, mut run) = (Dice::new(seed), open(&keys).with_curve());
        for _ in 0..16 {
            let epochs = dice.pick(&[run.at().epoch, run.reached.epoch, 4, 8, 14]);
            let epochs = settings(&format!("epochs={epochs}"));
            let somewhere =
                Position { epoch: dice.below(16) as u32, batch: dice.pick(&[0, 0, 1, 99]) };
            match dice.below(12) {
                0 => run.update(dice.update(&run)).unwrap(),
                1 => drop(run.edit(dice.update(&run), dice.below(4) == 0).unwrap()),
                2 => run.update(epochs).unwrap(),
                3 => run.update(epochs.over(dice.update(&run))).unwrap(),
                4 => run.extend(dice.below(4) as u32),
                5 => {
                    if run.edit(epochs, false).unwrap().rewound {
                        run.seek(run.end());
                    }
                }
                kind => {
                    let goal = [run.end(), run.after_batches(3), somewhere][kind % 3];
                    if !travel(&mut run, goal, &mut dice) {
                        continue;
                    }
                }
            }
            stops += usize::from(run.stopped().is_some());
            assert_same(&run, &through_link(&run));
        }
    }
    assert!(stops > 600, "only {stops} of the runs compared had stopped");
}

#[test]
fn it_ends_where_the_losses_of_a_run_without_it_say() {
    let mut kinds = [0, 0];
    for seed in 0..60 {
        let keys = format!("{}&validation=0.2&seed={seed}", SETUPS[seed % 3]);
        let (run, stop) = finished(&keys);
        let mut plain = open(&format!("{keys}&patience=0"));
        plain.seek(plain.end());
        let losses = plain.series().validation_loss;
        let (mut best, mut last) = (1, 1);
        while last < losses.len() && last - best < run.training().patience as usize {
            last += 1;
            best = if losses[last - 1] < losses[best - 1] { last } else { best };
        }
        assert_eq!((stop.best as usize, stop.last as usize), (best, last), "{keys}");
        assert_eq!(run.series().validation_loss, losses[..last]);
        plain.seek(Position::epoch(stop.best));
        assert!(weights(&run) == weights(&plain), "{keys}");
        kinds[usize::from(stop.out_of_patience)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 2), "{kinds:?}");
}

#[test]
fn keeping_going_trains_past_the_stop() {
    for patience in [2, 99] {
        let (mut run, stop) = finished(&format!("{}&patience={patience}", SETUPS[0]));
        assert_eq!(stop.out_of_patience, patience == 2);
        // The page does this to a run that has been taken past its end.
        run.extend(0);
        assert_eq!((run.stopped(), run.training().patience), (Some(stop), patience));
        run.extend(20);
        assert!(!run.is_finished());
        run.seek(run.end());
        assert_eq!(run.series().epoch.last(), Some(&(stop.last + 20)));
    }
}

#[test]
fn trained_past_its_end_it_stops_where_a_longer_run_does() {
    let keys = format!("{}&patience=8", SETUPS[0]);
    let (longer, stop) = finished(&format!("{keys}&epochs=99"));
    for epochs in 1..=stop.last {
        let (mut run, _) = finished(&format!("{keys}&epochs={epochs}"));
        assert!((0..10_000).any(|_| run.advance(Position::epoch(99), &mut Budget::new(1))));
        assert_same(&run, &longer);
    }
}

#[test]
fn ending_a_run_where_it_stands_takes_it_to_its_best_epoch() {
    let keys = format!("{}&patience=99&epochs=60", SETUPS[0]);
    let (mut run, stop) = finished(&keys);
    let here = stop.best + 1;
    assert!(here < stop.last);
    run.seek(Position::epoch(here));
    run.edit(settings(&format!("epochs={here}")), false).unwrap();
    assert_same(&run, &finished(&format!("{keys}&epochs={here}")).0);
}

#[test]
fn a_change_at_the_very_epoch_of_the_stop_is_not_lost() {
    let (_, stop) = finished(SETUPS[0]);
    assert!(stop.out_of_patience);
    let mut run = open(&format!("{}&epochs=30&changes={}:patience:0", SETUPS[0], stop.last));
    run.seek(run.end());
    assert_eq!((run.at(), run.stopped()), (run.end(), None));
}
