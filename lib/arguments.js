'use strict'
// Checks the types of what callers pass. A nullish option comes out as undefined, which means its default.

/** Rust takes counts as 32-bit numbers, and nothing within the size limit is longer. */
const UNLIMITED = 2 ** 32 - 1

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
function wrongType(name, expected, value) {
  throw new TypeError(`${name} must be ${expected}, not ${value === null ? 'null' : typeof value}`)
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
function outOfRange(name, expected, value) {
  throw Object.assign(new RangeError(`${name} must be ${expected}, not ${value}`), { code: 'BAD_OPTION' })
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Uint8Array | undefined}
 */
function bytes(name, value, expected = 'bytes') {
  if (value == null) return undefined
  if (value instanceof Uint8Array) return value
  // By tag, since test runners and sandboxes have their own copies of these classes.
  const tag = Object.prototype.toString.call(value)
  if (tag === '[object Uint8Array]') return /** @type {Uint8Array} */ (value)
  if (tag === '[object ArrayBuffer]') return new Uint8Array(/** @type {ArrayBuffer} */ (value))
  return wrongType(name, expected, value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string | Uint8Array}
 */
function dump(name, value) {
  return typeof value === 'string' ? value : (bytes(name, value, 'a string or bytes') ?? '')
}

/**
 * Anything but an object is ignored, so that `dumps.map(compactUiXml)` works.
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
function options(value) {
  return typeof value === 'object' && value !== null ? /** @type {Record<string, unknown>} */ (value) : {}
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number | undefined}
 */
function amount(name, value) {
  if (value == null) return undefined
  if (typeof value !== 'number') return wrongType(name, 'a number', value)
  return value >= 0 ? Math.min(value, UNLIMITED) : outOfRange(name, '0 or more', value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number | undefined}
 */
function count(name, value) {
  const number = amount(name, value)
  return number && Math.floor(number)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number | undefined}
 */
function positive(name, value) {
  return typeof value === 'number' && !(value > 0) ? outOfRange(name, 'more than 0', value) : amount(name, value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string | undefined}
 */
function text(name, value) {
  if (value == null) return undefined
  return typeof value === 'string' ? value : wrongType(name, 'a string', value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean | undefined}
 */
function flag(name, value) {
  if (value == null) return undefined
  return typeof value === 'boolean' ? value : wrongType(name, 'true or false', value)
}

/**
 * @param {unknown} value
 * @returns {'compact' | 'lean' | undefined}
 */
function format(value) {
  const name = text('format', value)
  return name === undefined || name === 'compact' || name === 'lean'
    ? name
    : outOfRange('format', "'compact' or 'lean'", `'${name}'`)
}

/**
 * @param {unknown} value
 * @returns {AbortSignal | undefined}
 */
function signal(value) {
  if (value == null) return undefined
  const candidate = /** @type {AbortSignal} */ (value)
  return typeof candidate.throwIfAborted === 'function' ? candidate : wrongType('signal', 'an AbortSignal', value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {((...args: unknown[]) => void) | undefined}
 */
function callback(name, value) {
  if (value == null) return undefined
  return typeof value === 'function' ? /** @type {() => void} */ (value) : wrongType(name, 'a function', value)
}

module.exports = { amount, bytes, callback, count, dump, flag, format, options, positive, signal, text, wrongType }
