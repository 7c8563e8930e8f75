'use strict'
// Takes a picture of the screen, in the phone's turn.

const { callForData } = require('../call.js')
const { Deadline } = require('./deadline.js')
const { inTurn } = require('./queue.js')
const { plan } = require('./steps.js')

/**
 * @param {import('./types.d.ts').Transport} transport
 * @param {{ signal?: AbortSignal, timeoutMs?: number }} options
 * @returns {Promise<Buffer>} a PNG
 */
function screenshot({ key, adbArgs }, { signal, timeoutMs = plan(undefined) }) {
  return new Deadline(timeoutMs, signal).during(async (deadline) => {
    const nothing = { output: Buffer.alloc(0) }
    const take = async () =>
      adbArgs ? require('./adb.js').adb([...adbArgs, 'exec-out', 'screencap', '-p'], deadline.signal) : nothing
    const { output, ...ran } = await inTurn(key, deadline.signal, take).catch(() => nothing)
    signal?.throwIfAborted()
    const reply = adbArgs && { ...ran, stop: deadline.stop }
    return output.subarray(callForData({ device: { checkScreenshot: { reply, timeoutMs } } }, output))
  })
}

module.exports = { screenshot }
