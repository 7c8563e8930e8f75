'use strict'
// The main job: reads a dump and prints what was asked for.

const api = require('../../index.js')
const { callForData } = require('../call.js')
const { read, readDump } = require('./input.js')
const { print, printError } = require('./print.js')

/** @typedef {import('./options.js').Options} Options */

/** @typedef {{ text: string, problem: { code: string, message: string } | null, foundNothing: boolean, savings: ReturnType<typeof api.measure> }} Report */

/**
 * @param {Options} options
 * @returns {Promise<number>} the exit status
 */
async function report(options) {
  const otherFile = options.diff ?? options.screenshot
  const other = otherFile === undefined ? undefined : await read(otherFile)
  const xml = await readDump(options)
  const { listing, limit, attribute, minDistance, find = '' } = options
  /** @type {(request: object, companion?: string | Buffer) => number} */
  const printReport = (request, companion) => printText(callForData({ report: request }, xml, companion), options)
  switch (options.output) {
    case 'listing':
      return options.format === 'json' ? printData(() => api.parseScreen(xml)) : printReport({ listing })
    case 'find':
      return options.format === 'json'
        ? printData(
            () => api.findRows(xml, find, { limit }),
            (hits) => hits.length > 0,
          )
        : printReport({ find: { format: listing.format, limit } }, find)
    case 'diff':
      return printReport({ diff: listing }, other)
    case 'xml':
      return printData(() => xml)
    case 'elements':
      return printData(() => api.listElements(xml, { attribute, minDistance, addIndex: !options['no-index'] }))
    case 'svg':
      return printData(() => api.drawScreen(xml, { ...listing, screenshot: other }))
  }
}

/**
 * @param {Report} report
 * @param {Options} options
 */
function printText({ text, problem, foundNothing, savings }, { json, quiet }) {
  print(json ? JSON.stringify({ ...savings, compact: text }, null, 2) : text)
  if (problem) {
    printError(`dsh-android-compact-ui: ${problem.message}`)
  } else if (!json && !quiet) {
    const { rawChars, rawTokens, compactChars, compactTokens, savedPercent } = savings
    printError(
      `\n[raw ${rawChars} chars ~${rawTokens} tok] -> [compact ${compactChars} chars ~${compactTokens} tok], saved ${savedPercent}%`,
    )
  }
  return problem || foundNothing ? 1 : 0
}

/**
 * @template T
 * @param {() => T} getData
 * @param {(data: T) => boolean} [isSuccess]
 */
function printData(getData, isSuccess = () => true) {
  const data = getData()
  print(typeof data === 'string' ? data : JSON.stringify(data))
  return isSuccess(data) ? 0 : 1
}

module.exports = { report }
