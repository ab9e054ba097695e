//! A run that borrows an earlier run's points is the run that it would have been alone.

mod runs;

use neuroline::train::Run;
use runs::{link_of, open, settings, weights};

#[test]
fn borrowed_points_change_nothing() {
    let edits = [
        "",
        "layers=3,3",
        "seed=2",
        "data-seed=2",
        "noise=0.3",
        "test=0.5",
        "validation=0.3",
        "patience=1",
        "standardize=1",
        "features=x1,x1*x2",
        "output=tanh",
    ];
    let outcome = |mut run: Run| {
        run.seek(run.end());
        (weights(&run), run.series())
    };
    for before in
        edits.iter().chain(&["changes=0:point:400,9,9,1", "standardize=1&changes=1:point:3"])
    {
        let mut earlier = open(&format!("data=moons&epochs=3&{before}"));
        earlier.seek(earlier.end());
        for keys in edits {
            let (experiment, _) = earlier.experiment.edited(&settings(keys)).unwrap();
            let borrowed = earlier.successor(experiment).unwrap();
            let alone = open(&link_of(&borrowed));
            assert_eq!(outcome(borrowed), outcome(alone), "{keys} after {before}");
        }
    }
}
