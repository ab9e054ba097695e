//! `Run::trace` gives the plain reference's numbers.

mod runs;

use neuroline::experiment::Position;
use neuroline::net::reference;
use neuroline::train::Target;
use runs::open;

const SETUPS: &[&str] = &[
    "layers=2&init=blackboard&loss=half_mse",
    "layers=5,3&activation=relu,gelu&output=tanh&l2=0.1&dropout=0.5&changes=1:switch:0,2,0",
    "data=spiral&classes=4&features=x1,x2,x1*x2",
    "data=penguins&loss=mse",
    "data=parabola&range=-50,90&standardize=1&loss=huber",
    "data=moons&noise=0.5&layers=none&output=step",
    "data=arrays&inputs=1,2,3;0,5,1&targets=40,-2;7,9&standardize=1",
];

fn widen(values: &[f32]) -> Vec<f64> {
    values.iter().map(|&value| value.into()).collect()
}

#[test]
fn every_number_is_the_references() {
    for setup in SETUPS {
        let mut run = open(setup);
        run.seek(Position::epoch(3));
        let (layers, examples) = (reference::layers(run.network()), &run.data.examples);
        let assert_close = |found: &[f64], expected: &[f64], what: &str| {
            let is_close = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-5 * b.abs().max(1.0);
            let agree = found.len() == expected.len() && found.iter().zip(expected).all(is_close);
            assert!(agree, "{what} of {setup}: {found:?}, not {expected:?}");
        };
        for &row in run.data.train.iter().take(20) {
            let point = run.part(&[row]);
            let found =
                run.trace(&point.inputs[0], Target::Outputs(point.targets[0].clone())).unwrap();
            let [x, t] = [examples.inputs(row as usize), examples.targets(row as usize)].map(widen);
            let (loss, traces) = reference::backpropagate(&layers, run.training().loss, &x, &t);
            assert_close(&[found.loss.into()], &[loss], "loss");
            assert_eq!(found.layers.len(), traces.len());
            for (found, trace) in found.layers.iter().zip(&traces) {
                assert_close(&widen(&found.sums), &trace.sums, "sums");
                assert_close(&widen(&found.outputs), &trace.outputs, "outputs");
                assert_close(&widen(&found.deltas), &trace.deltas, "deltas");
                assert_close(
                    &found.gradient.kernel.concat(),
                    &trace.weight_gradients.concat(),
                    "kernel",
                );
                assert_close(&found.gradient.bias, &trace.bias_gradients, "bias");
            }
        }
    }
}
