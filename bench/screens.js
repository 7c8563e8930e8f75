'use strict'
// The inputs that the benchmarks run on.

const fs = require('node:fs')
const path = require('node:path')
const { button, dump, group, label, node, screen, tappable } = require('../fixtures/build.js')

/** On one line, as a phone writes it. @param {string} name */
const fixture = (name) =>
  fs.readFileSync(path.join(__dirname, '..', 'fixtures', `${name}.xml`), 'utf8').replace(/>\s+</g, '><')

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** A feed whose posts are ten nodes each. @param {number} nodes */
function list(nodes) {
  const posts = times(nodes / 10, (index) => {
    const top = index * 300
    return tappable(
      [0, top, 1080, top + 300],
      node(
        'FrameLayout',
        [20, top + 20, 160, top + 160],
        {},
        node('ImageView', [20, top + 20, 160, top + 160], { id: 'avatar' }),
      ),
      group(
        [180, top, 1080, top + 200],
        label(`Gardener ${index}`, [180, top + 20, 700, top + 80], { id: 'author' }),
        label(`Week ${index}: the tomatoes are finally turning red`, [180, top + 90, 1060, top + 190], { id: 'body' }),
      ),
      group(
        [180, top + 200, 1080, top + 300],
        label(`${index % 60} min`, [180, top + 220, 400, top + 280]),
        button('Like', [640, top + 200, 840, top + 300], { id: 'like' }),
        button('Share', [860, top + 200, 1060, top + 300], { id: 'share' }),
      ),
    )
  })
  return dump(node('RecyclerView', [0, 0, 1080, posts.length * 300], { id: 'feed', is: 'scrollable' }, posts))
}

/** Nests of 500 clickable levels, one below the other. @param {number} nodes */
function nests(nodes) {
  const DEPTH = 500
  const nest = (/** @type {number} */ index) =>
    times(DEPTH - 1, (level) => DEPTH - 2 - level).reduce(
      (inner, level) =>
        node(
          'FrameLayout',
          [level, index * 1100 + level, 1080 - level, index * 1100 + 1080 - level],
          { is: 'clickable', desc: `Level ${level}` },
          inner,
        ),
      button(`Core ${index}`, [DEPTH, index * 1100 + DEPTH, 1080 - DEPTH, index * 1100 + 1080 - DEPTH]),
    )
  return screen(times(nodes / DEPTH, nest))
}

/** Controls strewn over one another. @param {number} nodes */
function pile(nodes) {
  const card = (/** @type {number} */ index) => {
    const [left, top] = [(index * 37) % 700, (index * 101) % 2000]
    return button(`Card ${index}`, [left, top, left + 200 + (index % 180), top + 150 + (index % 250)], {
      'drawing-order': ((index * 7919) % nodes) + 1,
    })
  }
  return screen(times(nodes, card))
}

/**
 * Every dump in a folder or under it.
 * @param {string} folder
 * @returns {string[]}
 */
function dumpsIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const full = path.join(folder, entry.name)
    if (entry.isDirectory()) return dumpsIn(full)
    return entry.name.endsWith('.xml') ? [fs.readFileSync(full, 'utf8')] : []
  })
}

module.exports = { dumpsIn, fixture, list, nests, pile }
