'use strict'
// The native back end. src/node.rs is the other half.

const fs = require('node:fs')
const path = require('node:path')

const PLATFORM = `${process.platform}-${process.arch}`
const NATIVE_FILE = path.join(__dirname, '..', 'native', `${PLATFORM}.node`)

/** The buffer is never given back, so a string longer than any real dump is left for the addon to copy. */
const MAX_COPIED_UNITS = 4 << 20
const BYTES_PER_UNIT = 2
/** So that a slightly longer screen needs no new buffer. */
const HEADROOM = 1.5

/**
 * Copies strings into one buffer that it keeps. A new one for each call can have its pages faulted in each time:
 * a screen of 700 nodes then takes 2.5 times as long.
 * @returns {(input?: import('./backend.js').Input) => import('./backend.js').Input | Uint16Array | undefined}
 */
function stringCopier() {
  let bytes = Buffer.alloc(0)
  return (input) => {
    if (typeof input !== 'string' || input.length > MAX_COPIED_UNITS) return input
    const needed = input.length * BYTES_PER_UNIT
    if (bytes.length < needed) bytes = Buffer.allocUnsafeSlow(needed * HEADROOM)
    bytes.write(input, 'utf16le')
    return new Uint16Array(bytes.buffer, 0, input.length)
  }
}

/** @returns {import('./backend.js').Functions} */
function loadNative() {
  if (!fs.existsSync(NATIVE_FILE))
    throw new Error(`there is no addon for ${PLATFORM} here; \`npm run compile\` builds one`)
  try {
    // Bundlers warn about a `require` of a path that they cannot follow.
    const loaded = { exports: /** @type {Record<string, (...args: unknown[]) => any>} */ ({}) }
    process.dlopen(loaded, NATIVE_FILE)
    const { compactUiXml, measure, call, callPatcher } = loaded.exports
    const [copySubject, copyCompanion] = [stringCopier(), stringCopier()]
    return {
      compactUiXml: (xml, options) => compactUiXml(copySubject(xml), options),
      measure,
      call: (request, subject, companion) => call(request, copySubject(subject), copyCompanion(companion)),
      callPatcher,
    }
  } catch (cause) {
    throw new Error(`the addon did not load: ${/** @type {Error} */ (cause).message}`, { cause })
  }
}

module.exports = { NATIVE_FILE, loadNative }
