//! Activation functions and their derivatives.

use crate::kernels::{self, LANES, Lanes, scalars, scalars_mut, splat, update, update_unrolled};
use crate::names::named;

named! {
    Activation {
        Linear = "linear",
        Relu = "relu",
        LeakyRelu = "leaky_relu",
        Tanh = "tanh",
        Sigmoid = "sigmoid",
        Gelu = "gelu",
        Silu = "silu",
        Elu = "elu",
        Softplus = "softplus",
        Sin = "sin",
        /// For the output layer only.
        Softmax = "softmax",
        /// For a perceptron's output only: 1 where the sum is positive, and otherwise 0.
        Step = "step",
    }
}

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;
/// Keras's default slope for a leaky ReLU.
const LEAK: Lanes = splat(0.2);

impl Activation {
    /// Whether it can only name a class, and so suits neither a hidden layer nor a regression.
    pub fn is_for_classes(self) -> bool {
        matches!(self, Self::Softmax | Self::Step)
    }

    /// Turns a layer's weighted sums `z` into its outputs `a`.
    #[inline(always)]
    pub fn apply(self, z: &[Lanes], a: &mut [Lanes], width: usize) {
        use kernels::{exp, ln, normal_cdf, sigmoid, sin, tanh};
        match self {
            // The added zero keeps this short copy from becoming a slow call to memcpy.
            Self::Linear => update(a, z, |_, z| z + ZERO),
            Self::Relu => update_unrolled(a, z, |_, z| z.fast_max(ZERO)),
            Self::LeakyRelu => update(a, z, |_, z| z.fast_max(LEAK * z)),
            Self::Tanh => update(a, z, |_, z| tanh(z)),
            Self::Sigmoid => update(a, z, |_, z| sigmoid(z)),
            Self::Gelu => update(a, z, |_, z| z * normal_cdf(z)),
            Self::Silu => update(a, z, |_, z| z * sigmoid(z)),
            Self::Elu => update(a, z, |_, z| z.fast_max(ZERO) + (exp(z.fast_min(ZERO)) - ONE)),
            Self::Softplus => update(a, z, |_, z| z.fast_max(ZERO) + ln(ONE + exp(-z.abs()))),
            Self::Sin => update(a, z, |_, z| sin(z)),
            Self::Softmax => softmax(z, a, width),
            Self::Step => update(a, z, |_, z| z.simd_gt(ZERO) & ONE),
        }
    }

    /// The chain rule: turns `d` from ∂loss/∂a into ∂loss/∂z, in place. Each derivative is computed
    /// from the outputs `a` or from the sums `z`, whichever is cheaper.
    pub fn backward(self, z: &[Lanes], a: &[Lanes], d: &mut [Lanes], width: usize) {
        use kernels::{cos, normal_cdf, normal_pdf, sigmoid};
        match self {
            Self::Linear => {}
            Self::Relu => update_unrolled(d, a, |d, a| d & a.simd_gt(ZERO)),
            Self::LeakyRelu => update(d, a, |d, a| d * (a.simd_gt(ZERO) & ONE).fast_max(LEAK)),
            Self::Tanh => update(d, a, |d, a| d * (ONE - a * a)),
            Self::Sigmoid => update(d, a, |d, a| d * (a * (ONE - a))),
            Self::Gelu => update(d, z, |d, z| d * (normal_cdf(z) + z * normal_pdf(z))),
            Self::Silu => update(d, z, |d, z| {
                let s = sigmoid(z);
                d * s * (ONE + z * (ONE - s))
            }),
            Self::Elu => update(d, a, |d, a| d * (a.fast_min(ZERO) + ONE)),
            Self::Softplus => update(d, z, |d, z| d * sigmoid(z)),
            Self::Sin => update(d, z, |d, z| d * cos(z)),
            Self::Softmax => softmax_backward(a, d, width),
            Self::Step => d.fill(ZERO),
        }
    }

    /// The output a and the slope ∂a/∂z at each sum, taken one by one. Not for a softmax.
    pub fn graph(self, sums: &[f32]) -> Vec<[f32; 2]> {
        let mut z = vec![ZERO; sums.len().div_ceil(LANES)];
        scalars_mut(&mut z)[..sums.len()].copy_from_slice(sums);
        let (mut a, mut slopes) = (z.clone(), vec![ONE; z.len()]);
        self.apply(&z, &mut a, z.len());
        self.backward(&z, &a, &mut slopes, z.len());
        (0..sums.len()).map(|i| [scalars(&a)[i], scalars(&slopes)[i]]).collect()
    }

    /// The values that it can give.
    pub fn range(self) -> std::ops::RangeInclusive<f32> {
        match self {
            Self::Linear | Self::LeakyRelu => f32::MIN..=f32::MAX,
            Self::Relu | Self::Softplus => 0.0..=f32::MAX,
            Self::Tanh | Self::Sin => -1.0..=1.0,
            Self::Sigmoid | Self::Softmax | Self::Step => 0.0..=1.0,
            Self::Gelu => -0.17..=f32::MAX,
            Self::Silu => -0.28..=f32::MAX,
            Self::Elu => -1.0..=f32::MAX,
        }
    }

    /// As `apply`, for an exported NumPy script. Keras and PyTorch know an activation by its name.
    pub fn in_numpy(self) -> &'static str {
        match self {
            Self::Linear => "z",
            Self::Relu => "np.maximum(z, 0)",
            Self::LeakyRelu => "np.maximum(z, 0.2 * z)",
            Self::Tanh => "np.tanh(z)",
            Self::Sigmoid => "np.exp(-np.logaddexp(0, -z))",
            Self::Gelu => "z * (1 + np.vectorize(math.erf, otypes=[float])(z / np.sqrt(2))) / 2",
            Self::Silu => "z * np.exp(-np.logaddexp(0, -z))",
            Self::Elu => "np.maximum(z, 0) + np.expm1(np.minimum(z, 0))",
            Self::Softplus => "np.logaddexp(0, z)",
            Self::Sin => "np.sin(z)",
            Self::Softmax => "np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))",
            Self::Step => "1.0 * (z > 0)",
        }
    }
}

/// The index of vector `v` in each row of a matrix: the same four samples, for every neuron.
#[inline(always)]
pub(super) fn column_indices(
    matrix: &[Lanes],
    v: usize,
    width: usize,
) -> impl Iterator<Item = usize> + use<> {
    let end = matrix.len();
    std::iter::successors(Some(v), move |i| Some(i + width)).take_while(move |&i| i < end)
}

#[inline(always)]
pub(super) fn column_max(matrix: &[Lanes], v: usize, width: usize) -> Lanes {
    column_indices(matrix, v, width).fold(matrix[v], |max, i| max.fast_max(matrix[i]))
}

fn softmax(z: &[Lanes], a: &mut [Lanes], width: usize) {
    for v in 0..width {
        // Subtracting the maximum leaves the result unchanged, and keeps `exp` from overflowing.
        let max = column_max(z, v, width);
        let mut total = ZERO;
        for i in column_indices(z, v, width) {
            a[i] = kernels::exp(z[i] - max);
            total += a[i];
        }
        let reciprocal = ONE / total;
        column_indices(z, v, width).for_each(|i| a[i] *= reciprocal);
    }
}

fn softmax_backward(a: &[Lanes], d: &mut [Lanes], width: usize) {
    for v in 0..width {
        let mean = column_indices(d, v, width).fold(ZERO, |sum, i| sum + d[i] * a[i]);
        column_indices(d, v, width).for_each(|i| d[i] = a[i] * (d[i] - mean));
    }
}
