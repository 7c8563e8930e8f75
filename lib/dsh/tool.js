'use strict'
// The patched android_ui_dump. A patched plugin calls compactTool by this path and name.

const { compactUiXml, diffUi, findUi } = require('../../index.js')
const { capture } = require('../capture.js')
const { ANY_DEVICE, inTurn } = require('../queue.js')
const { baseFor, remember } = require('./memory.js')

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
 * @typedef {(line: string, options: { timeout: number, signal: AbortSignal }) => Promise<{ stdout?: string, stderr?: string }>} Run
 */

/**
 * @param {Tool} original the plugin's own definition
 * @param {Run} run the plugin's way of running a shell line
 * @param {{ format: 'compact' | 'lean' }} options
 * @returns {Tool}
 */
function compactTool(original, run, { format }) {
  const timeoutMs = Math.floor(Math.min(TIMEOUT_MS, (original.timeoutMs ?? Infinity) * TIMEOUT_SHARE))

  /** @type {Parameters<typeof capture>[0]} */
  async function runLine(line, signal) {
    const { stdout = '', stderr = '' } = await run(line, { timeout: timeoutMs, signal })
    return { stdout, stderr }
  }

  /**
   * @param {string} xml
   * @param {Arguments} args
   * @param {import('./memory.js').Execution} exec
   */
  function describe(xml, { find, diff }, exec) {
    if (find?.trim()) return findUi(xml, find, { format })
    const base = diff ? baseFor(exec) : undefined
    const text = base === undefined ? compactUiXml(xml, { format }) : diffUi(base, xml, { format })
    remember(exec, xml, text)
    return text
  }

  return {
    ...original,
    // Sent with every request, so each word costs.
    description: "List the screen's controls and text. Pass a row's x,y straight to android_tap.",
    parameters: {
      find: { type: 'string', description: 'Only rows matching this text, uncut.' },
      diff: { type: 'boolean', description: 'Only changes since your last list; a +row replaces the one at its x,y.' },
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
        const xml = await capture(runLine, { timeoutMs, signal: exec.signal })
        return { ok: true, length: xml.length, compact: describe(xml, args, exec) }
      } catch (error) {
        return { ok: false, error: exec.signal?.aborted ? 'cancelled' : /** @type {Error} */ (error).message }
      }
    },
  }
}

module.exports = { compactTool }
