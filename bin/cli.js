#!/usr/bin/env node
'use strict'
// The command: dispatches, prints, and maps the outcome to an exit status.

const { firstWord, parse } = require('../lib/cli/options.js')
const { print, printError, printReport } = require('../lib/cli/print.js')

/**
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
async function main(args) {
  const [command, ...rest] = args
  if (command === 'patch') return printReport(require('../lib/dsh/patcher.js').runPatcher(rest, { canLocate: true }))
  if (command === 'doctor') return printReport(await require('../lib/cli/doctor.js').doctor(rest))
  // A file's name nearly always has a dot or a slash, and then the verbs are never loaded.
  const place = firstWord(args)
  if (/^[a-z]+$/.test(args[place] ?? '')) {
    const word = args[place]
    const run = word === 'mcp' ? require('../lib/mcp/command.js').mcp : require('../lib/cli/verbs.js').verbNamed(word)
    if (run) return run(args.filter((_, at) => at !== place))
  }
  const options = parse(args)
  if (options.help) {
    print(require('../lib/cli/help.js'))
  } else if (options.version) {
    print(require('../package.json').version)
  } else if (options.file === undefined && !options.device && require('node:tty').isatty(0)) {
    printError(require('../lib/cli/help.js'))
    return 2
  } else {
    require('../lib/backend.js').loadBackend({ isShortRun: true })
    return require('../lib/cli/report.js').report(options)
  }
  return 0
}

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error) => (process.exitCode = require('../lib/cli/failure.js').printFailure(error, process.argv.slice(2))),
)
