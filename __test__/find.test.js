'use strict'

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { band, button, label, screen } = require('../fixtures/build.js')
const { findRows, findUi } = require('../index.js')
const { fixture } = require('./support/files.js')

const settings = fixture('settings')
const WIFI = '# 1 match\n540,360 | group | Wi-Fi; HomeNet | [ON]'
const found = (...args) =>
  findUi(...args)
    .split('\n')
    .slice(1)

test("a hit is the control's row, at no more than 30 tokens", () => {
  assert.equal(findUi(settings, 'Wi-Fi'), WIFI)
  for (const query of ['Wi-Fi', 'bluetooth', 'mobile data', 'airplane'])
    assert.ok(encode(findUi(settings, query)).length <= 30, query)
  assert.equal(findUi(settings, 'Wi-Fi', { format: 'lean' }), '# 1 match\n540,360 Wi-Fi; HomeNet [ON]')
})

test('case, spacing and width do not matter', () => {
  for (const query of ['WI-FI', ' home net ', 'Ｗｉ－Ｆｉ', 'Wi\u2011Fi', 'Wi-Fi; HomeNet'])
    assert.equal(findUi(settings, query), WIFI, query)
})

test('Chinese', () => {
  assert.deepEqual(found(fixture('shopping'), '蓝莓　１２５'), [
    '540,902 | group | 云南高山蓝莓 125g×4盒; ¥45.00; 已售8000+',
  ])
})

test('descriptions, hints and ids are searched', () => {
  assert.deepEqual(found(settings, 'navigate'), ['84,168 | btn | Navigate up'])
  assert.deepEqual(found(fixture('login'), 'email'), ['540,775 | edit | rose@example.com; Email | #email'])
  for (const query of ['submit', '#submit', 'com.example:id/submit'])
    assert.deepEqual(found(fixture('login'), query), ['540,1350 | btn | Sign in | #submit'])
})

test('exact, then prefix, then substring, up to the limit', () => {
  const xml = screen(button('Autosave', band(0)), button('Save as', band(1)), button('Save', band(2)))
  assert.equal(
    findUi(xml, 'save'),
    '# 3 matches\n540,700 | btn | Save\n540,500 | btn | Save as\n540,300 | btn | Autosave',
  )
  assert.equal(findUi(xml, 'save', { limit: 1 }), '# 3 matches\n540,700 | btn | Save\n... +2')
})

test('a query is text, not a pattern', () => {
  const xml = screen(button('a.*b (c', band(0)), button('axxb', band(1)))
  assert.deepEqual(found(xml, '.*b ('), ['540,300 | btn | a.*b (c'])
})

test('static text comes uncut, with a point', () => {
  const message = `Your parcel ${'is on its way and '.repeat(20)}arrives today.`
  assert.deepEqual(found(screen(label(message, band(0))), 'Your parcel is on…'), [`540,300 | text | ${message}`])
})

test('no match says so, and names one that is off screen', () => {
  assert.equal(findUi(settings, 'zebra'), '# 0 matches')
  assert.equal(findUi(fixture('webview'), 'privacy'), '# 0 matches\n# offscreen: Privacy')
})

test('an empty or missing query is refused', () => {
  assert.throws(() => findUi(settings, ' '), { name: 'RangeError', code: 'BAD_OPTION' })
  assert.throws(() => findUi(settings), TypeError)
})

test('punctuation does not matter, except in a number', () => {
  assert.equal(findUi(settings, 'wifi'), WIFI)
  const xml = screen(['1.5', '15', '-15', '+', '?'].map((text, nth) => button(text, band(nth))))
  assert.deepEqual(found(xml, '1.5'), ['540,300 | btn | 1.5'])
  assert.deepEqual(found(xml, '-15'), ['540,700 | btn | -15'])
  assert.deepEqual(found(xml, '?'), ['540,1100 | btn | ?'])
})

test('findRows gives the same matches as objects', () => {
  const xml = screen(label('Save the date', band(0)), button('Save', band(1), { id: 'save' }))
  assert.deepEqual(findRows(xml, 'save'), [
    { kind: 'row', type: 'btn', label: 'Save', id: 'save', point: [540, 500], bounds: band(1), flags: [] },
    { kind: 'text', type: 'text', label: 'Save the date', point: [540, 300], bounds: band(0), flags: [] },
  ])
  assert.equal(findRows(xml, 'save', { limit: 1 }).length, 1)
  assert.deepEqual(findRows(xml, 'zebra'), [])
  assert.throws(() => findRows('Killed', 'save'), { code: 'KILLED' })
})

test('a sign, a leading mark and a power count', () => {
  for (const [shown, query] of [
    ['₹500', '-₹500'],
    ['50', '50-'],
    ['5', ',5'],
    ['102', '10²'],
    ['A', 'A-'],
  ])
    assert.deepEqual(findRows(screen(button(shown, band(0))), query), [], query)
})
