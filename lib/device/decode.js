'use strict'
// Turns what a command printed into a reply's text.

/**
 * Also mends half a character in a string, which JSON cannot carry to Rust.
 * @param {unknown} output
 */
function decode(output) {
  const bytes = Buffer.from(output instanceof Uint8Array ? output : String(output ?? ''))
  const stdout = bytes.toString()
  return { stdout, hadInvalidBytes: stdout.includes('\ufffd') && !bytes.equals(Buffer.from(stdout)) }
}

module.exports = { decode }
