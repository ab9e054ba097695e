// The most arithmetic that simd128 can do here: multiplies and adds that never touch memory.

/** Enough independent chains to keep every arithmetic unit busy, yet few enough for the registers. */
const CHAINS = 13;
const UNROLLED = 8;
const TURNS = 3_000_000;

async function assemble() {
  const { default: binaryen } = await import("binaryen");
  const each = (/** @type {(chain: string) => string} */ write) =>
    Array.from({ length: CHAINS }, (_, index) => write(`$x${index}`)).join("\n");
  const step = (/** @type {string} */ x) =>
    `(local.set ${x} (f32x4.add (f32x4.mul (local.get ${x}) (local.get $c)) (local.get $c)))`;
  const module = binaryen.parseText(`(module
    (func (export "spin") (param $turns i32) (param $half f32) (result f32)
      (local $c v128) ${each((x) => `(local ${x} v128)`)}
      (local.set $c (f32x4.splat (local.get $half)))
      ${each((x) => `(local.set ${x} (f32x4.splat (f32.const ${x.slice(2)})))`)}
      (loop $again
        ${each(step).repeat(UNROLLED)}
        (br_if $again (local.tee $turns (i32.sub (local.get $turns) (i32.const 1)))))
      ${each((x) => `(local.set $c (f32x4.add (local.get $c) (local.get ${x})))`)}
      (f32x4.extract_lane 0 (local.get $c))))`);
  return [...module.emitBinary()];
}

/**
 * Returns a function that measures the ceiling once, in operations a second.
 * @param {import("@playwright/test").Page} page
 */
export async function prepareCeiling(page) {
  const spin = await page.evaluateHandle(
    async (bytes) => {
      const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes));
      const spin = /** @type {(turns: number, half: number) => number} */ (instance.exports.spin);
      // Many short calls, so that the optimising compiler takes over.
      for (let call = 0; call < 300; call++) spin(10_000, 0.5);
      return spin;
    },
    await assemble(),
  );
  return async () => {
    const seconds = await spin.evaluate((spin, turns) => {
      const began = performance.now();
      spin(turns, 0.5);
      return (performance.now() - began) / 1000;
    }, TURNS);
    return (TURNS * UNROLLED * CHAINS * 2 * 4) / seconds;
  };
}
