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

  test('its definition is under 170 tokens, and names android_tap', async () => {
    const definition = (await loading).definitions[1]
    const tokens = encode(JSON.stringify({ type: 'function', function: definition })).length
    assert.ok(tokens < 170, `${tokens} tokens`)
    assert.match(definition.description, /straight to android_tap/)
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

describe('a diff is sent only on top of what the model still has', { skip: needsShell }, () => {
  const flipped = settings.replace('checked="true"', 'checked="false"')
  const CHANGE = '# changed\n+540,360 | group | Wi-Fi; HomeNet | [OFF]'
  const { file } = patched()

  /** The registry has no sessions, so this calls the tool as an agent does. `npm run test:dsh` has real ones. */
  async function conversation() {
    const tools = []
    ;(await import(file)).apply({ tools: { register: (tool) => tools.push(tool) } })
    const results = []
    const agent = { session: { deriveMessages: () => results.map((block) => ({ content: [block] })) } }
    async function ask(xml, args = { diff: true }, exec = {}) {
      phone.show(xml)
      const callId = `call-${results.length}`
      const { compact } = await tools[1].execute(args, { callId, agent, signal: new AbortController().signal, ...exec })
      results.push({ type: 'tool-result', toolCallId: callId, content: [{ type: 'text', text: compact }] })
      return compact
    }
    assert.equal(await ask(settings), compactUiXml(settings))
    return { ask, results, session: agent.session }
  }

  test('in each conversation apart', async () => {
    const [first, second] = [await conversation(), await conversation()]
    assert.deepEqual(
      [await first.ask(flipped), await second.ask(settings), await first.ask(flipped)],
      [CHANGE, '# unchanged', '# unchanged'],
    )
  })

  test('a search or raw XML is no base', async () => {
    const { ask } = await conversation()
    await ask(flipped, { find: 'wi-fi' })
    await ask(flipped, { raw: true })
    assert.equal(await ask(flipped), CHANGE)
  })

  const losses = {
    'the base is gone': ({ results }) => results.shift(),
    'the base was shortened': ({ results }) => (results[0].content[0].text = '# 52 nodes'),
    'a diff since is gone': ({ results }) => results.pop(),
    'the session cannot be read': ({ session }) => delete session.deriveMessages,
  }
  for (const [name, lose] of Object.entries(losses)) {
    test(`not when ${name}`, async () => {
      const talk = await conversation()
      assert.equal(await talk.ask(flipped), CHANGE)
      lose(talk)
      assert.equal(await talk.ask(flipped), compactUiXml(flipped))
    })
  }

  test('not to a program in code mode', async () => {
    assert.equal(await (await conversation()).ask(flipped, { diff: true }, { parent: {} }), compactUiXml(flipped))
  })

  test('not after eight diffs in a row', async () => {
    const { ask } = await conversation()
    const kinds = []
    for (let step = 0; step < 10; step++) kinds.push((await ask(step % 2 ? settings : flipped)).startsWith('# changed'))
    assert.deepEqual(kinds, [...Array(8).fill(true), false, true])
  })
})
