// Tells whether this browser has WebAssembly's vector instructions. Safari has them from 16.4.

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** One type: a function without parameters that returns a vector. */
const TYPES = [1, 5, 1, 0x60, 0, 1, 0x7b];
const FUNCTIONS = [3, 2, 1, 0];
/** One body: `i32.const 0`, `i8x16.splat`, `end`. */
const CODE = [10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b];

export function hasSimd() {
  // No content policy forbids validating. Safari 15 does not know 'wasm-unsafe-eval', and compiles only in workers.
  return WebAssembly.validate(new Uint8Array([...HEADER, ...TYPES, ...FUNCTIONS, ...CODE]));
}
