'use strict'
// npm run test:dsh: whole agent turns in the real DeepSeek Harness, judged by what the model received.
// DSH_PLUGIN names the folder of another copy of the plugin to use in place of the stand-in.

const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { compactUiXml } = require('../../index.js')
const { ROOT, fixture } = require('../support/files.js')
const { gardenPhone, phoneFiles } = require('../support/phone.js')
const { installPatched, runTurn } = require('./harness.js')
const { OVERFLOW, call, say, startModel } = require('./model.js')

const PLUGIN = process.env.DSH_PLUGIN ?? path.join(ROOT, 'fixtures', 'plugin')
const WHOLE = compactUiXml(fixture('settings'))
const look = (args = {}) => call('android_ui_dump', args)
const lookForChanges = () => look({ diff: true })

/**
 * The model takes each step in turn, whichever agent asks. Gives each request, and the latest tool
 * result that the model had after each step.
 */
async function converse(t, steps, { phone = phoneFiles(), actions = false } = {}) {
  assert.equal(installPatched(PLUGIN, { actions }).changed, true)
  const requests = []
  const url = await startModel(t, (request) => {
    const isHousekeeping = !request.tools || String(request.messages.at(-1).content).includes('compaction engine')
    return isHousekeeping ? say('A summary.') : (steps[requests.push(request) - 1] ?? say('Done.'))
  })
  assert.deepEqual(await runTurn('Look at the phone.', { url, phone }), { stdout: 'Done.\n', stderr: '' })
  const results = requests.map(({ messages }) => messages.findLast(({ role }) => role === 'tool')?.content)
  return { requests, results: results.slice(1) }
}

const definitionOf = (request, name) => request.tools.find((tool) => tool.function.name === name)

function assertTokens(t, request, name, limit) {
  const tokens = encode(JSON.stringify(definitionOf(request, name))).length
  t.diagnostic(`the definition of ${name} is ${tokens} tokens`)
  assert.ok(tokens <= limit)
}

test('the model reads the list, a search, and then only what its tap changed', async (t) => {
  const phone = await gardenPhone({ page: 'settings' })
  phone.failDumps('nullroot')
  const steps = [
    look(),
    look({ find: 'reminders' }),
    call('android_tap', { x: 540, y: 380 }),
    lookForChanges(),
    lookForChanges(),
  ]
  const { requests, results } = await converse(t, steps, { phone })
  assert.match(results[0], /^# \d+ nodes -> 5 actionable\n540,380 \| sw \| Reminders \| \[OFF\]\n/)
  assert.equal(results[1], '# 1 match\n540,380 | sw | Reminders | [OFF]')
  assert.deepEqual(results.slice(3), ['# changed\n+540,380 | sw | Reminders | [ON]', '# unchanged'])
  assert.deepEqual(phone.leftovers(), [])
  assertTokens(t, requests[0], 'android_ui_dump', 170)
  assert.equal(definitionOf(requests[0], 'android_act'), undefined)
})

test('one android_act call fills a form, with an apostrophe and Chinese', async (t) => {
  const phone = await gardenPhone()
  const fields = { name: "Grandma's 兰花", notes: "Don't overwater", quantity: '3' }
  const steps = [
    { tap: 'New plant' },
    { type: fields.name, into: 'Name' },
    { type: fields.notes, into: 'Notes' },
    { type: fields.quantity, into: 'Quantity' },
    { press: 'back' },
    { tap: 'Save' },
  ]
  const turn = [call('android_act', { steps }), lookForChanges()]
  const { requests, results } = await converse(t, turn, { phone, actions: true })
  assert.deepEqual([phone.state().fields, phone.state().history.at(-1)], [fields, 'saved'])
  assert.ok(results[0].endsWith("\n# app: com.example.garden\nSaved Grandma's 兰花\n540,380 Done"), results[0])
  assert.deepEqual([results[1], phone.leftovers()], ['# unchanged', []])
  assertTokens(t, requests[0], 'android_act', 330)
})

test('a sub-agent gets the full screen, and its parent still gets a diff', async (t) => {
  const delegate = call('subagent', {
    description: 'Check the screen',
    prompt: 'Look for changes.',
    run_in_background: false,
  })
  const { results } = await converse(t, [look(), delegate, lookForChanges(), say('Seen.'), lookForChanges()])
  assert.deepEqual([results[0], results[1], results[2], results[4]], [WHOLE, undefined, WHOLE, '# unchanged'])
})

test('a step after compaction gets the full screen', async (t) => {
  const { requests, results } = await converse(t, [
    look(),
    lookForChanges(),
    OVERFLOW,
    lookForChanges(),
    lookForChanges(),
  ])
  assert.ok(!requests[3].messages.some((message) => message.content === WHOLE), 'compaction removed the screen')
  assert.deepEqual(results, [WHOLE, '# unchanged', '# unchanged', WHOLE, '# unchanged'])
})
