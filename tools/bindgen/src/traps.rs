//! Turns failed bounds checks into plain traps.
//!
//! The checks stay. What goes is the code that gathers each one's index, length and source line
//! for a message. Every other panic keeps its message.

use walrus::{FunctionKind, Module, ir::Unreachable};

/// Parts of the names of functions that only word such a failure.
const SILENCED: &[&str] = &[
    "panic_bounds_check",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "panic_const",
    "panic_already",
    "array_out_of_bounds",
    "capacity_overflow",
    "handle_alloc_error",
    "raw_vec::handle_error",
    "unwrap_failed",
    "assert_failed",
    // Only such messages write floats through the standard library: see crate/src/host.rs.
    "fmt::float",
    // Nor does anything else use `{:?}`.
    "fmt::Debug>::fmt",
];

pub fn silence(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if SILENCED.iter().any(|part| name.contains(part))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let entry = local.entry_block();
            local.block_mut(entry).instrs = vec![(Unreachable {}.into(), Default::default())];
        }
    }
}
