'use strict'
// The command `mcp`. Once it serves, only the protocol may go to standard output.

const { COMMON_FLAGS, UsageError, deviceOptions, readFlags } = require('../cli/options.js')
const { print } = require('../cli/print.js')
const { serverAddress } = require('../device/server-address.js')
const { checkSdk } = require('./sdk.js')

const FLAGS = {
  serial: COMMON_FLAGS.serial,
  server: COMMON_FLAGS.server,
  'no-server': COMMON_FLAGS['no-server'],
  format: COMMON_FLAGS.format,
  help: COMMON_FLAGS.help,
}

const HELP = `Offers a phone to an MCP client, on standard input and output, as the tools look, act and screenshot.
It needs adb, Node 20 or later, and the package @modelcontextprotocol/server.

Usage:
  dsh-android-compact-ui mcp [options]

  -s, --serial ID      which device (ANDROID_SERIAL)
  --format FORMAT      lean (default) or compact
  --server URL         capture through uiautomator2's server (DSH_COMPACT_UI_SERVER)
  --no-server          do not, even if one is running`

/**
 * @param {string[]} args
 * @returns {number} the exit status, for when the client has gone
 */
function mcp(args) {
  const { values: flags, positionals } = readFlags(args, FLAGS)
  if (flags.help) {
    print(HELP)
    return 0
  }
  if (positionals.length > 0) throw new UsageError(`mcp takes no '${positionals[0]}'; to choose a phone, use -s`)
  const { format = 'lean' } = flags
  if (format !== 'lean' && format !== 'compact') throw new UsageError(`--format takes lean or compact, not '${format}'`)
  const { serial, server } = deviceOptions(flags)
  // A bad URL should fail now, and not every call.
  serverAddress(server)
  checkSdk()
  require('./server.js').serve({ serial, server, format })
  return 0
}

module.exports = { mcp }
