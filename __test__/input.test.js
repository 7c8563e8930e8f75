'use strict'
// Dumps as they really arrive: in other dialects, wrapped in other text, damaged, or not there at all.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { band, button, label, node, page, screen, windows } = require('../fixtures/build.js')
const { compactUiXml, diffUi, drawScreen, findUi, listElements, parseScreen } = require('../index.js')
const { fixture } = require('./support/files.js')
const { body } = require('./support/listing.js')

const clean = fixture('shopping')
const STATUS = 'UI hierchary dumped to: /dev/tty\n'
const IDLE = 'ERROR: could not get idle state.\n'
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const three = screen(button('One', band(0)), button('Two', band(1)), button('Three', band(2)))
const THREE_ROWS = ['540,300 | btn | One', '540,500 | btn | Two', '540,700 | btn | Three']

describe('gives what a clean file gives', () => {
  const forms = {
    'a status line after': clean + STATUS,
    'a status line before': STATUS + clean,
    "MIUI's stack trace": `java.io.FileNotFoundException: theme.xml\n\tat a.Loader.<init>(Loader.java:1)\n${clean}`,
    'a BOM in a string': `\ufeff${clean}`,
    'a BOM in bytes': Buffer.from(`\ufeff${clean}`),
    'UTF-16': utf16(clean),
    'big-endian UTF-16': utf16(clean).swap16(),
    CRLF: clean.replaceAll('\n', '\r\n'),
    'CR CR LF': clean.replaceAll('\n', '\r\r\n'),
    'one line': clean.replace(/>\s+</g, '><'),
    'no wrapper': clean.replace(/<\?xml.*?>|<\/?hierarchy.*?>/g, ''),
    'single quotes': clean.replaceAll('"', "'"),
    'one attribute a line': clean.replace(/" (?=[\w-]+=)/g, '"\n    '),
    'a comment': clean.replace('<node', '<!-- <node text="x"> --><node'),
    'a Markdown fence': `\`\`\`xml\n${clean}\`\`\`\n`,
  }
  for (const [name, input] of Object.entries(forms))
    test(name, () => assert.equal(compactUiXml(input), compactUiXml(clean)))
})

test("Appium's tags are classes, and any attribute may be missing", () => {
  const xml = `<hierarchy class="hierarchy" width="1080" height="1000">
    <android.widget.FrameLayout bounds="[0,0][1080,1000]" displayed="true">
      <android.widget.EditText text="Town" showing-hint="true" bounds="[0,200][1080,400]"/>
      <com.例子.按钮 text="Go" clickable="true" bounds="[0,1400][200,1440]"/>
      <android.widget.Button text="Hidden" clickable="true" displayed="false" bounds="[0,400][200,440]"/>
    </android.widget.FrameLayout>
  </hierarchy>`
  assert.deepEqual(body(xml), ['540,300 | edit | Town | [EMPTY]', '100,1420 | 按钮 | Go'])
})

describe('one damaged node does not cost the screen', () => {
  test('a bare ampersand', () =>
    assert.deepEqual(
      body(three.replace('Two', 'T&o')),
      THREE_ROWS.map((row) => row.replace('Two', 'T&o')),
    ))
  for (const [name, broken] of Object.entries({
    'a lost closing quote': 'text="Two',
    'a lost opening quote': 'text=Two"',
  })) {
    test(name, () => {
      const lines = body(three.replace('text="Two"', broken))
      assert.deepEqual(lines.slice(0, 3), THREE_ROWS)
      assert.match(lines[3], /^# incomplete: the XML is damaged/)
    })
  }
})

test('a dump cut off anywhere never passes for a whole one', () => {
  for (let length = 1; length < three.length; length++)
    assert.match(compactUiXml(three.slice(0, length)), /\n# (error|incomplete): [^\n]+$/, `at ${length}`)
})

test('a cut-off dump gives what it holds', () => {
  const cut = three.slice(0, three.indexOf('Three'))
  assert.deepEqual(body(cut), [
    ...THREE_ROWS.slice(0, 2),
    '# incomplete: the dump is cut off, so the rest of the screen is missing; dump it again and pass all of it',
  ])
  assert.match(findUi(cut, 'three'), /^# 0 matches\n# incomplete: /)
  assert.throws(
    () => parseScreen(cut),
    (error) => error.code === 'CUT_OFF' && error.partial.rows.length === 2,
  )
})

test('one byte of a legacy code page is enough to say so, and stays visible', () => {
  const names = { 'Gr\xf6\xdfe': 'Gr��e', '\xc8\xb7\xb6\xa8': 'ȷ��', 'Caf\xe9': 'Caf�' }
  for (const [bytes, shown] of Object.entries(names)) {
    const saved = Buffer.from(three.replace('Two', bytes), 'latin1')
    assert.equal(body(saved)[1], `540,500 | btn | ${shown}`)
    assert.match(body(saved)[3], /^# incomplete: the text is not UTF-8/)
    assert.throws(() => parseScreen(saved), { code: 'GARBLED' })
  }
})

test('a replacement character in a string or in valid UTF-8 is text, and no fault', () => {
  const xml = three.replace('Two', 'T\ufffdo')
  for (const input of [xml, Buffer.from(xml), three.replace('Two', 'T\ud83do')])
    assert.deepEqual(body(input), [THREE_ROWS[0], '540,500 | btn | T�o', THREE_ROWS[2]])
})

test('a dump cut off anywhere, with a whole one after it, is never one screen', () => {
  const old = [three, windows({ root: page(button('One', band(0))) }, { root: page(button('Two', band(1))) })]
  const whole = screen(button('New', band(3)))
  for (const first of old) {
    for (let length = first.indexOf('<node'); length < first.length; length += 3)
      assert.throws(() => parseScreen(first.slice(0, length) + whole), { code: 'SEVERAL_DUMPS' }, `at ${length}`)
  }
  const undeclared = (xml) => xml.slice(xml.indexOf('<hierarchy'))
  assert.throws(() => parseScreen(undeclared(three).slice(0, 900) + undeclared(whole)), { code: 'SEVERAL_DUMPS' })
  assert.throws(() => parseScreen(old[1].slice(0, -30)), { code: 'CUT_OFF' })
})

test('a mark that a console broke across lines is still read', () => {
  assert.deepEqual(body(three.replaceAll('clickable="true"', 'clickable="tr\r\nue"')), THREE_ROWS)
})

describe('a failure names its cause in every function', () => {
  const failures = [
    ['EMPTY_INPUT', ' \r\n', /the input is empty/],
    ['NOT_IDLE', IDLE, /never settled.*pause the video, turn animations off, or take a screenshot/],
    ['NOT_IDLE', utf16(`adb : ${IDLE}`), /never settled/],
    ['NULL_ROOT', 'ERROR: null root node returned by UiTestAutomationBridge.\n', /no active window.*unlock/],
    ['KILLED', 'Killed \n', /killed or crashed.*other client/],
    ['DUMP_FAILED', 'ERROR: something new\n', /printed an error/],
    ['ADB_FAILED', 'adb: no devices/emulators found\n', /error from adb/],
    ['STATUS_LINE_ONLY', STATUS, /status line.*exec-out/],
    ['STALE_DUMP', IDLE + clean, /old screen.*never settled/],
    ['NO_NODES', '<hierarchy rotation="0"/>', /holds no nodes/],
    ['CUT_OFF', clean.slice(0, 120), /cut off before its first node/],
    ['SEVERAL_DUMPS', clean + clean, /more than one dump/],
    [
      'NOT_A_DUMP',
      '<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"><Button android:text="OK"/></LinearLayout>',
      /a layout/,
    ],
    ['NOT_A_DUMP', '<!DOCTYPE html><html><body><p>Hello</p></body></html>', /an HTML page/],
    ['NOT_A_DUMP', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /an image/],
    ['NOT_A_DUMP', JSON.stringify({ xml: clean }), /JSON/],
    ['NOT_A_DUMP', '<osm><node id="1" lat="5"/></osm>', /other XML/],
    ['NOT_A_DUMP', utf16(clean).toString(), /UTF-16 read as UTF-8/],
  ]
  for (const [code, input, message] of failures) {
    test(`${code}: ${message.source}`, () => {
      for (const text of [
        compactUiXml(input),
        compactUiXml(input, { format: 'lean' }),
        findUi(input, 'a'),
        diffUi(input, input),
        diffUi(clean, input),
      ]) {
        assert.match(text, /^# 0 nodes -> 0 actionable\n# error: [^\n]+$/)
        assert.match(text, message)
      }
      for (const read of [parseScreen, listElements, drawScreen])
        assert.throws(() => read(input), { name: 'Error', code, message })
    })
  }
})

test('the same words on a screen are only text', () => {
  const words = [IDLE.trim(), 'Killed', STATUS.trim()]
  assert.deepEqual(body(screen(words.map((text, nth) => label(`\n${text}\n`, band(nth)))).replaceAll('&#10;', '\n')), [
    '# text',
    ...words,
  ])
})

describe('limits', () => {
  const nested = (levels) =>
    `${'<node bounds="[0,0][9,9]" clickable="true">'.repeat(levels)}${'</node>'.repeat(levels)}`
  const LIMIT = 32 << 20

  test('1,000 levels, and no more', () => {
    assert.match(compactUiXml(nested(1000)), /^# 1000 nodes -> 1 actionable/)
    for (const levels of [1001, 200_000])
      assert.throws(() => compactUiXml(nested(levels)), {
        name: 'RangeError',
        code: 'TOO_DEEP',
        message: /1000 levels/,
      })
  })

  test('32 MiB, and no more', () => {
    assert.deepEqual(body(three.padEnd(LIMIT)), THREE_ROWS)
    for (const input of [three.padEnd(LIMIT + 1), Buffer.alloc(LIMIT + 1), '设'.repeat(LIMIT / 2)]) {
      assert.throws(() => compactUiXml(input), { name: 'RangeError', code: 'TOO_LARGE', message: /32 MiB/ })
    }
  })

  test('250,000 elements, and no more', () => {
    const flat = (count, tag) => `<hierarchy><node bounds="[0,0][9,9]"/>${tag.repeat(count - 2)}</hierarchy>`
    assert.match(compactUiXml(flat(250_000, '<a/>')), /^# 249999 nodes/)
    for (const xml of [flat(250_001, '<a/>'), flat(8_000_000, '<a/>'), flat(3_000_000, '<window/>')])
      assert.throws(() => compactUiXml(xml), { name: 'RangeError', code: 'TOO_LARGE', message: /250000 elements/ })
  })

  test('one long string, repeated for many controls, cannot outgrow the input', () => {
    const long = 'word '.repeat(20_000)
    const fields = Array.from({ length: 400 }, (_, nth) =>
      node('EditText', [200 + nth * 40, 0, 240 + nth * 40, 100], { id: `field${nth}`, is: 'clickable' }),
    )
    const xml = screen(node('View', [0, 0, 100_000, 100], { id: long }, label(long, [0, 0, 100, 100]), fields))
    assert.equal(parseScreen(xml).rows[0].context.length, 200)
    assert.throws(() => listElements(xml), { name: 'RangeError', code: 'TOO_LARGE', message: /ids are over the limit/ })
  })

  test('the largest coordinates do not overflow', () => {
    const huge = [0, 0, 2 ** 31 - 1, 2 ** 31 - 1]
    assert.deepEqual(body(screen(node('Button', huge, { is: 'clickable', text: 'All' }))), [
      '1073741823,1073741823 | btn | All',
    ])
  })
})
