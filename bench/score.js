'use strict'
// Scores a listing against its dump. It reads the dump in its own plain way, sharing no code with the
// product, and takes any line with an `x,y` in it as a row, so that it can score peers too.

const TAG = /<(\/?)([^\s<>/?!]+)((?:\s+[\w:.-]+=(?:"[^"]*"|'[^']*'))*)\s*(\/?)>/g
const ATTRIBUTE = /([\w:.-]+)=(?:"([^"]*)"|'([^']*)')/g
const POINT = /^(\d+),(\d+)\b|\((\d+), ?(\d+)\)/
const WRAPPERS = ['hierarchy', 'displays', 'display', 'window']
/** The system bars and keyboards, which a listing may leave out. */
const CHROME = /^com\.android\.systemui$|inputmethod|keyboard/
/** A string counts as shown when this many of its first letters and digits are. */
const PREFIX = 12
const GRID = 12
/** In pixels. A web view stacks what is below the fold on its edge, this thin. */
const SLIVER = 4
/** In pixels. A nameless control that is no taller is a divider. */
const DIVIDER = 16

/**
 * @typedef {{ attributes: Record<string, string>, box: number[], parent?: Node, root: Record<string, string>, owner?: Node, strings: string[] }} Node
 */

/** Letters and digits only, so that spacing and escaping never decide a match. @param {string} text */
const squash = (text) =>
  text
    .replace(/&#(\d+);|&\w+;/g, (_, code) => (code && code <= 0x10ffff ? String.fromCodePoint(code) : ''))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** @type {(box: number[], point: number[]) => boolean} */
const contains = ([left, top, right, bottom], [x, y]) => x >= left && x < right && y >= top && y < bottom

/** @type {(node: Node | undefined) => Node[]} */
const lineage = (node) => (node ? [...lineage(node.parent), node] : [])

/**
 * @param {string} xml
 * @returns {Node[]} the visible nodes
 */
function readNodes(xml) {
  /** @type {Node[]} */
  const visible = []
  /** @type {Node[]} */
  const open = []
  for (const [, closing, name, source, empty] of xml.matchAll(TAG)) {
    if (WRAPPERS.includes(name)) continue
    if (closing) {
      open.pop()
      continue
    }
    const attributes = Object.fromEntries(
      [...source.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [key, double ?? single]),
    )
    const box = attributes.bounds?.match(/-?\d+/g)?.map(Number) ?? [0, 0, 0, 0]
    const parent = open.at(-1)
    const texts = [attributes.password === 'true' ? '' : attributes.text, attributes['content-desc']]
    const strings = texts.map((text) => squash(text ?? '').slice(0, PREFIX)).filter(Boolean)
    /** @type {Node} */
    const node = { attributes, box, parent, root: parent?.root ?? attributes, owner: parent?.owner, strings }
    if (
      box[2] > Math.max(box[0], 0) + SLIVER &&
      box[3] > Math.max(box[1], 0) + SLIVER &&
      attributes['visible-to-user'] !== 'false' &&
      attributes.displayed !== 'false'
    ) {
      if (
        attributes.clickable === 'true' ||
        attributes['long-clickable'] === 'true' ||
        attributes.class?.includes('EditText')
      )
        node.owner = node
      visible.push(node)
    }
    if (!empty) open.push(node)
  }
  const app = visible.filter((node) => !CHROME.test(node.root.package ?? ''))
  return app.length > 0 ? app : visible
}

/**
 * Only where the dump proves it: `upper` is inside `lower`, or its branch is drawn later.
 * @param {Node} upper
 * @param {Node} lower
 */
function isAbove(upper, lower) {
  const [ups, lows] = [lineage(upper), lineage(lower)]
  const split = ups.findIndex((node, depth) => node !== lows[depth])
  return (
    split > 0 &&
    (!lows[split] || Number(ups[split].attributes['drawing-order']) > Number(lows[split].attributes['drawing-order']))
  )
}

/**
 * @param {string} xml
 * @param {string} listing
 * @returns {Record<'reached' | 'named' | 'state' | 'text', boolean[]>} each check's result
 */
function score(xml, listing) {
  const nodes = readNodes(xml)
  const rows = listing.split('\n').flatMap((line) => {
    const numbers = POINT.exec(line)?.slice(1).filter(Boolean).map(Number)
    return numbers ? [{ line, point: numbers, words: squash(line) }] : []
  })
  const shown = squash(listing)
  const strings = new Set(nodes.flatMap((node) => node.strings.slice(0, 1)))
  /** @type {ReturnType<typeof score>} */
  const checks = { reached: [], named: [], state: [], text: [...strings].map((text) => shown.includes(text)) }
  const controls = nodes.filter((node) => node.owner === node)
  for (const control of controls) {
    const above = controls.filter((other) => isAbove(other, control))
    /** @param {number[]} point */
    const reaches = (point) => contains(control.box, point) && !above.some((other) => contains(other.box, point))
    const [left, top, right, bottom] = control.box
    const grid = Array.from({ length: GRID ** 2 }, (_, index) => [
      left + ((right - left) * ((index % GRID) + 0.5)) / GRID,
      top + ((bottom - top) * (Math.floor(index / GRID) + 0.5)) / GRID,
    ])
    // A control that others mostly cover needs no row.
    if (grid.filter(reaches).length * 2 < grid.length) continue
    const own = rows.filter((row) => reaches(row.point))
    const parts = nodes.filter((node) => node.owner === control)
    const names = parts.flatMap((part) => part.strings)
    const toggles = parts.filter((part) => part.attributes.checkable === 'true')
    if (names.length === 0 && bottom - top <= DIVIDER) continue
    checks.reached.push(own.length > 0)
    if (names.length > 0) checks.named.push(own.some((row) => names.some((name) => row.words.includes(name))))
    if (toggles.length === 1) {
      const isOn = (/** @type {{ line: string }} */ row) => /\[ON\]|\bchecked\b/.test(row.line)
      checks.state.push(
        toggles[0].attributes.checked === 'true'
          ? own.some(isOn)
          : own.some((row) => /\[OFF\]|\bunchecked\b/.test(row.line)),
      )
    }
  }
  return checks
}

module.exports = { score }
