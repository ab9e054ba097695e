// Unpacks what tools/bindgen's `pack` wrote. LZMA makes the wasm a fifth smaller than gzip does,
// and no browser has it built in. It reads only the build's own output, so it checks nothing.

/** Odds of a zero bit, out of 2048, which adapt as bits are read. */
const odds = (count: number) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private readonly bytes: string;
  private at = 0;
  /** Both are unsigned, but held as signed integers, which engines keep unboxed. */
  private range = -1;
  private code = 0;

  constructor(bytes: string) {
    this.bytes = bytes;
    while (this.at < 5) this.code = (this.code << 8) | bytes.charCodeAt(this.at++);
  }

  bit(table: Uint16Array, index: number): number {
    const zero = table[index] as number;
    const bit = this.split(Math.imul(this.range >>> 11, zero));
    table[index] = bit ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5);
    return bit;
  }

  /** A bit that is as likely to be 0 as 1. */
  evenBit(): number {
    this.range &= ~1;
    return this.split(this.range >>> 1);
  }

  /** A number, highest bit first, each bit's odds depending on the ones before. */
  tree(table: Uint16Array, start: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = 2 * node + this.bit(table, start + node);
    return node - (1 << bits);
  }

  reversedTree(table: Uint16Array, start: number, bits: number): number {
    const value = this.tree(table, start, bits);
    let reversed = 0;
    for (let i = 0; i < bits; i++) reversed = 2 * reversed + ((value >> i) & 1);
    return reversed;
  }

  private split(bound: number): number {
    const bit = this.code >>> 0 >= bound >>> 0 ? 1 : 0;
    this.code = bit ? (this.code - bound) | 0 : this.code;
    this.range = bit ? (this.range - bound) | 0 : bound;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.bytes.charCodeAt(this.at++);
    }
    return bit;
  }
}

/** `expected` is the byte that the last match would have gone on with, or -1. */
function readLiteral(input: RangeDecoder, table: Uint16Array, before: number, expected: number): number {
  const start = 768 * (before >> 5);
  let node = 1;
  for (let agrees = expected >= 0, place = 7; place >= 0; place--) {
    const guess = (expected >> place) & 1;
    const bit = input.bit(table, start + node + (agrees ? 256 + 256 * guess : 0));
    agrees &&= bit === guess;
    node = 2 * node + bit;
  }
  return node - 256;
}

function readLength(input: RangeDecoder, table: Uint16Array): number {
  if (!input.bit(table, 0)) return 2 + input.tree(table, 8, 3);
  return input.bit(table, 1) ? 18 + input.tree(table, 256, 8) : 10 + input.tree(table, 16, 3);
}

function readDistance(input: RangeDecoder, table: Uint16Array, length: number): number {
  const slot = input.tree(table, 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return 1 + slot;
  const bits = (slot >> 1) - 1;
  const base = (2 + (slot & 1)) << bits;
  if (slot < 14) return 1 + base + input.reversedTree(table, 256 + base, bits);
  let middle = 0;
  for (let i = 4; i < bits; i++) middle = 2 * middle + input.evenBit();
  return 1 + base + 16 * middle + input.reversedTree(table, 384, 4);
}

/** `packed` has one byte in each character, as `atob` returns it. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array([3, 2, 1, 0].reduce((size, i) => 256 * size + packed.charCodeAt(i), 0));
  const input = new RangeDecoder(packed.slice(4));
  const [kinds, literals, distances] = [odds(6 * 12), odds(8 * 768), odds(400)];
  const [newLengths, repeatLengths] = [odds(512), odds(512)];
  // The last four distances, latest first.
  const recent = new Int32Array(4).fill(1);
  // What the last few items were. It is 7 or more just after a match.
  let state = 0;
  const choose = (question: number) => input.bit(kinds, 12 * question + state);

  for (let at = 0; at < out.length; ) {
    let distance = recent[0] as number;
    if (!choose(0)) {
      const expected = state < 7 ? -1 : (out[at - distance] as number);
      out[at] = readLiteral(input, literals, at ? (out[at - 1] as number) : 0, expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    let age = 3;
    if (!choose(1)) {
      length = readLength(input, newLengths);
      distance = readDistance(input, distances, length);
      state = state < 7 ? 7 : 10;
    } else {
      age = !choose(2) ? 0 : !choose(3) ? 1 : 2 + choose(4);
      distance = recent[age] as number;
      if (age > 0 || choose(5)) length = readLength(input, repeatLengths);
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = distance;
    for (; length > 0; length--, at++) out[at] = out[at - distance] as number;
  }
  return out;
}
