'use strict'

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compactUiXml, diffUi } = require('../index.js')
const { fixture } = require('./support/files.js')

const settings = fixture('settings')
const LEAN = { format: 'lean' }

test('the same screen is unchanged', () => {
  assert.equal(diffUi(settings, Buffer.from(settings)), '# unchanged')
})

test('a flipped switch is one line', () => {
  const after = settings.replace('checked="true"', 'checked="false"')
  assert.equal(diffUi(settings, after), '# changed\n+540,360 | group | Wi-Fi; HomeNet | [OFF]')
  assert.equal(diffUi(settings, after, LEAN), '# changed\n+540,360 Wi-Fi; HomeNet [OFF]')
})

test('a typed character is one line', () => {
  const before = fixture('keyboard')
  assert.equal(
    diffUi(before, before.replace('Basil, thyme', 'Basil, thyme,'), LEAN),
    '# changed\n+540,930 edit Basil, thyme,; Note [FOCUSED]',
  )
})

test('a character typed past the cut states the row again', () => {
  const before = fixture('keyboard').replace('Basil, thyme', 'Basil, thyme, parsley, sage, rosemary and dil')
  assert.equal(
    diffUi(before, before.replace('dil', 'dill'), LEAN),
    '# changed\n+540,930 edit Basil, thyme, parsley, sage, rosemary a…; Note [FOCUSED]',
  )
})

test('a row that moved shows its new point', () => {
  const after = settings.replace('[0,1332][1080,1548]', '[0,1332][1080,1648]')
  assert.equal(
    diffUi(settings, after, LEAN),
    '# changed\n-540,1440 Private DNS; Automatic\n+540,1490 Private DNS; Automatic',
  )
})

test('changed text is removed and added', () => {
  assert.equal(diffUi(settings, settings.replace('"Network"', '"Internet"'), LEAN), '# changed\n-Network\n+Internet')
})

test('another screen, or the same rows in another app, comes whole', () => {
  assert.equal(diffUi(settings, fixture('login')), compactUiXml(fixture('login')))
  assert.equal(diffUi(settings, settings.replaceAll(/package="[^"]*"/g, 'package="com.other"')), compactUiXml(settings))
})

test('a failed or cut-off capture is never unchanged, and is no base', () => {
  const cut = settings.slice(0, -40)
  assert.equal(diffUi(cut, cut), compactUiXml(cut))
  for (const nothing of ['', null]) assert.match(diffUi(nothing, nothing), /\n# error: the input is empty/)
  for (const before of [cut, 'Killed', '', undefined]) assert.equal(diffUi(before, settings), compactUiXml(settings))
})
