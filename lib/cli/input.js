'use strict'
// Gets the dump from a file, standard input or a device.

const { getSystemErrorMap } = require('node:util')
const { dumpDevice } = require('../../index.js')
const { readAll, readFile } = require('../read-all.js')
const { printError } = require('./print.js')

/**
 * @param {string} file `-` for standard input
 * @returns {Promise<Buffer>}
 */
async function read(file) {
  try {
    return await (file === '-' ? readAll(process.stdin) : readFile(file))
  } catch (error) {
    const { errno } = /** @type {NodeJS.ErrnoException} */ (error)
    if (errno === undefined) throw error
    const [code, reason] = getSystemErrorMap().get(errno) ?? []
    throw Object.assign(new Error(`cannot read ${file}: ${reason}`, { cause: error }), { code })
  }
}

/**
 * Progress is for a person, so it goes only to a terminal.
 * @param {boolean | undefined} quiet
 * @returns {(line: string) => void}
 */
const progressPrinter = (quiet) => (!quiet && require('node:tty').isatty(2) ? printError : () => {})

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<string | Buffer>}
 */
async function readDump({ device, file = '-', capture, quiet }) {
  if (!device) return read(file)
  const tell = progressPrinter(quiet)
  tell('Waiting for the device to dump its screen...')
  return dumpDevice({ ...capture, onRetry: (cause) => tell(`Retrying: ${cause.message}`) })
}

module.exports = { progressPrinter, read, readDump }
