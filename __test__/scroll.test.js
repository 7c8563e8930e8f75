'use strict'
// What scrolls says where.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, label, node, page, screen, windows } = require('../fixtures/build.js')
const { parseScreen } = require('../index.js')
const { lean } = require('./support/listing.js')

const scrolling = (type, box, ...children) => node(type, box, { is: 'scrollable' }, children.flat())
const scrolls = (xml) => lean(xml).filter((line) => line.startsWith('- scroll'))
const cards = (top) => [0, 1, 2].map((nth) => button(`Card ${nth}`, [nth * 360, top, nth * 360 + 340, top + 400]))
const PAGE = [0, 200, 1080, 2200]

test('a carousel is sideways, and a list is not', () => {
  const xml = screen(scrolling('ScrollView', PAGE, scrolling('RecyclerView', [0, 300, 1080, 700], cards(300))))
  assert.deepEqual(scrolls(xml), ['- scroll 540,1200', '- scroll 540,500 sideways'])
  assert.deepEqual(parseScreen(xml).rows[1].scroll, {
    point: [540, 500],
    vertical: false,
    sideways: true,
    wheel: false,
  })
})

test('the point is clear of an inner list that would take the swipe', () => {
  const inner = scrolling('ListView', [0, 1000, 1080, 2200], label('Kale', band(5)))
  assert.deepEqual(scrolls(screen(scrolling('ScrollView', PAGE, inner))), ['- scroll 540,600', '- scroll 540,1600'])
})

test('the point is clear of the keyboard', () => {
  const app = { root: page(scrolling('ScrollView', PAGE, label('Notes', band(0)))) }
  assert.deepEqual(scrolls(windows({ box: [0, 1000, 1080, 2400], type: 'TYPE_INPUT_METHOD' }, app)), [
    '- scroll 540,600',
  ])
})

test('containers with the same bounds share a line', () => {
  const list = scrolling('ListView', PAGE, label('Kale', band(0)))
  assert.deepEqual(scrolls(screen(scrolling('ScrollView', PAGE, list))), ['- scroll 540,1200'])
  assert.deepEqual(scrolls(screen(scrolling('androidx.viewpager.widget.ViewPager', PAGE, list))), [
    '- scroll 540,1200 both ways',
  ])
})

test('a clickable list has a scroll line too', () => {
  const xml = screen(node('RecyclerView', PAGE, { is: 'clickable scrollable', id: 'feed' }, label('Kale', band(0))))
  assert.deepEqual(lean(xml), ['540,1200 #feed', '- scroll 540,1200', 'Kale'])
})

test('a wheel shows its value', () => {
  const values = ['Dawn', 'Noon', 'Dusk'].map((text, nth) => label(text, [440, 730 + nth * 120, 560, 790 + nth * 120]))
  assert.deepEqual(scrolls(screen(scrolling('View', [400, 700, 600, 1060], values))), [
    '- scroll 500,880 wheel at Noon',
  ])
})

test('a slider gives its ends, along its own axis', () => {
  const xml = screen(
    node('SeekBar', [130, 380, 830, 460], { desc: 'Water' }),
    node('SeekBar', [900, 600, 980, 1400], { desc: 'Light' }),
  )
  assert.deepEqual(lean(xml), ['480,420 slider Water [X 130-830]', '940,1000 slider Light [Y 600-1400]'])
  assert.deepEqual(parseScreen(xml).rows[0].ends, [
    [130, 420],
    [830, 420],
  ])
})

test('the lane is clear of a bar that lies over the list', () => {
  assert.deepEqual(
    scrolls(screen(scrolling('ListView', PAGE, label('Kale', band(0))), button('Buy', [0, 1800, 1080, 2200]))),
    ['- scroll 540,1000'],
  )
})

test('a shelf of two rows whose last column is cut off is sideways', () => {
  const tiles = [0, 400, 800].flatMap((left) =>
    [400, 650].map((top) => button(`Seed ${left + top}`, [left, top, Math.min(1080, left + 400), top + 250])),
  )
  assert.deepEqual(scrolls(screen(scrolling('RecyclerView', [0, 400, 1080, 900], tiles))), [
    '- scroll 540,650 sideways',
  ])
})
