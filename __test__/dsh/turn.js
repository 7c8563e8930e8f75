'use strict'
// npm run test:dsh: whole agent turns in the real DeepSeek Harness, judged by what the model received.
// DSH_PLUGIN names the folder of another copy of the plugin to use in place of the stand-in.

const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { compactUiXml, findUi } = require('../../index.js')
const { ROOT, fixture } = require('../support/files.js')
const { phoneFiles } = require('../support/phone.js')
const { installPatched, runTurn } = require('./harness.js')
const { OVERFLOW, call, say, startModel } = require('./model.js')

assert.equal(installPatched(process.env.DSH_PLUGIN ?? path.join(ROOT, 'fixtures', 'plugin')).changed, true)

const settings = fixture('settings')
const flipped = settings.replace('checked="true"', 'checked="false"')
const WHOLE = compactUiXml(settings)
const look = (args = {}) => call('android_ui_dump', args)
const lookForChanges = () => look({ diff: true })

/**
 * The model takes each step in turn, whichever agent asks. Gives each request, and the latest tool
 * result that the model had after each step.
 */
async function converse(t, steps, phone = phoneFiles()) {
  const requests = []
  const url = await startModel(t, (request) => {
    const isHousekeeping = !request.tools || String(request.messages.at(-1).content).includes('compaction engine')
    return isHousekeeping ? say('A summary.') : (steps[requests.push(request) - 1] ?? say('Done.'))
  })
  assert.deepEqual(await runTurn('Look at the phone.', { url, phone }), { stdout: 'Done.\n', stderr: '' })
  const results = requests.map(({ messages }) => messages.findLast(({ role }) => role === 'tool')?.content)
  return { requests, results: results.slice(1) }
}

test('the model reads the list, a search, and then only what its tap changed', async (t) => {
  const phone = phoneFiles()
  phone.show(settings, 'nullroot')
  phone.put('after-540-360.xml', flipped)
  const steps = [
    look(),
    look({ find: 'wi-fi' }),
    call('android_tap', { x: 540, y: 360 }),
    lookForChanges(),
    lookForChanges(),
  ]
  const { requests, results } = await converse(t, steps, phone)
  assert.deepEqual(results.slice(0, 2), [WHOLE, findUi(settings, 'wi-fi')])
  assert.deepEqual(results.slice(3), ['# changed\n+540,360 | group | Wi-Fi; HomeNet | [OFF]', '# unchanged'])
  assert.deepEqual(phone.leftovers(), [])

  const tokens = encode(
    JSON.stringify(requests[0].tools.find((tool) => tool.function.name === 'android_ui_dump')),
  ).length
  t.diagnostic(`the tool's definition is ${tokens} tokens`)
  assert.ok(tokens < 170)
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
