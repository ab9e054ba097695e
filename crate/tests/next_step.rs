//! The step that is shown is the step that is taken.

mod runs;

use neuroline::experiment::{LayerWeights, Position};
use neuroline::net::Pass;
use neuroline::train::{Budget, NextStep, Run};
use runs::{Dice, link_of, open, update, weights};

const OPTIMIZERS: &[&str] = &[
    "sgd",
    "sgd&momentum=0.9",
    "sgd&momentum=0.9&nesterov=1&weight-decay=0.1",
    "rmsprop&momentum=0.5",
    "adagrad",
    "adam",
    "adamw",
];
const SETUPS: &[&str] = &[
    "points=40&batch=7",
    "points=40&batch=7&dropout=0.4&l1=0.001&l2=0.01&schedule=exponential&schedule-epochs=2",
    // A batch of several blocks.
    "data=blobs&classes=3&points=200&layers=64,5&batch=full&dropout=0.2&schedule=cosine&epochs=5",
    "data=and_gate&layers=none&output=step&batch=1",
];

fn next_step(run: &Run, slice: usize) -> NextStep {
    let (mut step, mut pass) = (NextStep::new(run), Pass::new(run.network()));
    while step.update.is_none() {
        step.advance(run, &mut pass, &mut Budget::new(slice));
    }
    step
}

#[test]
fn it_gives_the_very_weights_that_training_then_gives() {
    let mut dice = Dice::new(1);
    for (optimizer, setup) in OPTIMIZERS.iter().flat_map(|o| SETUPS.iter().map(move |s| (o, s))) {
        let mut run = open(&format!("{setup}&optimizer={optimizer}"));
        for steps in 0..40 {
            if steps > 15 && dice.below(3) == 0 {
                run.update(dice.update(&run)).unwrap();
            }
            let step = next_step(&run, dice.pick(&[1, 1_000_000])).update.unwrap();
            run.seek(run.after_batches(1));
            let link = link_of(&run);
            assert!(LayerWeights::of(&step.network) == weights(&run), "{:?} of {link}", run.at());
        }
    }
}

/// Steps until the batch holds the row, and holds `next_turn_of` to that.
fn assert_next_turn(run: &mut Run, row: u32) {
    let turn = run.next_turn_of(row);
    if !run.data.train.contains(&row) {
        return assert_eq!(turn, None);
    }
    while !NextStep::new(run).rows.contains(&row) {
        run.seek(run.after_batches(1));
    }
    assert_eq!(turn, Some(run.at()), "row {row} of {}", link_of(run));
}

#[test]
fn a_points_next_turn_is_the_first_batch_that_holds_it() {
    for seed in 0..30 {
        let (mut dice, mut run) = (Dice::new(seed), open("points=30&validation=0.2&batch=4"));
        for _ in 0..30 {
            run.seek(run.after_batches(dice.below(3) as u32));
            run.update(dice.update(&run)).unwrap();
            assert_next_turn(&mut run, dice.below(32) as u32);
        }
    }
}

#[test]
fn the_last_point_has_the_next_turn_when_the_rest_of_the_epoch_is_erased() {
    let mut run = open("data=and_gate&batch=1&shuffle=0");
    run.seek(Position { epoch: 0, batch: 3 });
    run.update(update("point:3")).unwrap();
    assert_next_turn(&mut run, 2);
}
