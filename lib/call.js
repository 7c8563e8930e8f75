'use strict'
// Sends a request to the Rust code (src/api), and turns a refusal into an exception.

const backend = require('./backend.js').loadBackend()

/** The limit on an input, as src/dump has it. Known here so that a larger one is refused before it is copied. */
const MAX_BYTES = 32 << 20
/** A longer string goes as UTF-8, which takes a third of the memory of converting it in Rust. */
const LONG_STRING = 1 << 20

/** @typedef {import('./backend.js').Input} Input */

/**
 * @param {Input} xml
 * @param {import('./backend.js').Listing} [options]
 */
const compactUiXml = (xml, options) => answer(backend.compactUiXml(sendable(xml), options), String)

/**
 * @param {object} request
 * @param {Input} [subject] the dump, or other text, that the request is about
 * @param {Input} [companion] what some requests need beside it: a query, an earlier dump or a screenshot
 * @returns {string}
 */
function call(request, subject, companion) {
  return answer(backend.call(JSON.stringify(request), sendable(subject), sendable(companion)), String)
}

/**
 * Like {@link call}, for a reply that is data.
 * @param {object} request
 * @param {Input} [subject]
 * @param {Input} [companion]
 * @returns {any}
 */
function callForData(request, subject, companion) {
  return answer(backend.call(JSON.stringify(request), sendable(subject), sendable(companion)), JSON.parse)
}

/**
 * @param {object} request
 * @param {import('./backend.js').Host} host
 * @returns {any}
 */
const callPatcher = (request, host) => answer(backend.callPatcher(JSON.stringify(request), host), JSON.parse)

/**
 * @template T
 * @param {import('./backend.js').Reply} reply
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
function checkSize(bytes) {
  if (bytes <= MAX_BYTES) return
  const message = `the input is over the limit of ${MAX_BYTES >> 20} MiB; check that it is the dump of one screen`
  throw Object.assign(new RangeError(message), { code: 'TOO_LARGE' })
}

/**
 * @template {Input | undefined} T
 * @param {T} input
 * @returns {T | Buffer}
 */
function sendable(input) {
  if (input === undefined || input.length <= LONG_STRING) return input
  checkSize(input.length)
  return typeof input === 'string' ? Buffer.from(input) : input
}

module.exports = { call, callForData, callPatcher, checkSize, compactUiXml }
