/** Returns the next whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** The largest seed: the generator's state is 32 bits. */
export const MAX_SEED = 0xffffffff;

const INCREMENT = 0x9e3779b9;
const FIRST_MULTIPLIER = 0x21f0aaad;
const SECOND_MULTIPLIER = 0x735a2d97;

/** SplitMix32. It uses 32-bit integers alone, so every machine draws the same numbers. */
export function createRandom(seed: number): Random {
  let state = seed | 0;
  return (limit) => {
    state = (state + INCREMENT) | 0;
    let bits = Math.imul(state ^ (state >>> 16), FIRST_MULTIPLIER);
    bits = Math.imul(bits ^ (bits >>> 15), SECOND_MULTIPLIER);
    return ((bits ^ (bits >>> 15)) >>> 0) % limit;
  };
}
