'use strict'
// What the three tools do, for one client.

const check = require('../arguments.js')
const { adbTransport } = require('../device/adb.js')
const { drive } = require('../device/drive.js')
const { screenshot } = require('../device/screenshot.js')
const { plan } = require('../device/steps.js')
const { refusal } = require('../model/refusal.js')

/**
 * @typedef {import('@modelcontextprotocol/server').CallToolResult} Result
 * @typedef {{ signal: AbortSignal, tell: (progress: string) => void }} Caller
 * @typedef {(args: Record<string, unknown>, caller: Caller) => Promise<Result>} Tool
 * @typedef {{ serial?: string, server?: string | false, format?: 'compact' | 'lean' }} Settings
 */

/** @type {(text: string, isError: boolean) => Result} */
const textResult = (text, isError) => ({ content: [{ type: 'text', text }], isError })

/**
 * Nothing here touches the phone before a call, and each call finds it anew.
 * @param {Settings} settings
 * @returns {Record<'look' | 'act' | 'screenshot', Tool>}
 */
function openTools({ serial, server, format }) {
  const transport = adbTransport(serial)
  /** @type {import('../device/types.d.ts').Shown} */
  let shown = {}
  /** @type {string[]} A cancelled call gets no reply, so the next one says how far it came. */
  const untold = []

  /**
   * @param {() => { steps?: string, find?: string }} readRequest throws on a bad argument
   * @param {Caller} caller
   */
  async function call(readRequest, { signal, tell }) {
    let request
    try {
      request = readRequest()
      plan(request.steps)
    } catch (error) {
      return textResult(refusal(error).text, true)
    }
    const report = await drive(transport, {
      ...request,
      format,
      server,
      shown,
      signal,
      onProgress: ({ step, steps, message }) => tell(`${step}/${steps} ${message}`),
      onRetry: (cause) => tell(`retrying: ${cause.message}`),
    })
    if (report.cancelled) {
      if (request.steps) untold.push(`# an earlier act was cancelled: ${report.failure?.message ?? 'it was all done'}`)
      return textResult(report.text, true)
    }
    if (report.screen) shown = report.shown
    return textResult([...untold.splice(0), report.text].join('\n'), report.failure !== null)
  }

  return {
    look: ({ find }, caller) => call(() => ({ find: check.text('find', find) }), caller),
    act: ({ steps }, caller) => call(() => ({ steps: toJson(steps) }), caller),
    async screenshot(_, { signal }) {
      try {
        const png = await screenshot(transport, { signal })
        return { content: [{ type: 'image', mimeType: 'image/png', data: png.toString('base64') }] }
      } catch (error) {
        return textResult(`# error: ${Object(error).message}`, true)
      }
    },
  }
}

/**
 * Some clients hand an array on as the JSON that the model wrote.
 * @param {unknown} steps
 */
const toJson = (steps) => (typeof steps === 'string' ? steps : JSON.stringify(steps ?? []))

module.exports = { openTools }
