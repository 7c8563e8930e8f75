'use strict'
// Sends a request to the Rust code (src/api), and turns a refusal into an exception.

const backend = require('./backend.js').loadBackend()

/** Above this many characters an input's size is checked before it is copied. No real dump comes close. */
const LARGE = 1 << 20

/**
 * @param {object} request
 * @param {import('./backend.js').Input} [first]
 * @param {import('./backend.js').Input} [second]
 * @returns {string}
 */
function call(request, first, second) {
  return answer(backend.call(JSON.stringify(request), admitted(first), admitted(second)), String)
}

/**
 * Like {@link call}, for a reply that is data.
 * @param {object} request
 * @param {import('./backend.js').Input} [first]
 * @param {import('./backend.js').Host} [host]
 * @param {import('./backend.js').Input} [second]
 * @returns {any}
 */
function callForData(request, first, host, second) {
  return answer(backend.call(JSON.stringify(request), admitted(first), admitted(second), host), JSON.parse)
}

/**
 * @template T
 * @param {string | [string]} reply
 * @param {(reply: string) => T} read
 * @returns {T}
 */
function answer(reply, read) {
  if (typeof reply === 'string') return read(reply)
  const { range, code, message, partial } = JSON.parse(reply[0])
  const details = partial === null ? { code } : { code, partial: read(partial) }
  throw Object.assign(range ? new RangeError(message) : new Error(message), details)
}

/**
 * Throws a RangeError if this many bytes are over the limit.
 * @param {number} bytes
 */
function admit(bytes) {
  if (bytes > LARGE) call({ admit: { bytes } })
}

/**
 * A large string goes as UTF-8, which takes a third of the memory of converting it in Rust.
 * @param {import('./backend.js').Input | undefined} input
 */
function admitted(input) {
  if (input === undefined || input.length <= LARGE) return input
  admit(input.length)
  return typeof input === 'string' ? Buffer.from(input) : input
}

module.exports = { admit, call, callForData }
