//! What every view shares. Each has a request, a picture and a cache of its own, and is drawn
//! again only when its request or what it depends on has changed.

use super::points::Sample;
use super::window::Window;
use crate::net::Pass;
use crate::train::{Budget, Run};

/// The work that one picture of a moving run may take, and one frame's part of the work at rest.
pub const MOVING_BUDGET: usize = 16_000_000;
pub const RESTING_BUDGET: usize = 100_000_000;
/// Colouring, tracing or scoring a point costs about this many multiplies.
pub const PER_POINT: usize = 150;

/// Counters that move on whenever something that a view depends on does.
pub type Version = [u32; 3];

pub struct Context<'a> {
    pub run: &'a Run,
    pub pass: &'a mut Pass,
    /// The points that are shown.
    pub sample: &'a Sample,
    /// The window round the data.
    pub home: Window,
    /// Nothing is moving, so there is time to sharpen the plot and to score every point.
    pub at_rest: bool,
    /// What is left for that in this frame.
    pub budget: Budget,
}

impl Context<'_> {
    /// For a view whose work must go on in every frame, whether or not the run is moving.
    pub fn own_budget(&self) -> Budget {
        Budget::new(if self.at_rest { RESTING_BUDGET } else { 2 * MOVING_BUDGET })
    }
}

pub trait View: Default {
    type Request: PartialEq;
    type Picture;

    fn version(run: &Run) -> Version {
        [run.version, 0, 0]
    }

    fn draw(&mut self, request: &Self::Request, context: &mut Context) -> Self::Picture;

    /// Whether drawing it again at rest would improve on the last picture.
    fn is_rough(&self) -> bool {
        false
    }
}

/// A view, and what the page was last sent of it.
pub struct Shown<V: View> {
    view: V,
    sent: Option<(Version, V::Request)>,
}

impl<V: View> Default for Shown<V> {
    fn default() -> Self {
        Self { view: V::default(), sent: None }
    }
}

impl<V: View> Shown<V> {
    /// None if the view is not asked for, or the page has its picture already.
    pub fn update(
        &mut self,
        request: Option<V::Request>,
        context: &mut Context,
    ) -> Option<V::Picture> {
        let wanted = request.map(|request| (V::version(context.run), request));
        if wanted == self.sent && !(context.at_rest && self.is_rough()) {
            return None;
        }
        self.sent = wanted;
        self.sent.as_ref().map(|(_, request)| self.view.draw(request, context))
    }

    pub fn is_rough(&self) -> bool {
        self.sent.is_some() && self.view.is_rough()
    }
}

/// A value that is kept until its key changes.
pub struct Cache<K, V>(Option<(K, V)>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old, _)| *old != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}

/// The side of the largest square grid that this budget pays for.
pub fn affordable_side(budget: usize, cost: usize) -> usize {
    (budget / cost).isqrt()
}
