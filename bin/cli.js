#!/usr/bin/env node
'use strict'
// The command: dispatches, prints, and maps the outcome to an exit status.

const { UsageError, parse } = require('../lib/cli/options.js')
const { print, printError, printReport } = require('../lib/cli/print.js')

/**
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
async function main(args) {
  const [command, ...rest] = args
  if (command === 'patch') return printReport(require('../lib/dsh/patcher.js').runPatcher(rest, { canLocate: true }))
  if (command === 'doctor') {
    if (rest.length > 0) throw new UsageError('doctor takes no arguments')
    return printReport(await require('../lib/cli/doctor.js').doctor())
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
  (error) => {
    const isUsage = error instanceof UsageError || error.code === 'BAD_OPTION'
    printError(`dsh-android-compact-ui: ${error.message}${isUsage ? ' (see --help)' : ''}`)
    process.exitCode = isUsage ? 2 : 1
  },
)
