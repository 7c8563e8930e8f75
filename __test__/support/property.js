'use strict'
// Runs a check on many seeded random screens.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compactUiXml, diffUi, drawScreen, findRows, findUi, listElements, parseScreen } = require('../../index.js')
const { fixture } = require('./files.js')
const { seeded } = require('./random.js')

function property(name, rounds, check) {
  test(name, () => {
    const random = seeded(name.length)
    for (let round = 0; round < rounds; round++) check(random)
  })
}

/** All that the package can say about a dump. Only the functions that return data may refuse it. */
function everyOutput(xml, query) {
  const data = [parseScreen, listElements, drawScreen, (dump) => findRows(dump, query)].map((read) => {
    try {
      return read(xml)
    } catch (error) {
      assert.match(error.code, /^[A-Z]+(_[A-Z]+)*$/)
      return error.partial ?? error.message
    }
  })
  return JSON.stringify([
    compactUiXml(xml),
    compactUiXml(xml, { format: 'lean' }),
    findUi(xml, query),
    diffUi(fixture('login'), xml),
    ...data,
  ])
}

module.exports = { everyOutput, property }
