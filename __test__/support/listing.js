'use strict'
// Reads a listing as docs/format.md describes it, sharing no code with the product.

const assert = require('node:assert/strict')
const { compactUiXml } = require('../../index.js')

/** The lines after the header. */
const body = (xml, options) => compactUiXml(xml, options).split('\n').slice(1)

const pointOf = (line) => /^(\d+),(\d+)(?= |$)/.exec(line)?.slice(1).map(Number)
const contains = ([left, top, right, bottom], [x, y]) => x >= left && x < right && y >= top && y < bottom

/** The listing that a reader has after `diff`. */
function applyDiff(earlier, diff) {
  const [first, ...changes] = diff.split('\n')
  if (first === '# unchanged') return earlier
  if (first !== '# changed') return diff
  const rest = earlier.split('\n')
  const [done, last] = [[], []]
  let hasStarted = false
  for (const change of changes) {
    const line = change.slice(1)
    const point = pointOf(line)?.join()
    const at = rest.findIndex((old) => (change[0] === '-' ? old === line : point && pointOf(old)?.join() === point))
    assert.ok(at >= 0 || change[0] === '+', `no line for ${change}`)
    if (at >= 0) {
      done.push(...rest.splice(0, at + 1).slice(0, -1))
      hasStarted = true
    }
    if (change[0] === '+') (hasStarted ? done : last).push(line)
  }
  return [...done, ...rest, ...last].join('\n')
}

module.exports = { applyDiff, body, contains, pointOf }
