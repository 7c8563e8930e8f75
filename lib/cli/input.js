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
    throw new Error(`cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1]}`, { cause: error })
  }
}

/**
 * @param {import('./options.js').Options} options
 * @returns {Promise<string | Buffer>}
 */
async function readDump({ device, file = '-', capture, quiet }) {
  if (!device) return read(file)
  /** @param {string} line */
  const tell = (line) => void (!quiet && require('node:tty').isatty(2) && printError(line))
  tell('Waiting for the device to dump its screen...')
  return dumpDevice({ ...capture, onRetry: (cause) => tell(`Retrying: ${cause.message}`) })
}

module.exports = { read, readDump }
