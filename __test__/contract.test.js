'use strict'
// What version 1.0 promised.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const { band, button, label, screen } = require('../fixtures/build.js')
const api = require('../index.js')
const { casePath, fixture } = require('./support/files.js')
const { body } = require('./support/listing.js')

const { compactUiXml, measure, parseCentre, shortType } = api
const notes = screen(
  button('Save all the changes', band(0)),
  label('First note', band(1)),
  label('Second note', band(2)),
)

test('every export can be imported by name', async () => {
  const imported = await import('../index.js')
  const names =
    'backend compactUiXml diffUi drawScreen dumpDevice findRows findUi listElements measure openDevice parseCentre parseScreen shortType'.split(
      ' ',
    )
  assert.deepEqual(Object.keys(api).sort(), names)
  for (const name of names) assert.equal(imported[name], api[name], name)
})

test('no input gives the bare header', () => {
  for (const input of [null, undefined, '', Buffer.alloc(0)])
    assert.equal(compactUiXml(input), '# 0 nodes -> 0 actionable')
})

test('maxText, maxLabel and maxLine cap their parts', () => {
  assert.deepEqual(body(notes, { maxText: 1 }), [
    '540,300 | btn | Save all the changes',
    '# text',
    'First note',
    '... +1',
  ])
  assert.deepEqual(body(notes, { maxLabel: 9, maxLine: 10 }), [
    '540,300 | btn | Save all…',
    '# text',
    'First note',
    'Second no…',
  ])
})

test('0 and Infinity are valid caps, and null is the default', () => {
  assert.deepEqual(body(notes, { maxText: 0, maxLabel: 0 }), ['540,300 | btn', '# text', '... +2'])
  const long = 'word '.repeat(50).trim()
  assert.deepEqual(body(screen(button(long, band(0))), { maxLabel: Infinity }), [`540,300 | btn | ${long}`])
  assert.equal(compactUiXml(notes, { maxText: null, maxLabel: null, format: null }), compactUiXml(notes))
})

test('25 lines of text are shown by default', () => {
  const lines = body(screen(Array.from({ length: 28 }, (_, index) => label(`Line ${index}`, band(index, 50)))))
  assert.deepEqual(lines.slice(-2), ['Line 24', '... +3'])
})

test('options that are no object are ignored', () => {
  assert.deepEqual([notes, notes].map(compactUiXml), [compactUiXml(notes), compactUiXml(notes)])
})

test('a wrong type is a TypeError, and a wrong value a RangeError', () => {
  assert.throws(() => compactUiXml(42), new TypeError('xml must be a string or bytes, not number'))
  assert.throws(() => compactUiXml(notes, { maxText: '3' }), new TypeError('maxText must be a number, not string'))
  assert.throws(() => compactUiXml(notes, { maxText: -1 }), {
    name: 'RangeError',
    code: 'BAD_OPTION',
    message: 'maxText must be 0 or more, not -1',
  })
  assert.throws(() => compactUiXml(notes, { maxLabel: NaN }), RangeError)
  assert.throws(() => compactUiXml(notes, { format: 'tiny' }), {
    message: "format must be 'compact' or 'lean', not 'tiny'",
  })
})

test('bytes give what the string gives', () => {
  const xml = fixture('shopping')
  const padded = Buffer.from(`<node ${xml}`).subarray(6)
  for (const bytes of [Buffer.from(xml), padded, new TextEncoder().encode(xml), new TextEncoder().encode(xml).buffer]) {
    assert.equal(compactUiXml(bytes), compactUiXml(xml))
  }
})

test('measure estimates from lengths', () => {
  assert.deepEqual(measure('x'.repeat(16454), 'y'.repeat(704)), {
    rawChars: 16454,
    compactChars: 704,
    rawTokens: 4701,
    compactTokens: 201,
    savedPercent: 95.7,
  })
  assert.deepEqual(measure(null, undefined), {
    rawChars: 0,
    compactChars: 0,
    rawTokens: 0,
    compactTokens: 0,
    savedPercent: 0,
  })
  assert.deepEqual(measure(Buffer.from('设置'), '😀', 4), {
    rawChars: 6,
    compactChars: 2,
    rawTokens: 2,
    compactTokens: 1,
    savedPercent: 66.7,
  })
})

test('savedPercent rounds as toFixed does', () => {
  for (const raw of [16, 80, 400, 2000]) {
    for (let compact = 0; compact < raw * 1.2; compact++) {
      assert.equal(
        measure('x'.repeat(raw), 'x'.repeat(compact)).savedPercent,
        Number((100 * (1 - compact / raw)).toFixed(1)),
      )
    }
  }
})

test('parseCentre rounds down, and gives null where there is no centre', () => {
  assert.deepEqual(parseCentre('[140,200][400,350]'), [270, 275])
  assert.deepEqual(parseCentre('[-5,-4][0,1]'), [-3, -2])
  for (const bounds of [undefined, null, '', '[1,2]', 'a', '[0,0][0,0]', '[5,5][5,9]', '[0,900][1080,800]'])
    assert.equal(parseCentre(bounds), null)
})

test('shortType follows its table', () => {
  const table = {
    btn: 'Button ImageButton',
    txt: 'TextView',
    edit: 'EditText AutoCompleteTextView',
    chk: 'CheckBox',
    sw: 'Switch',
    radio: 'RadioButton',
    img: 'ImageView',
    view: 'View',
    group: 'ViewGroup LinearLayout FrameLayout RelativeLayout ConstraintLayout',
    list: 'ListView RecyclerView',
    scroll: 'ScrollView',
    web: 'WebView',
    tabs: 'TabWidget',
    slider: 'SeekBar',
    progress: 'ProgressBar',
    cardview: 'CardView',
    textinputedittext: 'TextInputEditText',
    constructor: 'constructor',
  }
  for (const [type, classes] of Object.entries(table)) {
    for (const name of classes.split(' '))
      assert.deepEqual([shortType(`some.where.${name}`), shortType(name)], [type, type])
  }
  for (const missing of ['', null, undefined]) assert.equal(shortType(missing), '?')
})

test("each labelled row of version 1.0's launcher output is the same, but for flags", () => {
  const ours = body(fs.readFileSync(casePath('launcher.xml'))).map((line) => line.replace(/( \| \[[A-Z]+\])+$/, ''))
  const labelled = fs
    .readFileSync(casePath('launcher.1.0.txt'), 'utf8')
    .split('\n')
    .filter((line) => /^\d+,\d+ \| \w+ \| [^#]/.test(line))
  assert.equal(labelled.length, 19)
  for (const row of labelled) assert.ok(ours.includes(row), row)
})

test('it works in a worker thread', async () => {
  const source = `const t = require('node:worker_threads'); t.parentPort.postMessage(require(t.workerData.index).compactUiXml(t.workerData.xml))`
  const worker = new Worker(source, { eval: true, workerData: { index: require.resolve('../index.js'), xml: notes } })
  assert.equal(
    await new Promise((resolve, reject) => worker.on('message', resolve).on('error', reject)),
    compactUiXml(notes),
  )
})
