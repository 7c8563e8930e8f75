'use strict'
// The patched android_ui_dump, in DSH's real tool registry.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { patch } = require('../bin/patch.js')
const { compactUiXml, findUi } = require('../index.js')
const { needsShell, node } = require('./support/command.js')
const { fixture, scratch, write } = require('./support/files.js')
const { phoneFiles, until } = require('./support/phone.js')
const { STOCK, VERSION_1, installPlugin } = require('./support/plugin.js')
const { REGISTRY, loadPlugin } = require('./support/registry.js')

const phone = phoneFiles()
Object.assign(process.env, phone.env)
const settings = fixture('settings')

function patched(source, options) {
  const plugin = installPlugin(source)
  assert.equal(patch(plugin.folder, options).changed, true)
  return plugin
}

describe('the patched tool', { skip: needsShell }, () => {
  const { file } = patched()
  const loading = loadPlugin(file)
  const dump = async (...args) => (await loading).dump(...args)

  test('gives the bare list of the whole dump', async () => {
    phone.show(settings)
    assert.ok(settings.length > 12_000)
    const compact = compactUiXml(settings)
    assert.deepEqual(await dump({ maxChars: 50 }), {
      text: compact,
      value: { ok: true, length: settings.trim().length, compact },
    })
    assert.deepEqual(phone.leftovers(), [])
  })

  test('raw gives what the unpatched tool gave, and no other tool changes', async () => {
    const stock = await loadPlugin(installPlugin().file)
    for (const args of [{}, { maxChars: 50 }])
      assert.deepEqual(await dump({ ...args, raw: true }), await stock.dump(args))
    assert.deepEqual((await loading).definitions[0], stock.definitions[0])
  })

  test('its definition is under 170 tokens, and sends the model to no other tool', async () => {
    const definition = (await loading).definitions[1]
    const tokens = encode(JSON.stringify({ type: 'function', function: definition })).length
    assert.ok(tokens < 170, `${tokens} tokens`)
    assert.match(definition.description, /Tap a row at its x,y/)
    assert.doesNotMatch(definition.description, /android_/)
  })

  test('finds, and in lean if it was patched so', async () => {
    assert.equal((await dump({ find: 'wi-fi' })).text, findUi(settings, 'wi-fi'))
    assert.equal((await dump({ find: '' })).text, compactUiXml(settings))
    const lean = await loadPlugin(patched(STOCK, { format: 'lean' }).file)
    assert.equal((await lean.dump()).text, compactUiXml(settings, { format: 'lean' }))
    assert.equal((await lean.dump({ find: 'wi-fi' })).text, findUi(settings, 'wi-fi', { format: 'lean' }))
  })

  test('with no conversation to go by, a diff is the full screen', async () => {
    await dump()
    assert.equal((await dump({ diff: true })).text, compactUiXml(settings))
  })

  test('retries, and then gives the real cause', async () => {
    phone.show(settings, 'killed', 'ok', 'idle', 'idle', 'idle')
    assert.equal((await dump()).text, compactUiXml(settings))
    const { text, value } = await dump()
    assert.equal(value.ok, false)
    assert.match(text, /never settled/)
  })

  test('says when there is no root shell', async (t) => {
    process.env.PATH = path.dirname(write(path.join(scratch(), 'su'), '#!/bin/sh\necho Permission denied >&2; exit 1'))
    fs.chmodSync(path.join(process.env.PATH, 'su'), 0o755)
    t.after(() => Object.assign(process.env, phone.env))
    assert.match((await dump()).text, /shell could not be reached \(Permission denied\)/)
  })

  test('dumps one at a time across conversations', async () => {
    phone.show(settings, 'slow', 'slow', 'slow')
    const other = await loadPlugin(patched().file)
    const results = await Promise.all([dump(), other.dump(), dump({ raw: true })])
    assert.deepEqual([results.map((result) => result.value.ok), phone.dumps().length], [[true, true, true], 3])
  })

  test('can be cancelled', async () => {
    phone.show(settings, 'hang')
    const cancel = new AbortController()
    const pending = dump({}, cancel.signal)
    await until(() => phone.dumps().length === 1)
    cancel.abort()
    assert.match((await pending).text, /cancel|abort/)
  })
})

test('a plain patch loads nothing that only android_act or MCP needs', { skip: needsShell }, () => {
  const plugin = patched()
  for (const part of ['lib/dsh/act-tool.js', 'lib/model']) fs.rmSync(path.join(plugin.copy, part), { recursive: true })
  assert.ok(!fs.existsSync(path.join(plugin.copy, 'lib', 'mcp')))
  phone.show(settings)
  assert.deepEqual(node([REGISTRY, plugin.file]), { status: 0, stdout: `${compactUiXml(settings)}\n`, stderr: '' })
})

describe('when this package cannot load, the tool is as it was, and one line says why', { skip: needsShell }, () => {
  const breakages = {
    missing: (copy) => fs.rmSync(copy, { recursive: true }),
    damaged: (copy) => write(path.join(copy, 'lib', 'call.js'), 'syntax error here'),
  }
  for (const [name, breakCopy] of Object.entries(breakages)) {
    for (const [source, expected] of [
      [STOCK, /^\{"ok":true,.*"truncated":true,"xml":/],
      [VERSION_1, /"compact":"the old list of \d+"/],
    ]) {
      test(`${name}, ${source === STOCK ? 'stock' : "after version 1.0's patch"}`, () => {
        const plugin = patched(source)
        breakCopy(plugin.copy)
        phone.show(settings)
        const { status, stdout, stderr } = node([REGISTRY, plugin.file])
        assert.equal(status, 0)
        assert.match(stdout, expected)
        assert.match(stderr, /^dsh-android-compact-ui: android_ui_dump is left as it was: [^\n]+\n$/)
      })
    }
  }
})
