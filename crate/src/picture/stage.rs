//! Makes the frames of one run, in bounded time however large the run is.
//!
//! While the weights move, the grid is as fine as can be afforded and a sample is scored. At
//! rest, a sharp plot and exact scores are worked out over as many frames as they take.

use super::frame::{Frame, Probed, Scenery, by_layer};
use super::grid::{Grid, Places};
use super::look::{Look, Palette, PlotLook, Regions};
use super::losses::Losses;
use super::plot::{self, Plot};
use super::points::{Sample, Sprinkles};
use super::setup::{Setup, best_accuracy};
use super::window::{PlotKind, Window, write_place};
use super::{curves, hidden, thumbnails};
use crate::net::{Neuron, Pass};
use crate::train::{Doctor, Fuel, Judge, Run, Scorer, Survey};

/// The fuel for a moving frame's grid, for its scores, and for each frame's part of the work at rest.
const GRID_FUEL: usize = 16_000_000;
const SCORE_FUEL: usize = 12_000_000;
const REST_FUEL: usize = 100_000_000;
/// Colouring, tracing or scoring a point costs about this many multiplies.
const PER_POINT: usize = 150;
const SHARP_SIDE: usize = 256;

/// A value that is kept until its key changes.
struct Kept<K, V>(Option<(K, V)>);

impl<K: PartialEq, V> Kept<K, V> {
    fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old, _)| *old != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }

    /// As `get`, for what the page keeps: the value if it is new.
    fn changed<T>(&mut self, key: K, make: impl FnOnce() -> T) -> Option<T>
    where
        V: Default,
    {
        let mut value = None;
        self.get(key, || (value = Some(make()), V::default()).1);
        value
    }
}

enum Sharpening {
    Surveying(Survey),
    Done(Plot),
}

pub struct Stage {
    pass: Pass,
    home: Window,
    doctor: Doctor,
    /// For the moving plot, the sharp plot and the thumbnails.
    grids: [Option<Grid>; 3],
    sample: Kept<u32, Sample>,
    sprinkles: Kept<(u32, Window), Sprinkles>,
    mesh: Kept<u32, Places>,
    sharp: Kept<(u32, PlotLook, Judge, Palette), Sharpening>,
    exact: Kept<(u32, Judge, bool), [Scorer; 2]>,
    best: Kept<u32, [Option<f64>; 2]>,
    setup: Kept<(u32, usize, u32), ()>,
    scenery: Kept<(u32, Window, bool), ()>,
}

impl Stage {
    pub fn new(run: &Run) -> Self {
        Self {
            pass: Pass::new(run.network()),
            home: Window::home(run),
            doctor: Doctor::default(),
            grids: [None, None, None],
            sample: Kept(None),
            sprinkles: Kept(None),
            mesh: Kept(None),
            sharp: Kept(None),
            exact: Kept(None),
            best: Kept(None),
            setup: Kept(None),
            scenery: Kept(None),
        }
    }

