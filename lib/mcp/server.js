'use strict'
// Offers the tools on standard input and output, through the official SDK.

const { McpServer } = require('@modelcontextprotocol/server')
const { serveStdio } = require('@modelcontextprotocol/server/stdio')
const { name, version } = require('../../package.json')
const { printError } = require('../cli/print.js')
const { DEFINITIONS } = require('./definitions.js')
const { openTools } = require('./tools.js')

/**
 * A Standard Schema that the SDK lists and that lets everything through: the tools' own checks say how to
 * write a step, in the same words as every other way in.
 * @param {Record<string, unknown>} schema
 * @returns {import('@modelcontextprotocol/server').StandardSchemaWithJSON<Record<string, unknown>>}
 */
const listedOnly = (schema) => ({
  '~standard': {
    version: 1,
    vendor: name,
    jsonSchema: { input: () => schema, output: () => schema },
    validate: (value) => ({ value: Object(value) }),
  },
})

/**
 * @param {import('@modelcontextprotocol/server').ServerContext['mcpReq']} request
 * @returns {import('./tools.js').Caller}
 */
function callerOf({ signal, _meta, notify }) {
  const progressToken = _meta?.progressToken
  // It must rise with each notice, and how many a wait will take is not known.
  let progress = 0
  return {
    signal,
    tell(message) {
      if (progressToken === undefined) return
      const params = { progressToken, progress: ++progress, message }
      notify({ method: 'notifications/progress', params }).catch(logError)
    },
  }
}

/** @param {Error} error */
const logError = (error) => printError(`${name}: ${error.message}`)

/** @param {import('./tools.js').Settings} settings */
function createServer(settings) {
  const server = new McpServer({ name, version }, { capabilities: { tools: { listChanged: false } } })
  const tools = openTools(settings)
  for (const { name: tool, inputSchema, ...definition } of DEFINITIONS) {
    server.registerTool(tool, { ...definition, inputSchema: listedOnly(inputSchema) }, (args, context) =>
      tools[tool](args, callerOf(context.mcpReq)),
    )
  }
  return server
}

/**
 * Serves until standard input ends.
 * @param {import('./tools.js').Settings} settings
 */
function serve(settings) {
  const connection = serveStdio(() => createServer(settings), { onerror: logError })
  // Closing cancels the calls under way, which put the user's keyboard back. A second signal kills.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => connection.close())
}

module.exports = { serve }
