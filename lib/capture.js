'use strict'
// Gets a fresh dump through any way of running a shell line on the phone. Rust writes the line and reads
// the reply (src/capture); the waiting is here.

const { randomUUID } = require('node:crypto')
const { setTimeout: sleep } = require('node:timers/promises')
const { call, callForData } = require('./call.js')
const { ANY_DEVICE, inTurn, unlessAborted } = require('./queue.js')

const ATTEMPTS = 3
/** About as long as an app takes to open its window. */
const PAUSE_MS = 400
/** A screen that never settles fails after about 12 s, so this allows every attempt. */
const TIMEOUT_MS = 45_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

/**
 * @typedef {object} Outcome what running a line gave
 * @property {string | Uint8Array} [stdout]
 * @property {string} [stderr]
 * @property {boolean} [isAdb]
 * @property {boolean} [isAdbMissing]
 * @property {string} [devices] what `adb devices` prints
 * @property {number} [timedOutAfter]
 * @typedef {{ xml: string } | { code: string, message: string, passes: boolean }} Reply
 */

/**
 * @param {Outcome} outcome
 * @returns {Reply}
 */
const readReply = ({ stdout, ...rest }) => callForData({ device: { captureReply: rest } }, stdout)

/**
 * @param {(line: string, signal: AbortSignal) => Promise<Outcome>} run
 * @param {object} options
 * @param {string} [options.device] dumps of one device take turns
 * @param {boolean} [options.windows]
 * @param {number} [options.timeoutMs] for everything: the queue, each attempt and the pauses
 * @param {AbortSignal} [options.signal]
 * @param {(cause: Error) => void} [options.onRetry]
 * @returns {Promise<string>}
 */
async function capture(run, { device = ANY_DEVICE, windows = false, timeoutMs = TIMEOUT_MS, signal, onRetry }) {
  signal?.throwIfAborted()
  const stop = new AbortController()
  const abort = () => stop.abort()
  const timer = setTimeout(abort, Math.min(timeoutMs, LONGEST_TIMER_MS))
  signal?.addEventListener('abort', abort)
  /** @type {Error | undefined} */
  let lastFailure

  async function attempts() {
    for (let attempt = 1; ; attempt++) {
      const line = call({ device: { captureLine: { nonce: randomUUID(), windows } } })
      const reply = readReply(await unlessAborted(run(line, stop.signal), stop.signal))
      if ('xml' in reply) return reply.xml
      lastFailure = toError(reply)
      if (!reply.passes || attempt === ATTEMPTS) throw lastFailure
      onRetry?.(lastFailure)
      await sleep(PAUSE_MS, undefined, { signal: stop.signal })
    }
  }

  try {
    return await inTurn(device, stop.signal, attempts)
  } catch (error) {
    signal?.throwIfAborted()
    // When time runs out between attempts, the reason for retrying is the real cause.
    throw stop.signal.aborted ? (lastFailure ?? toError(readReply({ timedOutAfter: timeoutMs }))) : error
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', abort)
  }
}

/** @param {Reply} reply a failure */
function toError(reply) {
  const { message, code } = /** @type {{ code: string, message: string }} */ (reply)
  return Object.assign(new Error(message), { code })
}

module.exports = { TIMEOUT_MS, capture }
