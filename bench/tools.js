'use strict'
// npm run bench:tools: the o200k tokens of each tool's definition, which a model is sent with every request.

const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { actTool, compactTool } = require('../lib/dsh/tool.js')
const { DEFINITIONS } = require('../lib/mcp/definitions.js')
const { printTable } = require('./timing.js')

/** The parts of the plugin's android_ui_dump that the patch keeps. */
const ORIGINAL = {
  name: 'android_ui_dump',
  description: '',
  parameters: { maxChars: { type: 'integer' } },
  output: { schema: { type: 'json' }, render: () => [] },
  execute: async () => ({ ok: true }),
}

/** @type {(name: string, definition: unknown) => string[]} */
const row = (name, definition) => [name, String(encode(JSON.stringify(definition)).length)]

async function main() {
  const { defineTool } = await import('@deepseek-ai/dsh-tools')
  const dshRows = [compactTool, actTool].map((makeTool) => {
    const tool = makeTool(ORIGINAL, async () => ({ stdout: '' }), { format: 'lean' })
    const { name, description, parameters } = defineTool(/** @type {any} */ (tool))
    return row(name, { type: 'function', function: { name, description, parameters } })
  })
  printTable('DSH, as it sends them', [['Tool', 'Tokens'], ...dshRows])
  printTable('MCP, as a client lists them', [
    ['Tool', 'Tokens'],
    ...DEFINITIONS.map((definition) => row(definition.name, definition)),
    row('all three', DEFINITIONS),
  ])
}

main()
