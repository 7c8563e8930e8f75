'use strict'
// The public API. index.d.ts documents it; the logic is in src/.

const check = require('./lib/arguments.js')
const backend = require('./lib/backend.js').loadBackend()
const { call, callForData, compactUiXml } = require('./lib/call.js')

/** @typedef {typeof import('./index.d.ts')} Api */

/** @param {unknown} options */
function listingOptions(options) {
  const { format, maxText, maxLabel, maxLine } = check.options(options)
  return {
    format: check.format(format),
    maxText: check.count('maxText', maxText),
    maxLabel: check.count('maxLabel', maxLabel),
    maxLine: check.count('maxLine', maxLine),
  }
}

/** @param {unknown} options */
function findOptions(options) {
  const { format, limit } = check.options(options)
  return { format: check.format(format), limit: check.count('limit', limit) }
}

/** @param {unknown} query */
const checkQuery = (query) => check.text('query', query) ?? check.wrongType('query', 'a string', query)

exports.backend = backend.name

/** @type {Api['compactUiXml']} */
exports.compactUiXml = (xml, options) =>
  compactUiXml(check.dump('xml', xml), options == null ? undefined : listingOptions(options))

/** @type {Api['findUi']} */
exports.findUi = (xml, query, options) =>
  call({ find: findOptions(options) }, check.dump('xml', xml), checkQuery(query))

/** @type {Api['findRows']} */
exports.findRows = (xml, query, options) =>
  callForData({ findRows: findOptions(options) }, check.dump('xml', xml), checkQuery(query))

/** @type {Api['diffUi']} */
exports.diffUi = (before, after, options) => {
  const [diff, earlier] = [listingOptions(options), check.dump('before', before)]
  return call({ diff }, check.dump('after', after), earlier)
}

/** @type {Api['listElements']} */
exports.listElements = (xml, options) => {
  const { attribute, addIndex, minDistance } = check.options(options)
  const listElements = {
    attribute: check.text('attribute', attribute),
    addIndex: check.flag('addIndex', addIndex),
    minDistance: check.amount('minDistance', minDistance),
  }
  return callForData({ listElements }, check.dump('xml', xml))
}

/** @type {Api['drawScreen']} */
exports.drawScreen = (xml, options) =>
  call(
    { draw: listingOptions(options) },
    check.dump('xml', xml),
    check.bytes('screenshot', check.options(options).screenshot),
  )

/** @type {Api['parseScreen']} */
exports.parseScreen = (xml) => callForData({ parseScreen: {} }, check.dump('xml', xml))

/** @type {Api['measure']} */
exports.measure = (xml, compact, charsPerToken) =>
  backend.measure(
    check.dump('xml', xml),
    check.dump('compact', compact),
    check.positive('charsPerToken', charsPerToken),
  )

/** @type {Api['parseCentre']} */
exports.parseCentre = (bounds) => callForData({ parseCentre: {} }, check.text('bounds', bounds))

/** @type {Api['shortType']} */
exports.shortType = (className) => call({ shortType: {} }, check.text('className', className))

// Loaded on first use: child processes and timers would add to the start of every program that needs neither.
const device = () => require('./lib/device/index.js')

/** @type {Api['openDevice']} */
exports.openDevice = (options) => device().openDevice(options)

/** @type {Api['dumpDevice']} */
exports.dumpDevice = (options) => device().dumpDevice(options)
