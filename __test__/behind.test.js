'use strict'
// The front comes first, and only evidence puts something behind.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, dump, label, node, screen, tappable } = require('../fixtures/build.js')
const { findUi, parseScreen } = require('../index.js')
const { lean } = require('./support/listing.js')

const FULL = [0, 0, 1080, 2400]
const layer = (order, box, ...children) =>
  node('FrameLayout', box, order ? { 'drawing-order': order } : {}, children.flat())
const beds = (count = 10, right = 1080) =>
  Array.from({ length: count }, (_, nth) =>
    tappable(
      [0, band(nth)[1], right, band(nth)[3]],
      label(`Bed ${nth}`, [40, band(nth)[1] + 40, 400, band(nth)[1] + 140]),
    ),
  )
const sheet = (order) =>
  layer(
    order,
    [0, 1600, 1080, 2400],
    label('Sort by', [40, 1640, 1040, 1760]),
    label('Tallest first', [40, 1820, 1040, 1960]),
    button('Apply', [40, 2200, 1040, 2340]),
  )
const front = (lines) => lines.slice(0, lines.indexOf('# behind'))

test('a scrim puts the page behind, with a few lines of its text, and has its point off the sheet', () => {
  const scrim = node('View', FULL, { id: 'scrim', is: 'clickable', 'drawing-order': 2 })
  assert.deepEqual(lean(screen(layer(1, FULL, beds()), scrim, sheet(3))), [
    '540,800 #scrim',
    'Sort by',
    'Tallest first',
    '540,2270 Apply',
    '# behind',
    'Bed 0',
    'Bed 1',
    'Bed 2',
    '... +7',
  ])
})

test('on a guess, what is behind keeps its point', () => {
  const xml = screen(layer(0, FULL, beds()), node('View', FULL, { is: 'clickable' }), sheet(0))
  assert.deepEqual(lean(xml).slice(4, 6), ['# behind', '540,300 Bed 0'])
  assert.equal(findUi(xml, 'Bed 1', { format: 'lean' }), '# 1 match\n540,500 Bed 1 [BEHIND]')
  assert.deepEqual(
    parseScreen(xml)
      .rows.slice(1, 3)
      .map((row) => row.layer),
    [undefined, 'behind'],
  )
})

test('a sheet with no scrim hides only what lies under it', () => {
  const lines = lean(screen(layer(1, FULL, beds()), sheet(2)))
  assert.deepEqual(front(lines).slice(6), ['540,1500 Bed 6', 'Sort by', 'Tallest first', '540,2270 Apply'])
  assert.equal(lines.at(-1), '540,2100 Bed 9')
})

test('an open drawer puts all of the page behind, since a tap there closes it', () => {
  const drawer = layer(0, [0, 0, 800, 2400], button('Inbox', [0, 300, 800, 400]))
  const xml = screen(node('androidx.drawerlayout.widget.DrawerLayout', FULL, {}, layer(0, FULL, beds()), drawer))
  assert.deepEqual(front(lean(xml)), ['400,350 Inbox'])
})

test('a page that was slid aside is behind the one on top', () => {
  const top = layer(2, FULL, label('Text size', [200, 100, 880, 180]), button('Done', [800, 2200, 1040, 2340]))
  assert.deepEqual(front(lean(screen(layer(1, [0, 0, 756, 2400], beds(3, 756)), top))), ['Text size', '920,2270 Done'])
})

test('an empty overlay, or a see-through one with bars and a button, puts nothing behind', () => {
  const list = node('RecyclerView', FULL, { is: 'scrollable', 'drawing-order': 1 }, beds())
  const bars = [label('Filter', [40, 240, 400, 340]), button('Add', [40, 2040, 400, 2140])]
  for (const overlay of [
    layer(2, FULL),
    layer(2, FULL, bars),
    node('View', FULL, { is: 'clickable', 'drawing-order': 2 }),
  ])
    assert.ok(!lean(screen(list, overlay)).includes('# behind'))
})

test('a backdrop around its sheet has its point off it', () => {
  const tall = layer(
    0,
    [0, 800, 1080, 2400],
    label('Past harvests', [40, 830, 700, 910]),
    label('None yet', [40, 950, 700, 1030]),
  )
  assert.equal(lean(screen(node('View', FULL, { id: 'outside', is: 'clickable' }, tall)))[0], '540,400 #outside')
})

test('another display is set apart, and hides nothing', () => {
  const on = (display, text) => node('FrameLayout', FULL, { 'display-id': display }, button(text, band(0)))
  assert.deepEqual(lean(dump(on(2, 'Mirror'), on(0, 'Water'))), [
    '540,300 Water',
    '# on another display, which a plain tap does not reach',
    '540,300 Mirror',
  ])
})

test('with no drawing order, a clickable page or a scrim around a dialog still hides the page before it', () => {
  const dialog = node(
    'android.app.Dialog',
    [60, 700, 1020, 1400],
    {},
    label('Cookies?', [140, 740, 940, 900]),
    button('Accept', [140, 1200, 500, 1350]),
  )
  assert.deepEqual(front(lean(screen(layer(0, FULL, beds()), node('View', FULL, { is: 'clickable' }, dialog)))), [
    '540,2300',
    'Cookies?',
    '320,1275 Accept',
  ])
})

test('a drawer is known by the scrim beside it', () => {
  const strip = node('View', [850, 0, 1080, 2400], { desc: 'Close menu', is: 'clickable' })
  const drawer = layer(0, [0, 0, 850, 2400], button('Inbox', [0, 200, 850, 350]))
  assert.deepEqual(front(lean(screen(layer(0, FULL, beds()), drawer, strip))), ['425,275 Inbox', '965,100 Close menu'])
})
