'use strict'
// Reads a listing as docs/format.md describes it, sharing no code with the product.

const assert = require('node:assert/strict')
const { compactUiXml } = require('../../index.js')

/** The lines after the header. */
const body = (xml, options) => compactUiXml(xml, options).split('\n').slice(1)

/** The lines of the lean list. */
const lean = (xml, options) => compactUiXml(xml, { format: 'lean', ...options }).split('\n')

const pointOf = (line) => /^(\d+),(\d+)(?= |$)/.exec(line)?.slice(1).map(Number)
const contains = ([left, top, right, bottom], [x, y]) => x >= left && x < right && y >= top && y < bottom

/** Whether `line` is the one that `# after anchor` means. */
const isAnchor = (line, anchor) =>
  line === anchor || pointOf(line)?.join() === anchor || (anchor.endsWith('…') && line.startsWith(anchor.slice(0, -1)))

/** The listing that a reader has after `diff`. */
function applyDiff(earlier, diff) {
  const [listed] = diff.split('\n# beyond the list')
  const [first, ...changes] = listed.split('\n')
  if (first === '# unchanged') return earlier
  if (first !== '# changed') return listed
  const rest = earlier.split('\n')
  const done = []
  for (const change of changes) {
    const [, sign, line] = /^(# after |[-+])(.*)$/.exec(change)
    const point = pointOf(line)?.join()
    const isMeant = {
      '# after ': (old) => isAnchor(old, line),
      '-': (old) => old === line,
      '+': (old) => point && pointOf(old)?.join() === point,
    }[sign]
    const at = rest.findIndex(isMeant)
    assert.ok(at >= 0 || sign === '+', `no line for ${change}`)
    done.push(...rest.splice(0, at + 1).slice(0, sign === '# after ' ? undefined : -1))
    if (sign === '+') done.push(line)
  }
  return [...done, ...rest].join('\n')
}

module.exports = { applyDiff, body, contains, lean, pointOf }
