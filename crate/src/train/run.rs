//! A run and its timeline: training forwards, seeking by checkpoint and replay, and branching.

use super::checkpoints::Checkpoints;
use super::fuel::Sweeper;
use super::trainer::{State, Stop, Trainer};
use super::{Corpus, Entry, Fuel, History, edits};
use crate::config::{Change, Config, DataKind, Position, Settings, Tuning, Update, check_epochs};
use crate::limits;
use crate::net::Network;
use crate::problem::{Cause, Result};
use std::rc::Rc;

pub struct Run {
    pub settings: Settings,
    pub corpus: Corpus,
    /// Up to the furthest epoch reached, which lies ahead after a seek back.
    pub history: History,
    /// In order. Those after the present position are replayed when training reaches them.
    pub changes: Vec<Change>,
    /// The furthest position that this timeline has reached.
    pub reached: Position,
    /// Goes up whenever the weights, the settings or the points change.
    pub version: u32,
    /// Goes up with each update.
    pub updates: u32,
    state: State,
    trainer: Trainer,
    checkpoints: Checkpoints,
    /// The last sound position, once training is known to diverge after it.
    brink: Option<Position>,
    /// An epoch that has ended, while its test loss is being worked out.
    closing: Option<Closing>,
}

struct Closing {
    loss: f64,
    test_loss: f64,
    sweeper: Sweeper,
}

impl Run {
    pub fn new(config: Config) -> Result<Self> {
        Self::after(None, config)
    }

    /// As `new`, but quicker where an earlier run has prepared the same points.
    pub fn after(earlier: Option<&Self>, config: Config) -> Result<Self> {
        let known = earlier.map(|run| (&run.settings, &run.corpus.source));
        let (mut settings, data) = Settings::resolve(config, known)?;
        let network = settings.network()?;
        let same = |run: &&Self| {
            Rc::ptr_eq(&run.corpus.data, &data) && run.settings.prepares_like(&settings)
        };
        let corpus = match earlier.filter(same) {
            Some(run) => run.corpus.clone(),
            None => Corpus::new(data, &settings),
        };
        // Only a blank sheet, waiting to be drawn on, may have nothing to train on.
        let blank = settings.source.kind() == DataKind::Points && corpus.data.count() == 0;
        if corpus.train.is_empty() && !blank {
            return Err(Cause::Undefined.at("features"));
        }
        let state = State {
            memory: settings.tuning.optimizer.fresh_memory(network.parameters.len()),
            tuning: settings.tuning,
            at: Position::START,
            before: Position::START,
            applied: 0,
            rows_done: 0,
            loss_sum: 0.0,
            network,
        };
        let changes = settings.config.changes.take().unwrap_or_default();
        edits::check_all(&changes, &settings, &state, &corpus)?;
        let mut run = Self {
            trainer: Trainer::new(&state.network, settings.seed),
            checkpoints: Checkpoints::new(state.clone(), corpus.train.len()),
            history: History::default(),
            reached: Position::START,
            version: 0,
            updates: 0,
            brink: None,
            closing: None,
            settings,
            corpus,
            changes,
            state,
        };
        run.apply_due_changes(&mut Fuel::unlimited());
        Ok(run)
    }

    pub fn at(&self) -> Position {
        self.state.at
    }

    pub fn network(&self) -> &Network {
        &self.state.network
    }

    pub fn tuning(&self) -> &Tuning {
        &self.state.tuning
    }

    pub fn end(&self) -> Position {
        Position::epoch(self.settings.epochs)
    }

    pub fn diverged(&self) -> bool {
        self.brink == Some(self.state.at)
    }

    /// Where a copy of this run must aim, to arrive here. A run that has diverged must try to go
    /// on, or the copy would not know it.
    pub fn bookmark(&self) -> Position {
        let beyond = Position::epoch(limits::EPOCHS.min(self.state.at.epoch + 2));
        if self.diverged() { beyond } else { self.state.at }
    }

    /// The changes that have been made by now.
    pub fn changes_so_far(&self) -> &[Change] {
        &self.changes[..self.state.applied]
    }

    /// The config that gives this whole timeline.
    pub fn config(&self) -> Config {
        let changes = (!self.changes.is_empty()).then(|| self.changes.clone());
        Config { changes, ..self.settings.config.clone() }
    }

    pub fn batches_per_epoch(&self) -> u32 {
        self.batches_in(self.corpus.train.len())
    }

    fn batches_in(&self, rows: usize) -> u32 {
        rows.div_ceil(self.state.tuning.batch_rows(self.corpus.train.len()).max(1)).max(1) as u32
    }

    /// Where the run will be after this many more batches.
    pub fn after_batches(&self, batches: u32) -> Position {
        let (at, each) = (self.state.at, self.batches_per_epoch());
        let left = self.batches_in(self.corpus.train.len().saturating_sub(self.state.rows_done));
        match batches.checked_sub(left) {
            None => Position { batch: at.batch + batches, ..at },
            Some(more) => {
                Position { epoch: (at.epoch + 1).saturating_add(more / each), batch: more % each }
            }
        }
    }

