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

/** @type {Flag[]} */
const CAPS = ['max-text', 'max-label', 'max-line']

/** @type {Partial<Record<Flag | 'format json', Flag[]>>} The flags that each kind of output would ignore. */
const HAS_NO_USE_FOR = {
  find: ['diff', 'elements', 'svg', ...CAPS],
  diff: ['elements', 'svg'],
  elements: ['svg', 'format', 'json', ...CAPS],
  svg: ['format', 'json'],
  'format json': ['diff', 'json', ...CAPS],
}

/** @param {string[]} args */
function readFlags(args) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true, tokens: true })
  } catch (error) {
    const [firstSentence] = /** @type {Error} */ (error).message.split(/\.\s/)
    const advice = firstSentence.endsWith('ambiguous') ? '; a value that starts with a dash goes after "="' : ''
    throw new UsageError(firstSentence + advice)
  }
}

/**
 * Refuses every flag that would have no effect.
 * @param {ReturnType<typeof readFlags>} parsed
 */
function checkCombination({ values: flags, tokens }) {
  const given = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []))
  const repeated = given.find((flag, place) => FLAGS[flag].type === 'string' && given.indexOf(flag) !== place)
  if (repeated) throw new UsageError(`--${repeated} is given twice`)
  for (const [flag, needed] of NEEDS) {
    if (given.includes(flag) && !given.includes(needed)) throw new UsageError(`--${flag} needs --${needed}`)
  }
  for (const output of flags.format === 'json' ? [...given, /** @type {const} */ ('format json')] : given) {
    const useless = HAS_NO_USE_FOR[output]?.find((flag) => given.includes(flag))
    if (useless) throw new UsageError(`--${output} and --${useless} cannot be combined`)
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

/** Each of these flags replaces the listing. */
const OUTPUTS = /** @type {const} */ (['find', 'diff', 'elements', 'svg'])

/** @param {string[]} args */
function parse(args) {
  const parsed = readFlags(args)
  checkCombination(parsed)
  const { values: flags, positionals: files } = parsed
  if (files.length > 1) throw new UsageError(`give one file, not ${files.length}`)
  if (files.length > 0 && flags.device) throw new UsageError('give a file or --device, not both')
  const { format = 'compact' } = flags
  if (!['compact', 'lean', 'json'].includes(format))
    throw new UsageError(`--format takes compact, lean or json, not '${format}'`)
  return {
    ...flags,
    file: files.at(0),
    output: OUTPUTS.find((flag) => flags[flag] !== undefined) ?? /** @type {const} */ ('listing'),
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
