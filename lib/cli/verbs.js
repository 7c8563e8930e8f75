'use strict'
// The commands that drive a phone: one for each step of the table, `act` for several, and `look`.

require('../backend.js').loadBackend({ isShortRun: true })
const { verbs } = require('../device/steps.js')
const { COMMON_FLAGS, UsageError, checkFormat, deviceOptions, readFlags } = require('./options.js')
const { print, printError } = require('./print.js')

/**
 * @typedef {Record<string, string | boolean | undefined>} Flags
 * @typedef {object} Command
 * @property {Record<string, { type: 'string' | 'boolean' }>} flags its own
 * @property {(words: string[], flags: Flags) => Promise<{ steps?: string, find?: string }>} request
 */

/** As a shell reports a command that Ctrl+C ended. */
const INTERRUPTED = 130

/** @type {Record<string, Command>} */
const OTHER_COMMANDS = {
  look: {
    flags: { find: { type: 'string' } },
    async request(words, { find }) {
      if (words.length > 0) throw new UsageError(`look takes no '${words[0]}'; to search, use --find`)
      return { find: /** @type {string | undefined} */ (find) }
    },
  },
  act: {
    flags: {},
    async request(words) {
      if (words.length > 1 || (words.length === 0 && require('node:tty').isatty(0)))
        throw new UsageError('act takes its steps as one quoted argument of JSON, or on standard input')
      const [json = '-'] = words
      return { steps: json === '-' ? String(await require('./input.js').read('-')) : json }
    },
  },
}

/**
 * @param {import('../device/types.d.ts').Verb} verb
 * @returns {Command}
 */
const stepCommand = ({ name, placeholder, options }) => ({
  flags: Object.fromEntries(
    options.map((option) => [option.name, { type: option.placeholder ? 'string' : 'boolean' }]),
  ),
  async request([value, ...more], flags) {
    // A value that a step cannot do without may follow the first, as in `swipe 200,900 800,900`.
    const given = options.map((option) => [
      option.name,
      flags[option.name] ?? (option.isRequired ? more.shift() : null),
    ])
    if (value === undefined || more.length > 0)
      throw new UsageError(`${name} takes one ${placeholder}; put it in quotes if it has spaces`)
    return { steps: JSON.stringify({ [name]: value, ...Object.fromEntries(given) }) }
  },
})

/**
 * @param {string} name
 * @returns {((args: string[]) => Promise<number>) | undefined} a function that gives the exit status
 */
function verbNamed(name) {
  const verb = verbs().find((it) => it.name === name)
  const command = verb ? stepCommand(verb) : Object.hasOwn(OTHER_COMMANDS, name) ? OTHER_COMMANDS[name] : undefined
  return command && ((args) => run(command, args))
}

/**
 * @param {Command} command
 * @param {string[]} args
 */
async function run(command, args) {
  const { values: flags, positionals } = readFlags(args, { ...command.flags, ...COMMON_FLAGS })
  if (flags.help) {
    print(require('./help.js'))
    return 0
  }
  const format = checkFormat(flags.format)
  const { serial, server, timeoutMs } = deviceOptions(flags)
  const request = await command.request(positionals, flags)
  const tell = require('./input.js').progressPrinter(flags.quiet)

  // Stopping in good order puts the user's keyboard back, and says what was done. A second signal kills.
  const interruption = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort())
  const report = await require('../device/drive.js').drive(require('../device/adb.js').adbTransport(serial), {
    ...request,
    format: format === 'json' ? undefined : format,
    server,
    timeoutMs,
    waitMs: timeoutMs,
    signal: interruption.signal,
    onProgress: ({ step, steps, message }) => tell(`${steps > 1 ? `${step}/${steps} ` : ''}${message}...`),
    onRetry: (cause) => tell(`Retrying: ${cause.message}`),
  })

  print(format === 'json' ? JSON.stringify(require('../device/index.js').toResult(report)) : report.text)
  if (report.failure) printError(`dsh-android-compact-ui: ${report.failure.message}`)
  const foundNothing = report.screen?.form === 'matches' && report.screen.matchCount === 0
  return report.cancelled ? INTERRUPTED : report.failure || foundNothing ? 1 : 0
}

module.exports = { verbNamed }