    /// Trains towards `goal`. Returns true once it is there or can go no further, and false if
    /// the fuel ran out first.
    pub fn advance(&mut self, goal: Position, fuel: &mut Fuel) -> bool {
        loop {
            if !self.close_epoch(fuel) {
                return false;
            }
            self.apply_due_changes(fuel);
            let at = self.state.at;
            let goal = goal.min(self.brink.unwrap_or(Position::epoch(limits::EPOCHS)));
            if at >= goal || self.corpus.train.is_empty() {
                return true;
            }
            if fuel.is_spent() {
                return false;
            }
            let stop = self.changes.get(self.state.applied).map_or(goal, |next| next.at.min(goal));
            let last_batch = if stop.epoch == at.epoch { stop.batch } else { u32::MAX };
            match self.trainer.train(&mut self.state, &self.corpus, last_batch, fuel) {
                Stop::Paused => {}
                // A replayed epoch is in the history already.
                Stop::EpochEnded(_) if self.state.at.epoch <= self.history.end() => {}
                Stop::EpochEnded(loss) => {
                    self.closing =
                        Some(Closing { loss, test_loss: 0.0, sweeper: Sweeper::default() });
                }
                Stop::Diverged(brink) => {
                    self.forget_after(brink);
                    self.brink = Some(brink);
                    self.restore(brink);
                }
            }
            self.reached = self.reached.max(self.state.at);
            self.version = self.version.wrapping_add((self.state.at != at).into());
        }
    }

    /// Jumps to the best place from which `advance` can reach `goal`, which may lie behind.
    pub fn aim_at(&mut self, goal: Position) {
        if goal < self.state.at || self.checkpoints.nearest(goal).at > self.state.at {
            self.close_epoch(&mut Fuel::unlimited());
            self.restore(goal);
        }
    }

    pub fn seek(&mut self, goal: Position) {
        self.aim_at(goal);
        self.advance(goal, &mut Fuel::unlimited());
    }

    /// Makes a change here and now, which discards whatever lay ahead. If it is refused, the run
    /// is as it was.
    pub fn update(&mut self, mut update: Update) -> Result<()> {
        self.advance(self.state.at, &mut Fuel::unlimited());
        let epochs = update.epochs.take().map(check_epochs).transpose()?;
        let mut rows = self.corpus.data.count();
        edits::check(
            &update,
            &self.settings,
            &self.state.network,
            self.state.tuning,
            &self.corpus.source,
            &mut rows,
        )?;
        self.updates += 1;
        if let Some(epochs) = epochs {
            (self.settings.epochs, self.settings.config.epochs) = (epochs, Some(epochs.into()));
        }
        if update == Update::default() {
            return Ok(());
        }
        let at = self.state.at;
        self.changes.truncate(self.state.applied);
        self.forget_after(at);
        let change = Change { at, update };
        self.apply(std::slice::from_ref(&change));
        // Whether an optimiser's memory starts afresh depends on the order of such changes.
        let ordered = change
            .update
            .optimizer
            .as_ref()
            .is_some_and(|o| o.name.is_some() || o.initial_accumulator.is_some());
        match self.changes.last_mut() {
            Some(last) if last.at == at && !ordered => last.update.absorb(change.update),
            _ => self.changes.push(change),
        }
        self.state.applied = self.changes.len();
        Ok(())
    }

    fn apply(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| edits::apply(&change.update, &mut self.state));
        if edits_points(changes) {
            self.corpus.edit(changes, &self.settings);
        }
        self.trainer.abandon_batch();
        self.version = self.version.wrapping_add(1);
    }

    fn apply_due_changes(&mut self, fuel: &mut Fuel) {
        let ahead = &self.changes[self.state.applied..];
        let count = ahead.iter().take_while(|change| change.at <= self.state.at).count();
        if count > 0 {
            let due = ahead[..count].to_vec();
            self.apply(&due);
            self.state.applied += count;
            fuel.spend(if edits_points(&due) { 500 * self.corpus.data.count() } else { 0 });
        }
    }

    fn restore(&mut self, goal: Position) {
        let state = self.checkpoints.nearest(goal).clone();
        let (from, to) = (self.state.applied, state.applied);
        if edits_points(&self.changes[from.min(to)..from.max(to)]) {
            self.corpus.rebuild(&self.changes[..to], &self.settings);
        }
        self.state = state;
        self.trainer.abandon_batch();
        self.version = self.version.wrapping_add(1);
    }

    fn forget_after(&mut self, at: Position) {
        self.history.truncate(at.epoch);
        self.checkpoints.forget_after(at);
        (self.reached, self.brink) = (at, None);
    }

    /// Scores the test points as Keras does after an epoch, and records it. False if unfinished.
    #[inline]
    fn close_epoch(&mut self, fuel: &mut Fuel) -> bool {
        let Some(Closing { loss, test_loss, sweeper }) = &mut self.closing else { return true };
        let (State { network, tuning, at, .. }, test) = (&self.state, &self.corpus.test);
        if !test.is_empty() {
            let add = &mut |pass: &mut crate::net::Pass, _, _: &[u32]| {
                *test_loss += f64::from(pass.loss(network, tuning.loss, test.len()));
            };
            if !sweeper.advance(
                network,
                &mut self.trainer.pass,
                (&self.corpus.examples, test),
                fuel,
                add,
            ) {
                return false;
            }
            *test_loss += f64::from(self.trainer.penalty.value(tuning.l1, tuning.l2, network));
        }
        // `min` turns an overflow, which may be NaN, into the largest float.
        let test_loss = (!test.is_empty()).then_some((*test_loss as f32).min(f32::MAX));
        self.history.push(Entry { epoch: at.epoch, loss: *loss as f32, test_loss });
        self.checkpoints.offer(&self.state);
        self.closing = None;
        true
    }
}

fn edits_points(changes: &[Change]) -> bool {
    changes.iter().any(|change| change.update.points.is_some())
}
