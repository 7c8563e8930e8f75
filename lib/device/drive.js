'use strict'
// Runs one call of `look` or `act`: asks Rust (src/device) what to send next, and carries it.

const { randomBytes } = require('node:crypto')
const { setTimeout: sleep } = require('node:timers/promises')
const { callForData } = require('../call.js')
const { Deadline } = require('./deadline.js')
const { decode } = require('./decode.js')
const { inTurn } = require('./queue.js')
const { serverAddress } = require('./server-address.js')
const { plan } = require('./steps.js')

/**
 * @typedef {import('./types.d.ts').Call} Call
 * @typedef {import('./types.d.ts').Reply} Reply
 * @typedef {import('./types.d.ts').Report} Report
 * @typedef {import('./types.d.ts').Transport} Transport
 */

/** How long putting the user's keyboard back may hold up a call that has already ended. */
const CLEANUP_MS = 5000

/** What the last call on each phone left for the next. Only Rust reads it. */
const memories = { bySerial: new Map(), byFunction: new WeakMap() }

/** @type {(key: Transport['key']) => { get(key: any): unknown, set(key: any, memory: unknown): void }} */
const memoriesFor = (key) => (typeof key === 'string' ? memories.bySerial : memories.byFunction)

/**
 * Takes one turn in the phone's queue, under one deadline. It rejects only on a bad argument: a failure and
 * a cancellation are both in the report.
 * @param {Transport} transport
 * @param {Call} call
 * @returns {Promise<Report>}
 */
async function drive(transport, call) {
  const defaultTimeoutMs = plan(call.steps)
  const server = serverAddress(call.server)
  return new Deadline(call.timeoutMs ?? defaultTimeoutMs, call.signal).during(async (deadline) => {
    let hasTurn = false
    const run = () => exchange(transport, call, server, deadline)
    const runInTurn = async () => {
      hasTurn = true
      const { memory, ...report } = await run()
      memoriesFor(transport.key).set(transport.key, memory)
      return report
    }
    // A call that ends in the queue sends nothing, and still says so in the usual words.
    const report = await inTurn(transport.key, deadline.signal, runInTurn).catch((error) =>
      hasTurn ? Promise.reject(error) : run(),
    )
    const text = [...report.notes, ...(report.screen ? [report.screen.text] : [])].join('\n')
    return { ...report, text, shown: afterShowing(report.screen, call.shown), cancelled: deadline.cancelled }
  })
}

/**
 * @param {Transport} transport
 * @param {Call} call
 * @param {ReturnType<typeof serverAddress>} server
 * @param {Deadline} deadline
 * @returns {Promise<Report & { memory: unknown }>}
 */
async function exchange(transport, call, server, deadline) {
  const { steps, find, format = 'lean', diff = false, waitMs, shown = {}, allWindows = false } = call
  const link = {
    nonce: randomBytes(8).toString('hex'),
    timeoutMs: deadline.timeoutMs,
    isAdb: transport.adbArgs !== undefined,
    isOnPhone: transport.isOnPhone === true,
    allWindows,
    server: server ? 'first' : server === undefined && transport.connectToServer ? 'ifFound' : 'never',
    memory: memoriesFor(transport.key).get(transport.key),
  }
  const ageMs = performance.now() - (shown.atMs ?? 0)
  const job = { steps, find: find && decode(find).stdout, format, diff, waitMs, shown: { ...shown, ageMs }, link }
  let checkpoint
  /** @type {Reply[]} */
  const replies = []
  for (;;) {
    const next = callForData({ device: { advance: { job, checkpoint, replies } } })
    if (next.report) return next.report
    if (next.checkpoint) {
      checkpoint = next.checkpoint[0]
      replies.splice(0, next.checkpoint[1])
    }
    if (!deadline.stop) tell(next.notices, call, deadline)
    /** @param {Deadline} limit */
    const carryWithin = async (limit) => {
      const reply = limit.stop ? { isUnsent: true } : await carry(next.errand, transport, server, limit)
      return { ...reply, stop: limit.stop, atMs: deadline.elapsedMs }
    }
    replies.push(await (next.errand.isCleanup ? new Deadline(CLEANUP_MS).during(carryWithin) : carryWithin(deadline)))
  }
}

/**
 * @param {import('./types.d.ts').Errand} errand
 * @param {Transport} transport
 * @param {ReturnType<typeof serverAddress>} server
 * @param {Deadline} deadline
 * @returns {Promise<Reply>}
 */
async function carry(errand, transport, server, deadline) {
  const { signal } = deadline
  switch (errand.to) {
    case 'shell':
      return transport.shell(errand.line, signal, deadline.timeoutMs - deadline.elapsedMs)
    case 'server':
      return require('./server.js').post(errand.body, server || transport, deadline)
    case 'host':
      return require('./program.js').runOnHost(errand, signal)
    case 'clock':
      return sleep(errand.pauseMs, {}, { signal }).catch(() => ({}))
  }
}

/**
 * A callback that throws cancels the call, which then still says what was done.
 * @param {({ about: 'progress' } & import('../../index.d.ts').Progress | { about: 'retry', code: string, message: string })[]} notices
 * @param {Call} call
 * @param {Deadline} deadline
 */
function tell(notices, { onProgress, onRetry }, deadline) {
  try {
    for (const notice of notices) {
      if (notice.about === 'retry') onRetry?.(toError(notice))
      else onProgress?.({ step: notice.step, steps: notice.steps, message: notice.message })
    }
  } catch (error) {
    deadline.cancel(error)
  }
}

/**
 * @param {Report['screen']} screen
 * @param {import('./types.d.ts').Shown} [shown]
 * @returns {import('./types.d.ts').Shown}
 */
function afterShowing(screen, shown = {}) {
  if (!screen) return shown
  const { form, xml, points } = screen
  const atMs = performance.now()
  return form === 'matches' ? { listed: shown.listed, found: { xml, points }, atMs } : { listed: xml, atMs }
}

/** @param {{ code: string, message: string }} failure */
const toError = ({ code, message }) => Object.assign(new Error(message), { code })

module.exports = { drive, toError }