    pub fn frame(&mut self, run: &Run, mut look: Look) -> Frame {
        let (network, corpus, kind) = (run.network(), &run.corpus, PlotKind::of(run));
        // The page may still name neurons of the network before this one.
        let known = |neuron: &Neuron| network.has(*neuron);
        (look.plot.chosen, look.plot.lit) =
            (look.plot.chosen.filter(known), look.plot.lit.filter(known));
        let window = *look.plot.window.get_or_insert(self.home);
        let judge = Judge::new(run.settings.head, look.threshold);
        let mut fuel = Fuel::new(if look.at_rest { REST_FUEL } else { 0 });
        let (plot, sharp) = self.plot(run, &look, judge, &mut fuel);

        let Self { pass, home, .. } = self;
        let sample = &*self.sample.get(corpus.version, || Sample::new(run));
        let scorers = || [(); 2].map(|()| Scorer::new(judge, look.roc));
        let exact = self.exact.get((run.version, judge, look.roc), scorers);
        let everything = corpus.train.len() + corpus.test.len();
        if everything == sample.all.len()
            || everything.saturating_mul(network.cost() + PER_POINT) <= SCORE_FUEL
        {
            fuel = Fuel::unlimited();
        }
        let scored = exact[0].advance(run, pass, &corpus.train, &mut fuel)
            && exact[1].advance(run, pass, &corpus.test, &mut fuel);
        let mut estimate = scorers();
        if !scored {
            for (scorer, rows) in estimate.iter_mut().zip([&sample.train, &sample.test]) {
                scorer.advance(run, pass, rows, &mut Fuel::unlimited());
            }
        }
        let [train, test] = if scored { exact } else { &mut estimate };
        let metrics = run.metrics_from(train.scores(), test.scores());

        let scenery = self.scenery.changed((corpus.version, window, look.plot.best), || {
            let best = || [&corpus.train, &corpus.test].map(|rows| best_accuracy(run, rows));
            Scenery {
                points: sample.points(run, window),
                truth: if look.plot.best || kind == PlotKind::Curve {
                    plot::truth(run, window)
                } else {
                    Default::default()
                },
                best_accuracy: if look.plot.best {
                    *self.best.get(corpus.version, best)
                } else {
                    [None; 2]
                },
            }
        });
        let sprinkled = look.plot.regions == Regions::Points
            && judge.head.classes() > 0
            && look.plot.chosen.is_none();
        let diagram = look.pages.map(|pages| {
            let grid = Grid::cached(
                &mut self.grids[2],
                run,
                *home,
                affordable(GRID_FUEL, network.cost()).clamp(12, 28),
            );
            thumbnails::draw(run, pass, grid, &pages, &look.palette)
        });
        let probe = look.probe.and_then(|probe| {
            let mut place = vec![0.0; corpus.data.inputs];
            write_place(run, probe.place, &mut place);
            run.probe(pass, judge, &place, probe.row)
        });
        Frame {
            setup: self
                .setup
                .changed((run.updates, run.changes_so_far().len(), corpus.version), || {
                    Setup::new(run, *home)
                }),
            scenery,
            reached: run.reached,
            bookmark: run.bookmark(),
            estimated: !scored,
            rough: !(scored && sharp),
            roc: [train.roc(), test.roc()],
            diagnosis: self.doctor.examine(run, &metrics, pass, &sample.train),
            metrics,
            plot,
            verdicts: sample.verdicts(run, pass, judge),
            sprinkles: sprinkled.then(|| {
                self.sprinkles
                    .get((corpus.version, window), || Sprinkles::new(run, window))
                    .dots(run, pass, judge)
            }),
            losses: Losses::new(&run.history, run.settings.epochs),
            equations: if network.layers.len() == 1 { run.equations() } else { Vec::new() },
            weights: by_layer(network, &network.parameters),
            diagram,
            probe: probe.map(|probe| Probed::new(probe, network)),
            hidden: look.hidden.filter(|neurons| neurons.iter().all(known)).map(|neurons| {
                hidden::draw(
                    run,
                    pass,
                    neurons,
                    sample,
                    self.mesh.get(corpus.version, || hidden::mesh(run, *home)),
                )
            }),
            predictions: look
                .range
                .filter(|_| kind == PlotKind::Curve)
                .map_or(Vec::new(), |range| curves::predictions(run, range)),
        }
    }

    /// The plot, and whether it is as sharp as it will get.
    fn plot(&mut self, run: &Run, look: &Look, judge: Judge, fuel: &mut Fuel) -> (Plot, bool) {
        let (window, taps) = (look.plot.window.unwrap_or(self.home), plot::taps(run, &look.plot));
        let draw = |grid: &Grid, survey: &Survey| {
            plot::draw(run, grid, survey, &look.plot, judge, &look.palette)
        };
        let cost = run.network().cost() + PER_POINT + 20 * taps.len();
        if look.at_rest {
            let side = affordable(20 * REST_FUEL, cost).min(SHARP_SIDE);
            let grid = Grid::cached(&mut self.grids[1], run, window, side);
            let key = (run.version, look.plot.clone(), judge, look.palette.clone());
            let sharp = self
                .sharp
                .get(key, || Sharpening::Surveying(Survey::new(taps.clone(), grid.count())));
            if let Sharpening::Surveying(survey) = sharp
                && grid.places.advance(survey, run, &mut self.pass, fuel)
            {
                *sharp = Sharpening::Done(draw(grid, survey));
            }
            if let Sharpening::Done(plot) = sharp {
                return (plot.clone(), true);
            }
        }
        let grid = Grid::cached(
            &mut self.grids[0],
            run,
            window,
            affordable(GRID_FUEL, cost).clamp(32, 144),
        );
        (draw(grid, &grid.places.survey(run, &mut self.pass, taps)), false)
    }
}

/// The side of the largest square grid that this fuel pays for.
fn affordable(fuel: usize, cost: usize) -> usize {
    (fuel / cost).isqrt()
}
