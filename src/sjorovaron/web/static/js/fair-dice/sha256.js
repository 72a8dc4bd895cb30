// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers withhold their own over plain HTTP.

const BLOCK = 64;

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);

/** The first 32 bits of a root's fraction. In whole numbers, since browsers may round `Math.cbrt` differently.
 * @param {number} prime @param {bigint} degree */
function fraction(prime, degree) {
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= BigInt(prime) << (32n * degree)) root |= bit;
  return Number(BigInt.asIntN(32, root));
}

const START = primes.slice(0, 8).map((prime) => fraction(prime, 2n));
const ROUNDS = primes.map((prime) => fraction(prime, 3n));

/** @param {number} word @param {number} bits */
const turned = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number} number @param {number} length @returns {number[]} big-endian */
export const bytesOf = (number, length) =>
  Array.from({ length }, (_, n) => Math.floor(number / 256 ** (length - 1 - n)) % 256);

/** @param {string} hex */
export const fromHex = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** @param {number[]} bytes */
export const toHex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number[]} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set(message);
  padded[message.length] = 0x80;
  padded.set(bytesOf(message.length * 8, 8), padded.length - 8);

  const view = new DataView(padded.buffer);
  const words = new Int32Array(64);
  let hash = START;
  for (let block = 0; block < padded.length; block += BLOCK) {
    for (let n = 0; n < 16; n++) words[n] = view.getInt32(block + 4 * n);
    for (let n = 16; n < 64; n++) {
      const [far, near] = [words[n - 15], words[n - 2]];
      words[n] =
        words[n - 16] +
        (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) +
        words[n - 7] +
        (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
    }
    let [a, b, c, d, e, f, g, h] = hash;
    for (let n = 0; n < 64; n++) {
      const first = h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[n] + words[n];
      const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    const added = [a, b, c, d, e, f, g, h];
    hash = hash.map((word, n) => (word + added[n]) | 0);
  }
  return hash.flatMap((word) => [word >>> 24, (word >>> 16) & 255, (word >>> 8) & 255, word & 255]);
}

/** @param {number[]} key @param {number[]} message */
export function hmac(key, message) {
  const short = key.length > BLOCK ? sha256(key) : key;
  const masked = (/** @type {number} */ mask) => Array.from({ length: BLOCK }, (_, n) => (short[n] ?? 0) ^ mask);
  return sha256(masked(0x5c).concat(sha256(masked(0x36).concat(message))));
}
