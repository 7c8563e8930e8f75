'use strict'

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, dump, label, node, screen } = require('../fixtures/build.js')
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

test('a change past a cut is told, with the part that changed', () => {
  const before = fixture('keyboard').replace('Basil, thyme', `${'Basil, thyme, '.repeat(20)}rosemary and dil`)
  assert.equal(diffUi(before, before.replace('dil', 'dill'), LEAN), '# changed\n# beyond the list\n~540,930 …dill')
  const terms = (fee) =>
    screen(
      label(
        `Terms of sale. ${'We keep seeds dry. '.repeat(12)}The fee is ${fee} a year, paid in advance each spring.`,
        band(0),
      ),
      button('OK', band(1)),
    )
  assert.equal(diffUi(terms('£5'), terms('£50'), LEAN), '# changed\n# beyond the list\n~Terms of sale. We k… …£50…')
})

const table = (states) =>
  screen(
    states.flatMap((state, nth) => [
      label(`Bed ${'ABCDEFGH'[nth]}`, [0, 200 * nth, 500, 200 * nth + 100]),
      label(state, [600, 200 * nth, 900, 200 * nth + 100]),
    ]),
  )
const DRY = Array(8).fill('Dry')
const wetAt = (bed) => DRY.map((state, nth) => (nth === bed ? 'Wet' : state))

test('one of several equal values is placed by its label', () => {
  assert.equal(diffUi(table(DRY), table(wetAt(3)), LEAN), '# changed\n# after Bed D\n-Dry\n+Wet')
})

test('a change past the cap on lines is told', () => {
  assert.equal(
    diffUi(table(DRY), table(wetAt(7)), { ...LEAN, maxText: 6 }),
    '# changed\n# beyond the list\n# after Bed H\n-Dry\n+Wet',
  )
})

test('a new line is placed without stating an unchanged row again', () => {
  const rows = (...more) =>
    screen(
      [0, 1, 2].map((nth) => button(`Seed tray ${nth}`, band(nth))),
      more,
      [4, 5, 6].map((nth) => button(`Seed tray ${nth}`, band(nth))),
    )
  assert.equal(diffUi(rows(), rows(label('Sold out', band(3))), LEAN), '# changed\n# after 540,700\n+Sold out')
})

test('a password that grew is a change, without its length', () => {
  const pin = (text) => screen(node('EditText', band(0), { text, hint: 'PIN', is: 'password' }))
  assert.equal(diffUi(pin('••'), pin('••••••'), LEAN), '# changed\n# beyond the list\n~540,300 the password is longer')
  assert.equal(
    diffUi(pin('tulip'), pin('roses'), LEAN),
    '# changed\n# beyond the list\n~540,300 the password is different',
  )
})

test('a diff that costs about as much as the list is the list', () => {
  const after = table(Array(8).fill('Wet'))
  assert.equal(diffUi(table(DRY), after, LEAN), compactUiXml(after, LEAN))
})

test('windows that come in another order are the same screen', () => {
  const root = (box, text) => node('FrameLayout', box, { 'visible-to-user': true }, button(text, box))
  const roots = [root([0, 0, 1080, 2400], 'Page'), root([100, 900, 980, 1300], 'Dialog')]
  assert.equal(diffUi(dump(...roots), dump(roots[1], roots[0])), '# unchanged')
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

test("a passive tab's selection is told beside another change", () => {
  const week = (day, clock) =>
    screen(
      label(clock, band(0)),
      ['Mon', 'Tue'].map((name, nth) => label(name, band(nth + 1), { is: name === day ? 'selected' : '' })),
      [3, 4, 5, 6, 7].map((nth) => button(`Seed tray ${nth}`, band(nth))),
    )
  assert.equal(
    diffUi(week('Mon', '9:41'), week('Tue', '9:42'), LEAN),
    '# changed\n-9:41\n+9:42\n# beyond the list\n~Mon is no longer [SELECTED]\n~Tue is now [SELECTED]',
  )
})

test("an icon font's glyph is a change", () => {
  const song = (glyph) => screen(button('Song', band(0)), label(glyph, band(1)))
  assert.equal(
    diffUi(song('\ue87d'), song('\ue87e'), LEAN),
    '# changed\n# beyond the list\n~an icon, or the spacing in a text, changed',
  )
})

test('two changes far apart in one long text are both told', () => {
  const bill = (state, total) => screen(label(`${'seed '.repeat(50)}${state} ${'tray '.repeat(80)}${total}`, band(0)))
  assert.match(diffUi(bill('paid', '£5'), bill('due', '£900'), LEAN), /due .*….* £900$/)
})
