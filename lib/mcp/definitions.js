'use strict'
// The three tools, as a client lists them. They are sent with every request, so each word costs.

const { ACT_WORDS, LIST_WORDS, describeSteps, stepProperties } = require('../model/words.js')

const DEFINITIONS = /** @type {const} */ ([
  {
    name: 'look',
    description: `List the Android screen, or only what matches find. ${LIST_WORDS}`,
    inputSchema: { type: 'object', properties: { find: { type: 'string' } } },
    annotations: { readOnlyHint: true },
  },
  {
    name: 'act',
    description: `${ACT_WORDS}\n${describeSteps()}`,
    inputSchema: {
      type: 'object',
      // Some models can write only the keys that a schema names.
      properties: { steps: { type: 'array', items: { type: 'object', properties: stepProperties() } } },
      required: ['steps'],
    },
    annotations: { readOnlyHint: false, destructiveHint: true },
  },
  {
    name: 'screenshot',
    description: 'Only if the list is not enough.',
    inputSchema: { type: 'object', properties: {} },
    annotations: { readOnlyHint: true },
  },
])

module.exports = { DEFINITIONS }
