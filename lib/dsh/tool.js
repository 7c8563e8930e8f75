'use strict'
// The patched android_ui_dump. A patched plugin calls compactTool and actTool by this path and these names.

const { drive } = require('../device/drive.js')
const { ANY_DEVICE, inTurn } = require('../device/queue.js')
const { runTransport } = require('../device/run.js')
const { DIFF_WORDS, recall, remember } = require('./memory.js')

/** What the plugin allows its own dump. */
const TIMEOUT_MS = 80_000
/** So that a timeout is reported in our words before DSH's own ends the call. */
const TIMEOUT_SHARE = 0.9

/**
 * @typedef {{ find?: string, diff?: boolean, raw?: boolean, maxChars?: number }} Arguments
 * @typedef {{ ok: boolean, length?: number, compact?: string, error?: string }} Result
 * @typedef {object} Tool what `defineTool` takes
 * @property {string} description
 * @property {Record<string, object>} parameters
 * @property {{ render: (args: Arguments, value: Result) => unknown }} output
 * @property {number} [timeoutMs]
 * @property {(args: Arguments, exec: import('./memory.js').Execution) => Promise<Result>} execute
 * @typedef {import('../../index.d.ts').Run} Run
 */

/**
 * With one key, both tools wait in one queue.
 * @param {Run} run
 */
const transportOf = (run) => runTransport(run, { key: ANY_DEVICE, isOnPhone: true })

/**
 * @param {Tool} original the plugin's own definition
 * @param {Run} run the plugin's way of running a shell line
 * @param {{ format: 'compact' | 'lean' }} options
 * @returns {Tool}
 */
function compactTool(original, run, { format }) {
  const timeoutMs = Math.floor(Math.min(TIMEOUT_MS, (original.timeoutMs ?? Infinity) * TIMEOUT_SHARE))
  const transport = transportOf(run)

  /**
   * @param {Arguments} args
   * @param {import('./memory.js').Execution} exec
   * @returns {Promise<Result>}
   */
  async function look({ find, diff }, exec) {
    const { shown, canDiff } = recall(exec)
    const call = { find, diff: diff && canDiff, shown, format, timeoutMs, signal: exec.signal }
    const report = await drive(transport, call)
    const { cancelled, failure, screen } = report
    if (cancelled || !screen) return { ok: false, error: cancelled ? 'cancelled' : failure?.message }
    remember(exec, report, screen.text)
    return { ok: true, length: screen.xml.length, compact: screen.text }
  }

  return {
    ...original,
    // Sent with every request, so each word costs.
    description: "List the screen's controls and text. Tap a row at its x,y as given.",
    parameters: {
      find: { type: 'string', description: 'Only rows matching this text, uncut.' },
      diff: { type: 'boolean', description: `Only changes since your last list: ${DIFF_WORDS}` },
      raw: { type: 'boolean', description: 'Raw XML instead.' },
      maxChars: { ...original.parameters.maxChars, description: 'Cap for raw.' },
    },
    output: {
      ...original.output,
      render: (args, value) =>
        value.compact === undefined ? original.output.render(args, value) : [{ type: 'text', text: value.compact }],
    },
    async execute(args, exec) {
      try {
        if (args.raw) return await inTurn(ANY_DEVICE, exec.signal, () => original.execute(args, exec))
        return await look(args, exec)
      } catch (error) {
        return { ok: false, error: exec.signal?.aborted ? 'cancelled' : /** @type {Error} */ (error).message }
      }
    },
  }
}

/**
 * Only `patch --actions` calls this, so no other patch loads that tool.
 * @param {Tool} original the plugin's own definition of android_ui_dump
 * @param {Run} run
 * @param {{ format: 'compact' | 'lean' }} options
 */
const actTool = (original, run, { format }) => require('./act-tool.js').defineAct(transportOf(run), format)

module.exports = { actTool, compactTool }
