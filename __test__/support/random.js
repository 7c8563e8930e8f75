'use strict'
// Seeded random screens for the property tests.

const { node } = require('../../fixtures/build.js')

/** A linear congruential generator, with Numerical Recipes' constants. */
function seeded(seed) {
  let state = seed
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit)
  return { below, chance: (percent) => below(100) < percent, pick: (items) => items[below(items.length)] }
}

const CLASSES = [
  'Button',
  'TextView',
  'ImageView',
  'LinearLayout',
  'EditText',
  'Switch',
  'SeekBar',
  'ListView',
  'WebView',
  'View',
]
const MARKS = { clickable: 45, 'long-clickable': 10, checked: 8, selected: 8, disabled: 8, focused: 8, scrollable: 8 }
const WORDS = [
  '',
  '',
  '',
  'Save',
  'Save',
  'Apples',
  'Pears',
  '12,345 steps',
  '设置',
  'On',
  'A title that is too long to fit in any label at all',
]

function boxIn(random, [left, top, right, bottom]) {
  const [x, y] = [left + random.below(right - left), top + random.below(bottom - top)]
  return [x, y, x + 1 + random.below(right - x), y + 1 + random.below(bottom - y)]
}

/** `more` gives further properties for each node. */
function randomNode(random, within, more = () => ({}), depth = 0) {
  const box = random.chance(15) ? within : boxIn(random, random.chance(90) ? within : [-200, -200, 1300, 2600])
  const is = Object.keys(MARKS)
    .filter((mark) => random.chance(MARKS[mark]))
    .join(' ')
  const properties = { is, text: random.pick(WORDS), desc: random.chance(20) ? random.pick(WORDS) : '', ...more() }
  const children = Array.from({ length: depth < 4 ? random.below(5 - depth) : 0 }, () =>
    randomNode(random, box, more, depth + 1),
  )
  return node(random.pick(CLASSES), random.chance(3) ? [0, 0, 0, 0] : box, properties, children)
}

const FULL = [0, 0, 1080, 2400]
const randomPage = (random, more) =>
  node(
    'FrameLayout',
    FULL,
    {},
    Array.from({ length: 1 + random.below(4) }, () => randomNode(random, FULL, more)),
  )

const allNodes = (root) => [root, ...root.children.flatMap(allNodes)]

/** Bytes with a few spans dropped, doubled or replaced. */
function damaged(random, xml) {
  const JUNK = [
    '"',
    "'",
    '<',
    '>',
    '&',
    '/>',
    '</node>',
    '<node ',
    '&#',
    '\0',
    '<!--',
    '<![CDATA[',
    '=',
    '2147483647',
    '-',
    '设',
  ]
  let bytes = Buffer.from(xml)
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(bytes.length)
    const end = at + random.pick([0, 1, 1, 3, 40, 400])
    const middle = random.pick([Buffer.alloc(0), Buffer.from(random.pick(JUNK)), Buffer.of(random.below(256))])
    bytes = Buffer.concat([bytes.subarray(0, at), middle, bytes.subarray(end)])
  }
  return bytes
}

module.exports = { allNodes, damaged, randomPage, seeded }
