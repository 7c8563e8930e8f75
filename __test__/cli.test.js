'use strict'

const assert = require('node:assert/strict')
const { Readable } = require('node:stream')
const { pipeline } = require('node:stream/promises')
const { describe, test } = require('node:test')
const { band, button, screen } = require('../fixtures/build.js')
const api = require('../index.js')
const { cli, cliOnTerminal, needsTerminal, startCli } = require('./support/command.js')
const { fixture, fixturePath, scratch, scratchFile } = require('./support/files.js')

const file = fixturePath('shopping')
const xml = fixture('shopping')
const compact = api.compactUiXml(xml)
const prints = (args, text) => assert.deepEqual(cli(['-q', ...args]), { status: 0, stdout: `${text}\n`, stderr: '' })

test('prints the list, and its size on stderr, from a file or stdin', () => {
  const size = api.measure(xml, compact)
  const stderr = `\n[raw ${xml.length} chars ~${size.rawTokens} tok] -> [compact ${compact.length} chars ~${size.compactTokens} tok], saved ${size.savedPercent}%\n`
  for (const result of [cli([file]), cli([], { input: xml }), cli(['-'], { input: xml })])
    assert.deepEqual(result, { status: 0, stdout: `${compact}\n`, stderr })
})

test("--json prints measure's fields and the list", () => {
  assert.deepEqual(cli(['--json', file]), {
    status: 0,
    stdout: `${JSON.stringify({ ...api.measure(xml, compact), compact }, null, 2)}\n`,
    stderr: '',
  })
})

test('each flag reaches its function', () => {
  prints([file, '--max-text', '0', '--max-label=5'], api.compactUiXml(xml, { maxText: 0, maxLabel: 5 }))
  prints([file, '--format', 'lean', '--max-line', '3'], api.compactUiXml(xml, { format: 'lean', maxLine: 3 }))
  prints([file, '--format', 'json'], JSON.stringify(api.parseScreen(xml)))
  prints([file, '--find', '购物车', '--limit', '2'], api.findUi(xml, '购物车', { limit: 2 }))
  prints(
    [file, '--diff', scratchFile(xml.replace('¥45.00', '¥49.00'))],
    '# changed\n+540,902 | group | 云南高山蓝莓 125g×4盒; ¥45.00; 已售8000+',
  )
  prints([file, '--find', '购物车', '--format', 'json'], JSON.stringify(api.findRows(xml, '购物车')))
  prints([file, '--elements'], JSON.stringify(api.listElements(xml)))
  prints(
    [file, '--elements', '--attribute', 'enabled', '--min-distance', '300', '--no-index'],
    JSON.stringify(api.listElements(xml, { attribute: 'enabled', minDistance: 300, addIndex: false })),
  )
  const screenshot = Buffer.from('89504e470d0a1a0a0000000d4948445200000438000009600806000000', 'hex')
  prints([file, '--svg', '--screenshot', scratchFile(screenshot, 'shot.png')], api.drawScreen(xml, { screenshot }))
})

test('--version, and --help with examples', () => {
  prints(['--version'], require('../package.json').version)
  for (const flag of ['-h', '--help']) assert.match(cli([flag]).stdout, /^Usage:$[^]*^Examples:$/m)
})

describe('bad usage exits 2 with one line', () => {
  const mistakes = [
    [['--nope'], "Unknown option '--nope'"],
    [['--max-text', 'many'], "--max-text takes a whole number, not 'many'"],
    [['--max-text=-1'], "--max-text takes a whole number, not '-1'"],
    [['--max-text'], 'argument missing'],
    [['--format', 'tiny'], '--format takes compact, lean or json'],
    [['--find', ' '], 'the query is empty'],
    [['--find', 'a', '--svg'], '--find and --svg cannot be combined'],
    [['--elements', '--format', 'lean'], '--elements and --format cannot be combined'],
    [['--find', 'a', '--max-text', '3'], '--find and --max-text cannot be combined'],
    [['--format', 'json', '--max-label', '3'], '--format json and --max-label cannot be combined'],
    [['--format', 'json', '--json'], '--format json and --json cannot be combined'],
    [['--find', 'a', '--find', 'b'], '--find is given twice'],
    [['--windows'], '--windows needs --device'],
    [['--device'], 'give a file or --device, not both'],
    [[file], 'give one file, not 2'],
  ]
  for (const [args, message] of mistakes) {
    test(message, () => {
      const { status, stdout, stderr } = cli([file, ...args])
      const json = `${JSON.stringify({ ok: false, code: 'BAD_OPTION', message })}\n`
      assert.deepEqual([status, stdout, stderr.split('\n').length], [2, args.includes('json') ? json : '', 2])
      assert.ok(stderr.includes(message), stderr)
    })
  }
})

test('a missing file or a folder exits 1 with one line', () => {
  assert.deepEqual(cli(['nowhere.xml']), {
    status: 1,
    stdout: '',
    stderr: 'dsh-android-compact-ui: cannot read nowhere.xml: no such file or directory\n',
  })
  assert.match(cli([scratch()]).stderr, /^dsh-android-compact-ui: cannot read [^\n]+\n$/)
})

test('empty input exits 1, whatever was asked for', () => {
  for (const args of [
    [],
    ['--json'],
    ['--quiet'],
    ['--format', 'json'],
    ['--find', 'a'],
    ['--diff', file],
    ['--elements'],
    ['--svg'],
  ]) {
    const { status, stderr } = cli(args, { input: '' })
    assert.deepEqual(
      [status, stderr],
      [1, 'dsh-android-compact-ui: the input is empty, so the capture failed; dump the screen again\n'],
    )
  }
})

test('a cut-off dump prints what it holds, and exits 1', () => {
  const { status, stdout, stderr } = cli(['--format', 'json'], { input: xml.slice(0, xml.length / 2) })
  assert.deepEqual([status, JSON.parse(stdout).rows[1].label], [1, '搜索'])
  assert.match(stderr, /cut off/)
})

test('no match exits 1', () => {
  assert.deepEqual(cli([file, '-q', '--find', 'zebra']), { status: 1, stdout: '# 0 matches\n', stderr: '' })
  assert.deepEqual(cli([file, '--find', 'zebra', '--format', 'json']), { status: 1, stdout: '[]\n', stderr: '' })
})

test('a closed pipe is quiet', async () => {
  const long = screen(
    Array.from({ length: 9000 }, (_, nth) => button(`A row among very many, number ${nth}`, band(nth))),
  )
  const { child, ended } = startCli(['-q', scratchFile(long)])
  child.stdout.once('data', () => child.stdout.destroy())
  assert.deepEqual(await ended, { status: 0, stderr: '' })
})

test('an endless stdin is refused', async () => {
  const { child, ended } = startCli([])
  const chunk = Buffer.alloc(1 << 20, ' ')
  await assert.rejects(
    pipeline(
      new Readable({
        read() {
          this.push(chunk)
        },
      }),
      child.stdin,
    ),
  )
  const { status, stderr } = await ended
  assert.equal(status, 1)
  assert.match(stderr, /^dsh-android-compact-ui: the input is over the limit of 32 MiB[^\n]*\n$/)
})

test('with a terminal as stdin and no file, it shows usage', { skip: needsTerminal }, () => {
  const { status, stdout } = cliOnTerminal([], { timeout: 60_000 })
  assert.equal(status, 2)
  assert.match(stdout, /Usage:/)
})
