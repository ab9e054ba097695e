// Unpacks what tools/bindgen's `pack` wrote. LZMA makes the wasm a fifth smaller than gzip does,
// and no browser has it built in. It reads only the build's own output, so it checks nothing.
import { nextTask } from "./next-task.ts";
import { RangeDecoder } from "./range-decoder.ts";

// Where each table starts among the odds. The literals' come first: 768 for each of 8 contexts.
const KINDS = 8 * 768;
const NEW_LENGTHS = KINDS + 128;
const REPEAT_LENGTHS = NEW_LENGTHS + 512;
const DISTANCES = REPEAT_LENGTHS + 512;
const END = DISTANCES + 400;
/** Bytes between pauses: a few milliseconds' work. */
const SLICE = 50_000;

function readLength(input: RangeDecoder, table: number): number {
  if (!input.read(table, 1)) return 2 + input.read(table + 8, 3);
  return input.read(table + 1, 1) ? 18 + input.read(table + 256, 8) : 10 + input.read(table + 16, 3);
}

function readDistance(input: RangeDecoder, length: number): number {
  const slot = input.read(DISTANCES + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return 1 + slot;
  const bits = (slot >> 1) - 1;
  const base = (2 + (slot & 1)) << bits;
  if (slot < 14) return 1 + base + input.readReversed(DISTANCES + 256 + base, bits);
  return 1 + base + 16 * input.read(undefined, bits - 4) + input.readReversed(DISTANCES + 384, 4);
}

/** `packed` has one byte in each character. It works in slices, so that the page stays alive. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const out = new Uint8Array([3, 2, 1, 0].reduce((size, i) => 256 * size + packed.charCodeAt(i), 0));
  const input = new RangeDecoder(packed.slice(4), END);
  // The last four distances, latest first.
  const recent = new Int32Array(4).fill(1);
  // What the last few items were. It is 7 or more just after a match.
  let state = 0;
  let at = 0;
  const choose = (question: number): number => input.read(KINDS + 12 * question + state, 1);

  function copyLiteral(): void {
    const expected = state < 7 ? -1 : (out[at - (recent[0] as number)] as number);
    out[at] = input.read(at && 768 * ((out[at - 1] as number) >> 5), 8, expected);
    at++;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  function copyMatch(): void {
    let length = 1;
    let age = 3;
    let distance: number;
    if (!choose(1)) {
      length = readLength(input, NEW_LENGTHS);
      distance = readDistance(input, length);
      state = state < 7 ? 7 : 10;
    } else {
      age = !choose(2) ? 0 : !choose(3) ? 1 : 2 + choose(4);
      distance = recent[age] as number;
      if (age > 0 || choose(5)) length = readLength(input, REPEAT_LENGTHS);
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = distance;
    for (; length > 0; length--, at++) out[at] = out[at - distance] as number;
  }

  function copyUpTo(end: number): void {
    while (at < end) choose(0) ? copyMatch() : copyLiteral();
  }
  while (at < out.length) {
    await nextTask();
    copyUpTo(Math.min(at + SLICE, out.length));
  }
  return out;
}
