'use strict'
// Chooses where the Rust code runs.

const { loadNative } = require('./native.js')

/**
 * @typedef {string | Uint8Array} Input
 * @typedef {object} Backend
 * @property {'native' | 'wasm'} name
 * @property {(request: string, first?: Input, second?: Input) => string | [string]} call
 *   gives the reply, or a refusal's JSON in an array
 */

/** @type {Backend} */
module.exports = { name: 'native', call: loadNative() }
