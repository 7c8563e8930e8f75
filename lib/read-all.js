'use strict'
// Reads a stream or a file to its end, refusing it as soon as it passes the size limit.

const fs = require('node:fs')
const { checkSize } = require('./call.js')

/**
 * @param {AsyncIterable<Buffer>} stream
 * @returns {Promise<Buffer>}
 */
async function readAll(stream) {
  const chunks = []
  let size = 0
  for await (const chunk of stream) {
    checkSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks, size)
}

/**
 * @param {string} file
 * @returns {Promise<Buffer>}
 */
async function readFile(file) {
  const stats = fs.statSync(file)
  // A pipe or a device has no size, and may have no end.
  if (!stats.isFile()) return readAll(fs.createReadStream(file))
  checkSize(stats.size)
  return fs.readFileSync(file)
}

module.exports = { readAll, readFile }
