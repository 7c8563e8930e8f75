'use strict'
// Reads the command line.

const { parseArgs } = require('node:util')

class UsageError extends Error {
  code = 'BAD_OPTION'
}

/** Rust takes counts as 32-bit numbers. */
const UNLIMITED = 2 ** 32 - 1

/** Those that the verbs take too. */
const COMMON_FLAGS = /** @type {const} */ ({
  serial: { type: 'string', short: 's' },
  timeout: { type: 'string' },
  server: { type: 'string' },
  'no-server': { type: 'boolean' },
  format: { type: 'string' },
  quiet: { type: 'boolean', short: 'q' },
  help: { type: 'boolean', short: 'h' },
  device: { type: 'boolean' },
})

const FLAGS = /** @type {const} */ ({
  ...COMMON_FLAGS,
  windows: { type: 'boolean' },
  xml: { type: 'boolean' },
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
  version: { type: 'boolean', short: 'v' },
})

/** @typedef {keyof typeof FLAGS} Flag */

/** @type {[Flag, Flag][]} Each first flag means nothing without the second. */
const NEEDS = [
  ['serial', 'device'],
  ['windows', 'device'],
  ['timeout', 'device'],
  ['server', 'device'],
  ['no-server', 'device'],
  ['xml', 'device'],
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
  xml: ['find', 'diff', 'elements', 'svg', 'format', 'json', ...CAPS],
  'format json': ['diff', 'json', ...CAPS],
}

/**
 * @template {NonNullable<import('node:util').ParseArgsConfig['options']>} Flags
 * @param {string[]} args
 * @param {Flags} options
 */
function readFlags(args, options) {
  let parsed
  try {
    parsed = parseArgs({ args, options, allowPositionals: true, tokens: true })
  } catch (error) {
    const [firstSentence] = /** @type {Error} */ (error).message.split(/\.\s/)
    const advice = firstSentence.endsWith('ambiguous') ? '; a value that starts with a dash goes after "="' : ''
    throw new UsageError(firstSentence + advice)
  }
  const tokens = /** @type {{ kind: string, name?: string }[]} */ (Object(parsed).tokens)
  const given = tokens.flatMap(({ name }) => name ?? [])
  const repeated = given.find((flag, place) => options[flag].type === 'string' && given.indexOf(flag) !== place)
  if (repeated) throw new UsageError(`--${repeated} is given twice`)
  return parsed
}

/**
 * Refuses every flag that would have no effect.
 * @param {{ format?: string }} flags
 */
function checkCombination(flags) {
  const given = /** @type {Flag[]} */ (Object.keys(flags))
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

/** @param {{ serial?: string, timeout?: string, server?: string, 'no-server'?: boolean }} flags */
function deviceOptions({ serial, timeout, server, 'no-server': forbidsServer }) {
  if (forbidsServer && server !== undefined) throw new UsageError('--server and --no-server cannot be combined')
  return { serial, timeoutMs: milliseconds(timeout), server: forbidsServer ? /** @type {const} */ (false) : server }
}

/** @param {string | undefined} format */
function checkFormat(format) {
  if (format === undefined || format === 'compact' || format === 'lean' || format === 'json') return format
  throw new UsageError(`--format takes compact, lean or json, not '${format}'`)
}

/**
 * The place of the first argument that is neither a flag nor a flag's value, or -1.
 * @param {string[]} args
 */
function firstWord(args) {
  /** @param {string | undefined} arg */
  const takesValue = (arg) => arg === '-s' || Object(FLAGS)[arg?.replace(/^--|.*/, '') ?? '']?.type === 'string'
  const place = args.findIndex((arg, at) => arg === '--' || !(arg.startsWith('-') || takesValue(args[at - 1])))
  return args[place] === '--' ? -1 : place
}

/** Each of these flags replaces the listing. */
const OUTPUTS = /** @type {const} */ (['find', 'diff', 'elements', 'svg', 'xml'])

/** @param {string[]} args */
function parse(args) {
  const { values: flags, positionals: files } = readFlags(args, FLAGS)
  checkCombination(flags)
  if (files.length > 1) throw new UsageError(`give one file, not ${files.length}`)
  if (files.length > 0 && flags.device) throw new UsageError('give a file or --device, not both')
  const format = checkFormat(flags.format)
  return {
    ...flags,
    file: files.at(0),
    output: OUTPUTS.find((flag) => flags[flag] !== undefined) ?? /** @type {const} */ ('listing'),
    capture: { ...deviceOptions(flags), windows: flags.windows },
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

module.exports = { COMMON_FLAGS, UsageError, checkFormat, deviceOptions, firstWord, parse, readFlags }
