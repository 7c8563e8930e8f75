'use strict'
// Prints what a command threw.

const { print, printError } = require('./print.js')

/**
 * From the bare arguments, since the failure may be that they cannot be parsed.
 * @param {string[]} args
 */
const asksForJson = (args) =>
  args.some((arg, at) => arg === '--format=json' || (arg === '--format' && args[at + 1] === 'json'))

/**
 * What could be read of an incomplete dump is printed too.
 * @param {Partial<import('../../index.d.ts').DumpError>} error
 * @param {string[]} args
 * @returns {number} the exit status
 */
function printFailure({ code = 'FAILED', message, partial }, args) {
  if (asksForJson(args)) {
    print(JSON.stringify({ ok: false, code, message, ...(Array.isArray(partial) ? { partial } : Object(partial)) }))
  } else if (partial) {
    print(typeof partial === 'string' ? partial : JSON.stringify(partial))
  }
  const isUsage = code === 'BAD_OPTION' || code === 'BAD_STEP'
  printError(`dsh-android-compact-ui: ${message}${isUsage ? ' (see --help)' : ''}`)
  return isUsage ? 2 : 1
}

module.exports = { printFailure }
