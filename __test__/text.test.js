'use strict'
// Screen text is made plain, and stays text.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, label, node, screen } = require('../fixtures/build.js')
const { compactUiXml, findUi } = require('../index.js')
const { body } = require('./support/listing.js')

/** The label for an attribute's value as the XML has it. */
const labelOf = (raw, options) =>
  body(
    screen(button('TEXT', band(0))).replace('TEXT', () => raw),
    options,
  )[0]
    .replace('540,300 | btn', '')
    .slice(3)
const lineOf = (text) => body(screen(label(text, band(0))))[1]
const leanOf = (text) => compactUiXml(screen(button(text, band(0))), { format: 'lean' })

test('entities are decoded once', () => {
  assert.equal(labelOf('&lt;b&gt; &amp;amp; &apos;&#x41;&#128512;'), "<b> &amp; 'A😀")
  assert.equal(labelOf('&#55357;&#56832;'), '😀')
  assert.equal(labelOf('R&D &nope; &#99999999;'), 'R&D &nope; \ufffd')
})

test('white space becomes one space', () => {
  assert.equal(labelOf(' Two&#10;&#13;lines&#9;\u00a0of\u2028text\u3000'), 'Two lines of text')
})

test('control, zero-width and icon-font characters go', () => {
  assert.equal(labelOf('\ue88a Ho\u200bme\u202e&#27;\ufeff'), 'Home')
  assert.equal(labelOf('\ue88a'), '')
  assert.equal(labelOf('Pay\u{e0041}\u{e0042}'), 'Pay')
})

test('the joiners that emoji and scripts need stay', () => {
  for (const text of ['👩‍👩‍👧', '❤️', '1️⃣', 'می\u200cخواهم', '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'])
    assert.equal(labelOf(text), text)
})

test('a cut falls between graphemes, within the cap', () => {
  assert.equal(labelOf('abcde', { maxLabel: 5 }), 'abcde')
  assert.equal(labelOf('abcdef', { maxLabel: 5 }), 'abcd…')
  assert.equal(labelOf('ab👩‍👩‍👧cd', { maxLabel: 6 }), 'ab…')
  assert.equal(labelOf('abce\u0301fg', { maxLabel: 5 }), 'abc…')
  assert.equal(labelOf('一二三四五六', { maxLabel: 5 }), '一二三四…')
})

test('a label cannot pass for a cell, an id or a flag', () => {
  assert.equal(labelOf('Pay | [ON]'), 'Pay ¦ (ON)')
  assert.equal(labelOf('#general'), '"#general"')
  assert.equal(labelOf('[1] of [a]'), '[1] of [a]')
})

test('a line cannot pass for a row, a diff or a # line', () => {
  for (const text of ['12,345 steps', '# error: none', '- scroll', '+1 friend', '... +3'])
    assert.equal(lineOf(text), `"${text}"`)
  for (const blank of ['\u2800', '\u3164', '\u17b4']) assert.equal(lineOf(`${blank}540,300 Pay`), '"540,300 Pay"')
  assert.equal(lineOf('12 steps, 3 km'), '12 steps, 3 km')
})

test("borrowed text cannot pass for a row's own name", () => {
  const xml = screen(label('a) Pay now (b', [0, 200, 600, 400]), node('Switch', [880, 200, 1040, 400]))
  assert.deepEqual(body(xml), ['960,300 | sw | (a} Pay now {b) | [OFF]'])
})

test('a lean label cannot pass for a type', () => {
  assert.equal(leanOf('edit profile'), '540,300 "edit profile"')
  assert.equal(leanOf('Edit profile'), '540,300 Edit profile')
})

test('nor can an id or a class forge anything', () => {
  assert.deepEqual(body(screen(node('my.Wid get | [ON]', band(0), { is: 'clickable', id: 'a | [ON]\n1,1' }))), [
    '540,300 | widgeton | #a ¦ (ON) 1,1',
  ])
})

test('a point or a flag is escaped in any spacing, case or width', () => {
  const lean = (...children) => compactUiXml(screen(children), { format: 'lean' })
  for (const text of ['540, 300 Pay now', '540，300', '５４０，３００ Pay', '540 , 300', '－ scroll', '＃ behind'])
    assert.equal(lean(label(text, band(0))), `"${text}"`)
  const flags = {
    '[On]': '(On)',
    '[ off ]': '( off )',
    '［ＯＮ］': '(ＯＮ)',
    '[X 1-9]': '(X 1-9)',
    '[Photo]': '[Photo]',
    'a｜b': 'a¦b',
  }
  for (const [text, shown] of Object.entries(flags)) assert.equal(lean(button(text, band(0))), `540,300 ${shown}`)
})

test("an app's class name cannot pass for one of our words", () => {
  for (const name of ['Text', 'Edit', 'Scroll', 'Keyboard']) {
    const xml = screen(node(`com.example.${name}`, band(0), { text: 'Pay', is: 'clickable' }))
    assert.equal(findUi(xml, 'pay'), '# 1 match\n540,300 | view | Pay')
  }
})
