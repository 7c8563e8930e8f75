'use strict'
// android_act, in DSH's real tool registry. The stand-in plugin's `run` goes through `su`, and refuses, as the
// bridge would, any line that is not one line of ASCII.

const assert = require('node:assert/strict')
const { pathToFileURL } = require('node:url')
const { before, describe, test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { patch } = require('../bin/patch.js')
const { plan, verbs } = require('../lib/device/steps.js')
const { needsShell } = require('./support/command.js')
const { gardenPhone, until } = require('./support/phone.js')
const { installPlugin } = require('./support/plugin.js')
const { loadPlugin } = require('./support/registry.js')

describe('android_act', { skip: needsShell }, () => {
  const plugin = installPlugin()
  let phone, dsh
  const act = (steps, exec) => dsh.call('android_act', { steps }, exec)

  before(async () => {
    phone = await gardenPhone()
    Object.assign(process.env, phone.env)
    patch(plugin.folder, { actions: true })
    dsh = await loadPlugin(plugin.file)
  })

  test('its definition is at most 330 tokens, and teaches every key of the table and the list', () => {
    const definition = dsh.definitions.find(({ name }) => name === 'android_act')
    const tokens = encode(JSON.stringify({ type: 'function', function: definition })).length
    assert.ok(tokens <= 330, `${tokens} tokens`)
    for (const { name } of verbs().flatMap((verb) => [verb, ...verb.options]))
      assert.match(definition.parameters.properties.steps.description, new RegExp(`[{,]${name}\\??:`))
    for (const words of ['no android_ui_dump is needed', 'x,y name [FLAG]', '- scroll x,y', '# behind', '# changed'])
      assert.ok(definition.description.includes(words), words)
  })

  test('fills a form in one call, with an apostrophe, Chinese and a line break', async () => {
    phone.reset({ page: 'form' })
    const fields = { name: "Grandma's 兰花", notes: "Don't\noverwater" }
    const { text, value } = await act([
      { type: fields.name, into: 'Name' },
      { type: fields.notes, into: 'Notes', until: null },
      { press: 'back' },
      { tap: 'Save' },
    ])
    assert.deepEqual([value, phone.state().fields], [{ ok: true, done: 4, text }, fields])
    assert.ok(text.endsWith("# app: com.example.garden\nSaved Grandma's 兰花\n540,380 Done"), text)
    assert.deepEqual(phone.leftovers(), [])
  })

  test('a failed step gives its cause and the screen, and a program gets the code', async () => {
    phone.reset()
    const { text, value } = await act([{ tap: 'Settings' }, { tap: 'Delete' }, { tap: 'Reminders' }])
    assert.deepEqual(value, { ok: false, done: 1, code: 'NO_MATCH', text })
    assert.match(text, /^# error: step 2 of 3 \(tap "Delete"\) was not done: [^]*^540,380 Reminders \[OFF\]$/m)
  })

  test('a bad step is refused in our words, before any is sent', async () => {
    phone.reset()
    const { text, value } = await act([{ tap: 'Settings' }, { click: 'Reminders' }])
    assert.match(text, /^# error: nothing was done: step 2: "click" is no step; use one of tap, /)
    assert.deepEqual([value, phone.state().commands], [{ ok: false, done: 0, code: 'BAD_STEP', text }, []])
  })

  test('a later point is checked against what this conversation was last shown, by either tool', async () => {
    phone.reset({ page: 'settings' })
    const talk = await dsh.conversation()
    await talk.call('android_ui_dump')
    // Someone else goes back, so that "Search" is now where "Reminders" was.
    phone.set({ history: ['launcher', 'home'] })
    const text = await talk.call('android_act', { steps: [{ press: 'wakeup' }, { tap: '540,380' }] })
    assert.match(text, /step 2 of 2 \(tap 540,380\) was not done: what you were shown at that point is no longer/)
    assert.deepEqual(phone.state().events, ['press WAKEUP'])
  })

  test('a dump waits for the steps before it', async () => {
    phone.reset()
    const acting = act([{ tap: 'Settings' }, { tap: 'Reminders' }])
    await until(() => phone.state().captures > 0)
    assert.match((await dsh.dump()).text, /Reminders \[ON\]/)
    assert.equal((await acting).value.ok, true)
  })

  test("DSH's time limit outlasts ours, for the longest of plain calls", async () => {
    const tools = []
    ;(await import(pathToFileURL(plugin.file))).apply({ tools: { register: (tool) => tools.push(tool) } })
    const { timeoutMs } = tools.find(({ name }) => name === 'android_act')
    assert.ok(timeoutMs > plan(JSON.stringify(Array(20).fill({ type: 'A line of text', into: 'Notes' }))))
  })

  test('cancelling stops further steps', async () => {
    phone.reset({ loadingCaptures: 1000 })
    const cancel = new AbortController()
    const acting = act([{ tap: 'Forecast' }, { wait: 'Rain' }, { press: 'home' }], { signal: cancel.signal })
    await until(() => phone.state().captures > 2)
    cancel.abort()
    assert.match((await acting).text, /cancel|abort/)
    phone.set({ loadsLeft: 0 })
    assert.match((await dsh.dump()).text, /Rain at noon/)
    assert.deepEqual(phone.state().events, ['tap Forecast'])
  })
})
