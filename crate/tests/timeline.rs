//! Seeking gives the very bits that training straight there gives.

mod runs;

use neuroline::config::{Position, link};
use neuroline::train::{Entry, Fuel, History, Run};
use runs::{Dice, link_of, open, update, weights};

const SETUPS: &[&str] = &[
    "points=200&layers=5,3",
    // Large enough for a checkpoint at every epoch, and for batches of several blocks.
    "data=blobs&classes=3&points=330&layers=64,64&activation=relu&standardize=1",
    "data=sine&points=60&standardize=1&features=x,sqrt(x+2)&layers=40,40",
];

fn assert_same(run: &Run, other: &Run) {
    let link = link_of(run);
    assert_eq!(run.at(), other.at(), "{link}");
    assert!(weights(run) == weights(other), "weights at {:?} of {link}", run.at());
    assert_eq!(run.series(), other.series(), "{link}");
    assert_eq!(run.tuning(), other.tuning(), "{link}");
    assert_eq!(format!("{:?}", run.metrics()), format!("{:?}", other.metrics()), "{link}");
}

fn through_link(run: &Run) -> Run {
    let (config, at) = link::read(&link::write(&run.config(), run.bookmark()).unwrap()).unwrap();
    let mut copy = Run::new(config).unwrap();
    copy.advance(at, &mut Fuel::unlimited());
    copy
}

#[test]
fn random_changes_and_seeks_match_training_straight_there() {
    for seed in 0..45 {
        let (mut dice, mut run) = (Dice::new(seed), open(SETUPS[seed as usize % SETUPS.len()]));
        for _ in 0..30 {
            let goal = match dice.below(5) {
                0 | 1 => {
                    run.update(dice.update(&run)).unwrap();
                    continue;
                }
                2 => run.after_batches(dice.below(12) as u32),
                _ => Position { epoch: dice.below(9) as u32, batch: dice.pick(&[0, 0, 1, 3]) },
            };
            run.aim_at(goal);
            // Some journeys are given up part of the way, even inside a batch.
            let (slice, patience) = (dice.pick(&[1, 5000, 3_000_000]), dice.pick(&[3, usize::MAX]));
            if (0..patience).any(|_| run.advance(goal, &mut Fuel::new(slice))) {
                assert_same(&run, &through_link(&run));
            }
        }
        let mut copy = through_link(&run);
        run.seek(Position::epoch(12));
        copy.seek(Position::epoch(12));
        assert_same(&run, &copy);
    }
}

#[test]
fn stepping_counts_batches_across_epochs() {
    let mut run = open("points=100&test=0&batch=30");
    run.seek(run.after_batches(9));
    assert_eq!(run.at(), Position { epoch: 2, batch: 1 });
    run.update(update("batch:35")).unwrap();
    assert_eq!(run.after_batches(2), Position::epoch(3));
}

#[test]
fn a_diverged_run_is_still_diverged_through_its_link() {
    for batch in ["full", "1", "32"] {
        let mut run =
            open(&format!("data=parabola&activation=relu&optimizer=sgd&rate=30&batch={batch}"));
        run.seek(run.end());
        assert!(run.diverged());
        assert_same(&run, &through_link(&run));
    }
}

#[test]
fn edits_made_at_one_moment_prepare_the_points_once() {
    let run = open(&format!("changes={}", ["0:point:0,1,1,0"; 50].join("~")));
    assert_eq!(run.corpus.version, open("").corpus.version + 1);
}

#[test]
fn thinning_keeps_every_spike_and_dip() {
    let loss = |epoch: u32| match epoch % 50_000 {
        12_345 => 9.0,
        40_001 => 0.0,
        _ => 1.0 + (epoch % 7) as f32 / 10.0,
    };
    let mut history = History::default();
    (1..=2_000_000)
        .for_each(|epoch| history.push(Entry { epoch, loss: loss(epoch), test_loss: None }));
    let kept: Vec<_> = history.entries().collect();
    assert!(kept.len() < 25_000);
    assert!(kept.is_sorted_by(|a, b| a.epoch < b.epoch));
    assert!(kept.iter().all(|entry| entry.loss == loss(entry.epoch)));
    assert_eq!((kept[19_999].epoch, kept[kept.len() - 1].epoch), (20_000, 2_000_000));
    for extreme in [0.0, 9.0] {
        assert_eq!(kept.iter().filter(|entry| entry.loss == extreme).count(), 40);
    }
}
