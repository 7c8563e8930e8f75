'use strict'
// The native back end.

const path = require('node:path')

const NATIVE_FILE = path.join(__dirname, '..', 'native', `${process.platform}-${process.arch}.node`)

/** @returns {import('./backend.js').Backend['call']} */
function loadNative() {
  const addon = { exports: /** @type {any} */ ({}) }
  process.dlopen(addon, NATIVE_FILE)
  return addon.exports.call
}

module.exports = { NATIVE_FILE, loadNative }
