'use strict'
// The official MCP client, connected to a command.

const needsSdk = parseInt(process.versions.node) < 20 && 'the MCP SDK needs Node 20'

/** `env` adds to this process's environment, which holds the private adb server's port. */
async function connect(t, { command, args, env, cwd }, clientOptions) {
  const { Client } = require('@modelcontextprotocol/client')
  const { StdioClientTransport } = require('@modelcontextprotocol/client/stdio')
  const client = new Client({ name: 'test', version: '1.0.0' }, clientOptions)
  t.after(() => client.close())
  await client.connect(new StdioClientTransport({ command, args, cwd, env: { ...process.env, ...env } }))
  async function call(name, input, options) {
    const { content, isError } = await client.callTool({ name, arguments: input }, options)
    return { text: content[0].text, isError }
  }
  return { client, call }
}

module.exports = { connect, needsSdk }
