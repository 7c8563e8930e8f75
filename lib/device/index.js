'use strict'
// The public `openDevice` and `dumpDevice`. index.d.ts documents them.

const check = require('../arguments.js')
const { callForData } = require('../call.js')
const { drive, toError } = require('./drive.js')
const { serverAddress } = require('./server-address.js')

/**
 * @typedef {typeof import('../../index.d.ts')} Api
 * @typedef {import('../../index.d.ts').Result} Result
 * @typedef {import('./types.d.ts').Report} Report
 */

/** @param {Record<string, unknown>} options */
const limits = ({ signal, timeoutMs }) => ({
  signal: check.signal(signal),
  timeoutMs: check.positive('timeoutMs', timeoutMs),
})

/** @param {Record<string, unknown>} options */
function transportFor({ serial, run }) {
  if (run == null) return require('./adb.js').adbTransport(check.text('serial', serial))
  if (serial != null) throw new TypeError('give serial or run, not both')
  return require('./run.js').runTransport(/** @type {import('../../index.d.ts').Run} */ (check.callback('run', run)))
}

/** @param {unknown} option */
function checkedServer(option) {
  const address = serverAddress(option)
  return address && address.href
}

/** @type {Api['openDevice']} */
function openDevice(deviceOptions) {
  const options = check.options(deviceOptions)
  const transport = transportFor(options)
  const settings = { format: check.format(options.format), server: checkedServer(options.server) }
  /** @type {import('./types.d.ts').Shown} */
  let shown = {}
  let callsUnderWay = 0

  /**
   * @param {{ steps?: string, find?: string }} request
   * @param {Record<string, unknown>} given
   */
  async function call(request, given) {
    const { signal, timeoutMs } = limits(given)
    const onProgress = check.callback('onProgress', given.onProgress)
    // Behind another call, the result that a diff would start from is not known yet.
    const diff = check.flag('diff', given.diff) && callsUnderWay === 0
    const whole = { ...request, ...settings, signal, timeoutMs, waitMs: timeoutMs, onProgress, diff, shown }
    callsUnderWay++
    const report = await drive(transport, whole).finally(() => callsUnderWay--)
    if (report.screen) shown = report.shown
    return report
  }

  return {
    async look(lookOptions) {
      const given = check.options(lookOptions)
      const report = await call({ find: check.text('find', given.find) }, given)
      if (report.cancelled) throw report.cancelled.reason
      return toResult(report)
    },
    async act(steps, actOptions) {
      if (typeof steps !== 'object' || steps === null) check.wrongType('steps', 'a step or an array of steps', steps)
      const report = await call({ steps: JSON.stringify(steps) }, check.options(actOptions))
      if (report.cancelled) throw withResult(report.cancelled.reason, toResult(report))
      return toResult(report)
    },
    screenshot: async (given) => require('./screenshot.js').screenshot(transport, limits(check.options(given))),
  }
}

/**
 * @param {Report} report
 * @returns {Result}
 */
function toResult({ failure, text, done, screen }) {
  return {
    ok: !failure,
    text,
    done,
    ...(screen && { screen: objectsOf(screen.xml) }),
    ...(failure && { code: failure.code }),
  }
}

/**
 * The text of a damaged dump says that it is incomplete, so here the part that was read will do.
 * @param {string} xml
 */
function objectsOf(xml) {
  try {
    return callForData({ parseScreen: {} }, xml)
  } catch (error) {
    return /** @type {import('../../index.d.ts').DumpError} */ (error).partial
  }
}

/**
 * The signal's own reason, unless it cannot hold this call's result: it may be a string, or hold that of
 * another call with the same signal.
 * @param {unknown} reason
 * @param {Result} result
 */
function withResult(reason, result) {
  const canHold = Object.isExtensible(reason) && !('result' in Object(reason))
  const standIn = () => Object.assign(new Error('the call was cancelled', { cause: reason }), { name: 'AbortError' })
  return Object.assign(canHold ? Object(reason) : standIn(), { result })
}

/** @type {Api['dumpDevice']} */
async function dumpDevice(dumpOptions) {
  const options = check.options(dumpOptions)
  const { cancelled, failure, screen } = await drive(transportFor({ serial: options.serial }), {
    ...limits(options),
    server: checkedServer(options.server),
    allWindows: check.flag('windows', options.windows),
    onRetry: check.callback('onRetry', options.onRetry),
  })
  if (cancelled) throw cancelled.reason
  if (failure) throw toError(failure)
  return /** @type {NonNullable<Report['screen']>} */ (screen).xml
}

module.exports = { dumpDevice, openDevice, toResult }
