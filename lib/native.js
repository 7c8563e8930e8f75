'use strict'
// The native back end. src/node.rs is the other half.

const fs = require('node:fs')
const path = require('node:path')

const PLATFORM = `${process.platform}-${process.arch}`
const NATIVE_FILE = path.join(__dirname, '..', 'native', `${PLATFORM}.node`)

/**
 * Copies strings into one buffer that it keeps. A new one for each call has its pages faulted in each time,
 * which doubles the cost of a large screen.
 * @returns {(input?: import('./backend.js').Input) => Uint8Array | Uint16Array | undefined}
 */
function stringCopier() {
  let bytes = Buffer.alloc(0)
  return (input) => {
    if (typeof input !== 'string') return input
    if (bytes.length < input.length * 2) bytes = Buffer.allocUnsafeSlow(input.length * 3)
    return new Uint16Array(bytes.buffer, 0, bytes.write(input, 'utf16le') / 2)
  }
}

/** @returns {import('./backend.js').Call} */
function loadNative() {
  if (!fs.existsSync(NATIVE_FILE))
    throw new Error(`there is no addon for ${PLATFORM} here; \`npm run compile\` builds one`)
  try {
    const { call } = require(NATIVE_FILE)
    const [copyFirst, copySecond] = [stringCopier(), stringCopier()]
    return (request, first, second, host) => call(request, copyFirst(first), copySecond(second), host)
  } catch (cause) {
    throw new Error(`the addon did not load: ${/** @type {Error} */ (cause).message}`, { cause })
  }
}

module.exports = { NATIVE_FILE, loadNative }
