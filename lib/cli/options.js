'use strict'
// Reads the command line.

const { parseArgs } = require('node:util')

class UsageError extends Error {}

/** Rust takes counts as 32-bit numbers. */
const UNLIMITED = 2 ** 32 - 1

const FLAGS = /** @type {const} */ ({
  device: { type: 'boolean' },
  serial: { type: 'string', short: 's' },
  windows: { type: 'boolean' },
  timeout: { type: 'string' },
  format: { type: 'string' },
  'max-text': { type: 'string' },
  'max-label': { type: 'string' },
  'max-line': { type: 'string' },
  find: { type: 'string' },
  limit: { type: 'string' },
  diff: { type: 'string' },
  elements: { type: 'boolean' },
  attribute: { type: 'string' },
  'min-distance': { type: 'string' },
  'no-index': { type: 'boolean' },
  svg: { type: 'boolean' },
  screenshot: { type: 'string' },
  json: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
})

/** @typedef {keyof typeof FLAGS} Flag */

/** @type {[Flag, Flag][]} Each first flag means nothing without the second. */
const NEEDS = [
  ['serial', 'device'],
  ['windows', 'device'],
  ['timeout', 'device'],
  ['limit', 'find'],
  ['attribute', 'elements'],
  ['min-distance', 'elements'],
  ['no-index', 'elements'],
  ['screenshot', 'svg'],
]

/** @param {string[]} args */
function readFlags(args) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true })
  } catch (error) {
    const [firstSentence] = /** @type {Error} */ (error).message.split(/\.\s/)
    const advice = firstSentence.endsWith('ambiguous') ? '; a value that starts with a dash goes after "="' : ''
    throw new UsageError(firstSentence + advice)
  }
}

/**
 * @param {Flag} flag
 * @param {string | undefined} value
 */
function count(flag, value) {
  if (value === undefined) return undefined
  if (!/^(\d+|Infinity)$/.test(value)) throw new UsageError(`--${flag} takes a whole number, not '${value}'`)
  return Math.min(Number(value), UNLIMITED)
}

/** @param {string | undefined} value */
function milliseconds(value) {
  if (value === undefined) return undefined
  const [, number, unit] = /^(\d+(?:\.\d+)?)(ms|s)?$/.exec(value) ?? []
  if (!Number(number)) throw new UsageError(`--timeout takes milliseconds, or seconds as in 20s, not '${value}'`)
  return Number(number) * (unit === 's' ? 1000 : 1)
}

/**
 * What to print: each flag here replaces the listing, so there can be only one.
 * @param {ReturnType<typeof readFlags>['values']} flags
 */
function chooseOutput(flags) {
  const asked = /** @type {const} */ (['find', 'diff', 'elements', 'svg']).filter((flag) => flags[flag] !== undefined)
  if (asked.length > 1) throw new UsageError(`--${asked[0]} and --${asked[1]} cannot be combined`)
  if (flags.format === 'json' && asked.some((flag) => flag !== 'find'))
    throw new UsageError(`--${asked[0]} and --format json cannot be combined`)
  if (flags.json && flags.svg) throw new UsageError('--json and --svg cannot be combined')
  return asked.at(0) ?? /** @type {const} */ ('listing')
}

/** @param {string[]} args */
function parse(args) {
  const { values: flags, positionals: files } = readFlags(args)
  for (const [flag, needed] of NEEDS) {
    if (flags[flag] !== undefined && flags[needed] === undefined) throw new UsageError(`--${flag} needs --${needed}`)
  }
  if (files.length > 1) throw new UsageError(`give one file, not ${files.length}`)
  if (files.length > 0 && flags.device) throw new UsageError('give a file or --device, not both')
  const { format = 'compact' } = flags
  if (!['compact', 'lean', 'json'].includes(format))
    throw new UsageError(`--format takes compact, lean or json, not '${format}'`)
  return {
    ...flags,
    file: files.at(0),
    output: chooseOutput(flags),
    capture: { serial: flags.serial, windows: flags.windows, timeoutMs: milliseconds(flags.timeout) },
    listing: {
      format: format === 'lean' ? /** @type {const} */ ('lean') : undefined,
      maxText: count('max-text', flags['max-text']),
      maxLabel: count('max-label', flags['max-label']),
      maxLine: count('max-line', flags['max-line']),
    },
    limit: count('limit', flags.limit),
    minDistance: count('min-distance', flags['min-distance']),
  }
}

/** @typedef {ReturnType<typeof parse>} Options */

module.exports = { UsageError, parse }
