'use strict'
// Writes straight to the descriptors: setting up process.stdout adds 7% to the command's time with a file, and
// 8% with a pipe.

const fs = require('node:fs')

/**
 * @param {1 | 2} descriptor
 * @param {string} text
 */
function write(descriptor, text) {
  // Only Node's stream speaks Unicode to a Windows console.
  if (process.platform === 'win32' && require('node:tty').isatty(descriptor)) {
    process[descriptor === 1 ? 'stdout' : 'stderr'].write(text)
    return
  }
  let rest = Buffer.from(text)
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(descriptor, rest))
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error)
      // A reader that has gone, such as `head`, has all that it wants.
      if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') return
      if (code !== 'EAGAIN') throw error
      // Another process has made the pipe non-blocking, and it is full.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}

/** @param {string} line */
exports.print = (line) => write(1, `${line}\n`)

/** @param {string} line */
exports.printError = (line) => write(2, `${line}\n`)

/**
 * @param {{ stdout: string, stderr?: string, status: number }} report
 * @returns {number} its exit status
 */
exports.printReport = ({ stdout, stderr = '', status }) => {
  write(1, stdout)
  write(2, stderr)
  return status
}
