'use strict'
// The native back end. src/node.rs is the other half.

const fs = require('node:fs')
const path = require('node:path')

const PLATFORM = `${process.platform}-${process.arch}`
const NATIVE_FILE = path.join(__dirname, '..', 'native', `${PLATFORM}.node`)

/** @returns {import('./backend.js').Functions} */
function loadNative() {
  if (!fs.existsSync(NATIVE_FILE))
    throw new Error(`there is no addon for ${PLATFORM} here; \`npm run compile\` builds one`)
  try {
    // Bundlers warn about a `require` of a path that they cannot follow.
    const loaded = { exports: /** @type {import('./backend.js').Functions} */ ({}) }
    process.dlopen(loaded, NATIVE_FILE)
    return loaded.exports
  } catch (cause) {
    throw new Error(`the addon did not load: ${/** @type {Error} */ (cause).message}`, { cause })
  }
}

module.exports = { NATIVE_FILE, loadNative }
