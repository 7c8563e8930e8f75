'use strict'
// The way to a phone through a caller's own function, such as the DSH plugin's `run`.

const { LONGEST_TIMER_MS } = require('./deadline.js')
const { decode } = require('./decode.js')
const { unlessAborted } = require('./queue.js')
const { SERVER_PORT } = require('./server-address.js')

/** Our own deadline should come first, since a `run` that times out may not say so. */
const TIMEOUT_SLACK_MS = 1000

/**
 * @param {import('../../index.d.ts').Run} run
 * @param {object} [options]
 * @param {import('./queue.js').Key} [options.key] by default, each `run` has a queue of its own
 * @param {boolean} [options.isOnPhone] whether this process runs on that phone, and so shares its loopback
 * @param {number} [options.serverPort]
 * @returns {import('./types.d.ts').Transport}
 */
function runTransport(run, { key = run, isOnPhone = false, serverPort = SERVER_PORT } = {}) {
  return {
    key,
    isOnPhone,
    async shell(line, signal, timeoutMs) {
      try {
        const timeout = Math.min(Math.ceil(timeoutMs) + TIMEOUT_SLACK_MS, LONGEST_TIMER_MS)
        const { stdout, stderr } = await unlessAborted(Promise.resolve(run(line, { signal, timeout })), signal)
        return { ...decode(stdout), stderr: decode(stderr).stdout }
      } catch (error) {
        // A promisified `execFile` throws with what was printed.
        const { stdout, stderr, message = error } = Object(error)
        return { ...decode(stdout), stderr: decode(stderr || message).stdout }
      }
    },
    connectToServer: isOnPhone
      ? (signal) => require('./server.js').connect('127.0.0.1', serverPort, signal)
      : undefined,
  }
}

module.exports = { runTransport }
