'use strict'
// No password shows, and hiding one costs the screen nothing else.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, dump, label, node, screen, tappable } = require('../fixtures/build.js')
const { compactUiXml } = require('../index.js')
const { body } = require('./support/listing.js')
const { everyOutput, property } = require('./support/property.js')
const { randomPage } = require('./support/random.js')

const BOX = [40, 600, 1040, 740]
const field = (more, ...children) => node('EditText', BOX, { is: 'password clickable', ...more }, ...children)
const dots = (value) => '•'.repeat(value.length)

/** Each holds `tulip`, `8642` or `secret`, which nothing else on these screens does. */
const VALUES = ['tulip42', 'tulips', 'Tulip&Rose!9', 'my tulip bed', '864210', 'secret', 'tulip-password1']
const REPEATS = [
  (value) => value,
  (value) => `${value} `,
  (value) => `Password, ${value}`,
  (value) => `Password${value}`,
  (value) => `PIN: ${value}, editing`,
]
const NEAR_REPEATS = [
  (value) => value.toUpperCase(),
  (value) => value.slice(0, -1),
  (value) => `${value}x`,
  (value) => [...value].join(' '),
]

/** Where toolkits put a copy of the value. */
const LAYOUTS = [
  (text, copy) => field({ text, desc: copy }),
  (text, copy) => field({ text }, label(copy, BOX)),
  (text, copy) => field({ text }, node('View', [0, 0, 0, 0], { desc: copy, is: 'clickable' })),
  (text, copy) => [field({ text }), label(copy, [60, 620, 700, 720])],
  (text, copy) => [node('View', BOX, { desc: copy, is: 'clickable' }), field({ text })],
  (text, copy) => node('View', [20, 580, 1060, 760], { desc: copy }, field({ text })),
  (text, copy) => node('View', BOX, { is: 'password' }, field({ text, desc: copy, is: 'clickable' })),
  (text, copy) =>
    node('View', [0, 0, 1080, 2400], { is: 'password' }, field({ text, is: 'clickable' }, label(copy, BOX))),
]
const MARKS = [
  'password="true"',
  'password="tr\nue"',
  'password="tru"',
  'pass\nword="true"',
  'pasword="true"',
  'password="true',
  '',
]

property('no password shows, wherever it is repeated and however it is marked', 1500, (random) => {
  const value = random.pick(VALUES)
  const isMasked = random.chance(40)
  const copy = random.pick(isMasked ? REPEATS : [...REPEATS, ...NEAR_REPEATS])(value)
  const layout = random.pick(LAYOUTS)
  const xml = screen(label('Sign in', band(0)), layout(isMasked ? dots(value) : value, copy), button('Next', band(4)))
  const isOnWrapper = LAYOUTS.indexOf(layout) >= 6
  const output = everyOutput(
    xml.replace('password="true"', random.pick(MARKS.slice(0, isOnWrapper ? 4 : undefined))),
    'i',
  )
  assert.doesNotMatch(output, /t ?u ?l ?i ?p|8 ?6 ?4 ?2|secret/i)
  assert.match(output, /Sign in.*Next/)
})

property('whatever is typed, the rest of the screen stays', 600, (random) => {
  const hint = random.pick(['Password', 'password', 'Choose 1 password', 'Enter your password', '请输入6位密码'])
  const place = random.pick([
    (text, eye) => field({ text, hint }, eye),
    (text, eye) => [field({ text, hint }), eye],
    (text, eye) => field({ text, desc: 'Password' }, eye),
    (text, eye) => field({ text }, label('Password', [60, 605, 400, 650]), eye),
  ])
  const showing = (text) =>
    compactUiXml(
      screen(
        node(
          'WebView',
          [0, 0, 1080, 2400],
          { text: 'Step 1 of 3' },
          label('Welcome back, rose42', band(0)),
          place(text, node('ImageButton', [900, 600, 1040, 740], { desc: 'Show Password', is: 'clickable' })),
          label('At least 8 characters', [40, 750, 1040, 800]),
          button('Password help', band(4)),
        ),
      ),
    )
  const typed = random.pick(['1', '3', 'a', 'of', 'Step', 'pass', 'Password ', 'rose42', 'back', '8', 'Show', 'help'])
  const text = random.chance(30) ? '•'.repeat(1 + random.below(20)) : typed
  assert.equal(showing(text), showing('zq7#vx'), text)
  assert.match(showing(text), /Show Password/)
})

