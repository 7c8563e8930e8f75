'use strict'
// What the tools of DSH and MCP teach a model. It is sent with every request, so each word costs.

const { verbs } = require('../device/steps.js')

/** @typedef {import('../device/types.d.ts').Parameter} Parameter */

/** How to read a list, in either format. */
const LIST_WORDS =
  'Rows: x,y name [FLAG]. Fields: edit value; label. (words) come from nearby text. ' +
  '"- scroll x,y": more by scrolling. Rows after "# behind" are covered.'

const ACT_WORDS =
  'Do steps on the phone, stopping at a failure. Returns the new screen, so do not look again. Send all steps you can foresee.'

/** @param {Parameter} key */
function describeKey({ name, isRequired, placeholder, choices }) {
  return `${name}${isRequired ? '' : '?'}:${choices.join('|') || (placeholder ?? 'true')}`
}

/** A line for each step, such as `{wait:TEXT,gone?:true}`. */
function describeSteps() {
  const lines = verbs().map((verb) => `{${[verb, ...verb.options].map(describeKey).join(',')}} ${verb.hint ?? ''}`)
  const values = 'TARGET: "x,y" from the last screen, or a whole name or label. KEY: back, home, enter…'
  return [...lines.map((line) => line.trim()), values].join('\n')
}

/** The JSON Schema of every key that a step can have. */
function stepProperties() {
  const keys = verbs().flatMap((verb) => [verb, ...verb.options])
  return Object.fromEntries(keys.map(({ name, placeholder }) => [name, { type: placeholder ? 'string' : 'boolean' }]))
}

module.exports = { ACT_WORDS, LIST_WORDS, describeSteps, stepProperties }
