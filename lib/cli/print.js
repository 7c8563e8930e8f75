'use strict'
// Writes lines straight to the descriptors: setting up process.stdout takes longer than the job itself.

const fs = require('node:fs')

/**
 * @param {1 | 2} descriptor
 * @param {string} line
 */
function write(descriptor, line) {
  // Only Node's stream speaks Unicode to a Windows console.
  if (process.platform === 'win32' && require('node:tty').isatty(descriptor)) {
    process[descriptor === 1 ? 'stdout' : 'stderr'].write(`${line}\n`)
    return
  }
  let rest = Buffer.from(`${line}\n`)
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(descriptor, rest))
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error)
      // A reader that has gone, such as `head`, has all that it wants.
      if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') return
      if (code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}

/** @param {string} line */
exports.print = (line) => write(1, line)

/** @param {string} line */
exports.printError = (line) => write(2, line)
