// LZMA's lowest layer: bits, each read against odds that adapt as they are used.
//
// It runs once, mostly before the browser has compiled it. So the loop keeps its numbers in
// locals, and works with masks where a branch would be guessed wrong half the time.

export class RangeDecoder {
  /** Of a zero bit, out of 2048. */
  readonly #odds: Uint16Array;
  readonly #bytes: string;
  /** The range, the code and the next byte's place. In an array, an engine keeps them unboxed. */
  readonly #state: Int32Array;

  /** `bytes` has one in each character, as `atob` returns it. */
  constructor(bytes: string, odds: number) {
    const code = [1, 2, 3, 4].reduce((code, at) => (code << 8) | bytes.charCodeAt(at), 0);
    this.#odds = new Uint16Array(odds).fill(1024);
    this.#bytes = bytes;
    this.#state = Int32Array.of(-1, code, 5);
  }

  /**
   * A number, highest bit first, each bit's odds depending on the ones before. For as long as they
   * agree with an `expected` number, they also depend on that. Without a `table`, the odds are even.
   */
  read(table: number | undefined, bits: number, expected = -1): number {
    const odds = this.#odds;
    const state = this.#state;
    let range = state[0] as number;
    let code = state[1] as number;
    let node = 1;
    let agrees = ~(expected >> 31);
    for (let place = bits - 1; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const index = (table ?? 0) + node + (agrees & (256 << guess));
      const zero = table === undefined ? 0 : (odds[index] as number);
      if (!zero) range &= ~1;
      const bound = zero ? Math.imul(range >>> 11, zero) : range >>> 1;
      // All ones if the code is at least the bound, both being unsigned.
      const one = ~(((code >>> 1) - (bound >>> 1) - (~code & bound & 1)) >> 31);
      code = (code - (bound & one)) | 0;
      range = (bound + ((range - bound - bound) & one)) | 0;
      if (zero) odds[index] = zero + (((2048 & ~one) + (31 & one) - zero) >> 5);
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | this.#bytes.charCodeAt((state[2] as number)++);
      }
      node = 2 * node - one;
      agrees &= ~(one ^ -guess);
    }
    state[0] = range;
    state[1] = code;
    return node - (1 << bits);
  }

  /** As `read`, but lowest bit first. */
  readReversed(table: number, bits: number): number {
    const value = this.read(table, bits);
    let reversed = 0;
    for (let i = 0; i < bits; i++) reversed = 2 * reversed + ((value >> i) & 1);
    return reversed;
  }
}
