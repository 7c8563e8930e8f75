'use strict'
// android_act, the tool that `patch --actions` adds.

const { drive } = require('../device/drive.js')
const { plan } = require('../device/steps.js')
const { refusal } = require('../model/refusal.js')
const { ACT_WORDS, LIST_WORDS, describeSteps } = require('../model/words.js')
const { DIFF_WORDS, recall, remember } = require('./memory.js')

/** DSH takes one limit for every call of a tool. Ours grows with the steps, up to this. */
const MAX_CALL_MS = 600_000
/** So that the user's keyboard is put back, and a timeout says what was done, before DSH ends the call. */
const GRACE_MS = 15_000

/** @typedef {{ ok: boolean, text: string, done: number, code?: string }} Result */

/**
 * @param {import('../device/types.d.ts').Transport} transport
 * @param {'compact' | 'lean'} format
 * @returns {object} what `defineTool` takes
 */
function defineAct(transport, format) {
  /**
   * @param {{ steps: unknown }} args
   * @param {import('./memory.js').Execution} exec
   * @returns {Promise<Result>}
   */
  async function execute(args, exec) {
    const steps = JSON.stringify(args.steps)
    let timeoutMs
    try {
      timeoutMs = Math.min(plan(steps), MAX_CALL_MS)
    } catch (error) {
      return { ok: false, done: 0, ...refusal(error) }
    }
    const { shown, canDiff } = recall(exec)
    const report = await drive(transport, { steps, format, diff: canDiff, shown, timeoutMs, signal: exec.signal })
    const { text, done, failure } = report
    remember(exec, report, text)
    return { ok: !failure, text, done, ...(failure && { code: failure.code }) }
  }

  return {
    name: 'android_act',
    description: [
      `${ACT_WORDS} Use this, not android_tap, android_text or android_swipe; no android_ui_dump is needed afterwards.`,
      LIST_WORDS,
      `After "# changed", only changes: ${DIFF_WORDS}`,
    ].join('\n'),
    parameters: {
      // DSH's own check of the keys would come before ours, which says how to write the step.
      steps: {
        type: 'array',
        required: true,
        description: describeSteps(),
        items: { type: 'object', additionalProperties: true },
      },
    },
    output: {
      schema: { type: 'json' },
      render: (/** @type {unknown} */ _, /** @type {Result} */ { text }) => [{ type: 'text', text }],
    },
    timeoutMs: MAX_CALL_MS + GRACE_MS,
    execute,
  }
}

module.exports = { defineAct }
