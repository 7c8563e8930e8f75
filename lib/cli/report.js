'use strict'
// The main job: reads a dump and prints what was asked for.

const api = require('../../index.js')
const { callForData } = require('../call.js')
const { read, readDump } = require('./input.js')
const { print, printError } = require('./print.js')

/** @typedef {import('./options.js').Options} Options */

/** No screen text can start a line this way. */
const PROBLEM = /(?:^|\n)# ((?:error|incomplete): .*)$/
const NO_MATCH = '# 0 matches'

/**
 * @param {Options} options
 * @returns {Promise<number>} the exit status
 */
async function report(options) {
  const otherFile = options.diff ?? options.screenshot
  const other = otherFile === undefined ? undefined : await read(otherFile)
  const xml = await readDump(options)
  // The library keeps version 1.0's silence about no input at all. Here that is a failed capture, as a blank line is.
  const dump = xml.length > 0 ? xml : '\n'
  const { listing, limit, attribute, minDistance } = options
  switch (options.output) {
    case 'listing':
      return printText(api.compactUiXml(dump, listing), xml, options)
    case 'find':
      return printText(api.findUi(dump, options.find ?? '', { format: listing.format, limit }), xml, options)
    case 'diff':
      return printText(api.diffUi(other, dump, listing), xml, options)
    case 'format json':
      return printData(() => api.parseScreen(dump))
    case 'elements':
      return printData(() => api.listElements(dump, { attribute, minDistance, addIndex: !options['no-index'] }))
    case 'svg':
      return printData(() => api.drawScreen(dump, { ...listing, screenshot: other }))
  }
}

/**
 * @param {string} text
 * @param {string | Buffer} xml
 * @param {Options} options
 */
function printText(text, xml, { json, quiet }) {
  const savings = () =>
    callForData({ measure: { rawChars: callForData({ countChars: {} }, xml), compactChars: text.length } })
  print(json ? JSON.stringify({ ...savings(), compact: text }, null, 2) : text)
  const problem = PROBLEM.exec(text)?.[1]
  if (problem) {
    printError(`dsh-android-compact-ui: ${problem.replace(/^error: /, '')}`)
  } else if (!json && !quiet) {
    const { rawChars, rawTokens, compactChars, compactTokens, savedPercent } = savings()
    printError(
      `\n[raw ${rawChars} chars ~${rawTokens} tok] -> [compact ${compactChars} chars ~${compactTokens} tok], saved ${savedPercent}%`,
    )
  }
  return problem || text.startsWith(NO_MATCH) ? 1 : 0
}

/**
 * Prints what there is of an incomplete dump before failing.
 * @param {() => unknown} getData
 */
function printData(getData) {
  /** @param {unknown} data */
  const show = (data) => print(typeof data === 'string' ? data : JSON.stringify(data))
  try {
    show(getData())
    return 0
  } catch (error) {
    const { partial } = /** @type {import('../../index.d.ts').DumpError} */ (error)
    if (partial) show(partial)
    throw error
  }
}

module.exports = { report }
