//! Seeking gives the very bits that training straight there gives.

mod runs;

use neuroline::experiment::Position;
use neuroline::train::{Budget, Entry, History};
use runs::{Dice, assert_same, link_of, open, settings, through_link, update};

const SETUPS: &[&str] = &[
    "points=200&layers=5,3",
    // Large enough for a checkpoint at every epoch, and for batches of several blocks.
    "data=blobs&classes=3&points=330&layers=64,64&activation=relu&standardize=1",
    "data=sine&points=60&standardize=1&features=x,sqrt(x+2)&layers=40,40",
    "data=moons&points=90&layers=40,40&dropout=0.3&schedule=cosine&epochs=7&validation=0.3",
    "data=xor_gate&layers=none&output=step&optimizer=sgd&batch=1&init=blackboard",
];

#[test]
fn random_changes_and_seeks_match_training_straight_there() {
    for seed in 0..75 {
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
            if (0..patience).any(|_| run.advance(goal, &mut Budget::new(slice))) {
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
fn a_schedule_keeps_its_length_until_it_gets_another_name() {
    let mut run = open("schedule=cosine&epochs=30&changes=5:schedule:cosine:schedule-factor:0.2");
    run.update(settings("epochs=90")).unwrap();
    assert_eq!(run.training().schedule.epochs, 30);
    run.seek(Position::epoch(6));
    for (change, length) in [("cosine", 30), ("step", 50), ("cosine", 90)] {
        run.update(update(&format!("schedule:{change}"))).unwrap();
        assert_eq!(run.training().schedule.epochs, length);
        assert_same(&run, &through_link(&run));
    }
    let mut written = open("schedule=cosine&schedule-epochs=7&changes=1:schedule:cosine");
    written.seek(Position::epoch(2));
    assert_eq!(written.training().schedule.epochs, 7);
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
    assert_eq!(run.data.version, open("").data.version + 1);
}

#[test]
fn thinning_keeps_every_spike_and_dip() {
    let loss = |epoch: u32| match epoch % 50_000 {
        12_345 => 9.0,
        40_001 => 0.0,
        _ => 1.0 + (epoch % 7) as f32 / 10.0,
    };
    let mut history = History::default();
    (1..=2_000_000).for_each(|epoch| {
        history.push(Entry { epoch, loss: loss(epoch), test_loss: None, validation_loss: None })
    });
    let kept: Vec<_> = history.entries().collect();
    assert!(kept.len() < 25_000);
    assert!(kept.is_sorted_by(|a, b| a.epoch < b.epoch));
    assert!(kept.iter().all(|entry| entry.loss == loss(entry.epoch)));
    assert_eq!((kept[19_999].epoch, kept[kept.len() - 1].epoch), (20_000, 2_000_000));
    for extreme in [0.0, 9.0] {
        assert_eq!(kept.iter().filter(|entry| entry.loss == extreme).count(), 40);
    }
}

#[test]
fn the_curve_holds_the_scores_of_each_epoch_whatever_was_done_on_the_way() {
    for seed in 0..20 {
        let (mut dice, mut run) = (Dice::new(seed), open("points=60&l2=0.01").with_curve());
        for _ in 0..12 {
            run.seek(Position { epoch: dice.below(8) as u32, batch: dice.pick(&[0, 0, 1]) });
            run.edit(dice.update(&run), false).unwrap();
        }
        run.seek(Position::epoch(8));
        let mut copy = open(&link_of(&run));
        assert_eq!(run.curve().len(), 9);
        for (epoch, point) in run.curve().iter().enumerate() {
            copy.seek(Position::epoch(epoch as u32));
            let metrics = copy.metrics();
            let expected = (metrics.train.loss as f32, metrics.test.map(|test| test.loss as f32));
            assert_eq!((point.train, point.test), expected, "epoch {epoch} of {}", link_of(&run));
            assert_eq!((point.epoch, point.penalty), (epoch as u32, copy.penalty()));
        }
    }
}

#[test]
fn a_long_curve_is_thinned_and_keeps_a_spike_between_its_points() {
    let mut run = open("data=line&points=8&layers=none&changes=50001:set:0,0,0,90").with_curve();
    run.seek(Position::epoch(100_000));
    let spike = run.curve().iter().find(|point| point.epoch == 50_002).unwrap();
    assert!(spike.train > 1000.0 && run.curve().len() < 3000);
}