test('a group that reads out its fields loses that description, and a page keeps its title', () => {
  const form = (desc, text) => screen(node('View', [0, 0, 1080, 2000], { desc }, field({ text, hint: 'PIN' })))
  for (const value of ['123', 'tulips', 'tulip7'])
    assert.deepEqual(body(form(`Name, Rose, PIN, ${value}`, value)), ['540,670 | edit | PIN | [PASSWORD]'])
  assert.deepEqual(body(form('Step 1 of 3', '1')), ['540,670 | edit | PIN | [PASSWORD]', '# text', 'Step 1 of 3'])
})

test('a hint that holds the value goes', () => {
  assert.deepEqual(body(screen(field({ text: 'tulip7', hint: 'PIN tulip7' }))), ['540,670 | edit | [PASSWORD]'])
})

test('more fields than any screen has give nothing away', () => {
  const fields = Array.from({ length: 50 }, (_, nth) => [
    node('EditText', band(nth), { text: `tulip${nth}`, is: 'password' }),
    label(`tulip${nth}`, band(nth)),
  ])
  assert.doesNotMatch(everyOutput(screen(fields.flat()), 'i'), /tulip/)
})

const SECRET = 'tulip7bulb'

property('no password shows', 400, (random) => {
  const root = randomPage(random, () =>
    random.chance(25)
      ? { text: SECRET, desc: random.pick(['', SECRET]), is: random.pick(['password', 'password clickable']) }
      : {},
  )
  assert.doesNotMatch(everyOutput(dump(root), 'tulip'), /tulip/)
})

property('no password shows when a quote is lost or the dump is cut', 1500, (random) => {
  const pin = node('EditText', band(1), { text: SECRET, hint: 'PIN', is: 'password clickable' })
  const xml = screen(tappable(band(0), label('Name', band(0))), pin, label('Done', band(2))).replaceAll(
    '"',
    random.pick(['"', "'"]),
  )
  const at = random.pick([...xml.matchAll(/["']/g)]).index
  assert.doesNotMatch(everyOutput(xml.slice(0, at) + (random.chance(80) ? xml.slice(at + 1) : ''), 'tulip'), /tulip/)
})

test('a value does not show as cells, in a near copy, or in a group or an error that quotes it', () => {
  const cells = [...'8642'].map((digit, nth) => label(digit, [60 + nth * 240, 610, 260 + nth * 240, 730]))
  const layouts = [
    [field({ text: '8642' }), cells],
    [field({ text: '••••' }, cells)],
    [field({ text: '••••', desc: '8 6 4 2' })],
    [field({ text: '••••••', desc: 'tulips Password' })],
    [field({ text: '•••••••', hint: 'tulip42' })],
    [field({ text: 'tulips', error: 'tulips is too common' })],
    [node('View', [0, 400, 1080, 1200], { desc: 'Email, a@b.c, Password, tulips' }, field({ text: '••••••' }))],
    [field({ text: 'tulips' }), node('EditText', [42, 602, 1038, 738], { text: 'tulips' })],
    [node('EditText', [40, 600, 41, 601], { text: 'tulips', is: 'password' }), label('tulips', BOX)],
    [node('View', [0, 400, 1080, 1200], { is: 'password' }, label('tulips', BOX))],
  ]
  for (const layout of layouts) assert.doesNotMatch(everyOutput(screen(...layout), 'i'), /tulip|8\W+6\W+4\W+2/)
})

test("a dialog over the field keeps its message, and the field's button its name", () => {
  const message = 'Account rose@example.com is locked until 14:30'
  assert.ok(body(screen(field({ text: '••••••••' }), label(message, BOX))).includes(message))
  assert.ok(
    body(screen(field({ text: '••••••' }), button('Reveal', [900, 610, 1030, 730]))).includes('965,670 | btn | Reveal'),
  )
})
