'use strict'
// The command `mcp`, with the official client, over the real adb. install/mcp.js has each way of installing it.

const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const path = require('node:path')
const { text: readText } = require('node:stream/consumers')
const { test } = require('node:test')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { verbs } = require('../lib/device/steps.js')
const { ADB_KEYBOARD, USER_KEYBOARD } = require('./phone/app.js')
const { CLI, cli, node } = require('./support/command.js')
const { copyPackage, fixturePath } = require('./support/files.js')
const { connect, needsSdk } = require('./support/mcp.js')
const { gardenPhone, needsAdb, startAdb, until } = require('./support/phone.js')

const server = (...flags) => ({ command: process.execPath, args: [CLI, 'mcp', ...flags] })

test('three tools, in at most 450 tokens, teach the list and every step', { skip: needsSdk }, async (t) => {
  const { tools } = await (await connect(t, server())).client.listTools()
  assert.deepEqual(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations])), {
    look: { readOnlyHint: true },
    act: { readOnlyHint: false, destructiveHint: true },
    screenshot: { readOnlyHint: true },
  })
  const tokens = encode(JSON.stringify(tools)).length
  assert.ok(tokens <= 450, `${tokens} tokens`)
  const [look, act] = tools
  for (const words of ['x,y name [FLAG]', '- scroll x,y', '# behind', '(words)'])
    assert.ok(look.description.includes(words), words)
  for (const { name, placeholder } of verbs().flatMap((verb) => [verb, ...verb.options])) {
    assert.match(act.description, new RegExp(`[{,]${name}\\??:`))
    assert.deepEqual(act.inputSchema.properties.steps.items.properties[name], {
      type: placeholder ? 'string' : 'boolean',
    })
  }
})

test('bad usage exits 2, with nothing on standard output', () => {
  for (const args of [['emulator-5554'], ['--format', 'xml'], ['--server', 'nonsense'], ['--find', 'x']]) {
    const { status, stdout, stderr } = cli(['mcp', ...args])
    assert.deepEqual([status, stdout], [2, ''])
    assert.match(stderr, /^dsh-android-compact-ui: .+\n$/)
  }
})

test('without the SDK, one line says what to run, and the other commands work', { skip: needsSdk }, () => {
  const clone = copyPackage()
  const run = (...args) => node([path.join(clone, 'bin', 'cli.js'), ...args], { env: { DSH_COMPACT_UI_BACKEND: '' } })
  const { status, stdout, stderr } = run('mcp')
  assert.deepEqual([status, stdout], [1, ''])
  assert.match(stderr, /^dsh-android-compact-ui: mcp needs the MCP SDK; run: npm install .*\n$/)
  assert.ok(stderr.includes(clone))
  assert.deepEqual([run('mcp', '--help').status, run(fixturePath('settings')).status], [0, 0])
})

test('over adb', { skip: needsSdk || needsAdb }, async (t) => {
  const attach = await startAdb(t)
  const { client, call } = await connect(t, server())
  const act = (steps, options) => call('act', { steps }, options)
  let phone

  await t.test('it starts with no phone, and recovers when one appears', async () => {
    for (const [tool, input] of [['look'], ['screenshot'], ['act', { steps: [{ press: 'back' }] }]]) {
      const { text, isError } = await call(tool, input)
      assert.equal(isError, true)
      assert.match(text, /^# error: .*no (device|phone)/)
    }
    phone = await gardenPhone({ page: 'signIn' }, await attach())
    assert.deepEqual(await call('look', { find: 'continue' }), {
      text: '# app: com.example.garden\n# 1 match\n540,780 Continue',
      isError: false,
    })
  })

  await t.test('every screen is whole', async () => {
    phone.reset({ page: 'settings' })
    const { text } = await call('look')
    assert.deepEqual(await call('look'), { text, isError: false })
    assert.deepEqual(await act([{ tap: '540,380' }]), { text: text.replace('[OFF]', '[ON]'), isError: false })
  })

  await t.test('a password is in no result or progress', async () => {
    phone.reset({ page: 'signIn' })
    const told = []
    const result = await act([{ type: 'hunter2!', into: 'Password' }], { onprogress: (notice) => told.push(notice) })
    assert.deepEqual([result.isError, phone.state().fields], [false, { password: 'hunter2!' }])
    assert.doesNotMatch(JSON.stringify([result, told]), /hunter/)
  })

  await t.test('a failed step is an error, with the screen', async () => {
    phone.reset()
    const { text, isError } = await act([{ tap: 'Settings' }, { tap: 'Edit' }])
    assert.equal(isError, true)
    assert.match(text, /^# error: step 2 of 2 \(tap "Edit"\) was not done: several [^]*^540,1180 Delete account$/m)
  })

  await t.test('bad arguments are errors in our words, and nothing is sent', async () => {
    phone.reset()
    const refusals = [
      ['act', { steps: [{ press: 'back' }, { tap: 5 }] }, /step 2: tap must be a string; write it like/],
      ['act', { tap: 'Settings' }, /there are no steps/],
      ['act', { steps: 'tap Settings' }, /not JSON/],
      ['look', { find: 5 }, /find must be a string/],
    ]
    for (const [tool, input, cause] of refusals) {
      const { text, isError } = await call(tool, input)
      assert.equal(isError, true)
      assert.match(text, /^# error: nothing was done: /)
      assert.match(text, cause)
    }
    assert.deepEqual(phone.state().commands, [])
  })

  await t.test('steps may come as one step, or as JSON', async () => {
    phone.reset()
    await act({ tap: 'Settings' })
    await act('[{"press":"back"}]')
    assert.deepEqual(phone.state().events, ['tap Settings', 'press BACK'])
  })

  await t.test('a long wait reports progress, cancelling stops the rest, and the next result says so', async () => {
    phone.reset({ loadingCaptures: 1000 })
    const [told, cancel] = [[], new AbortController()]
    const onprogress = (notice) => told.push(notice) === 3 && cancel.abort()
    await assert.rejects(
      act([{ tap: 'Forecast' }, { wait: 'Rain' }, { press: 'home' }], { onprogress, signal: cancel.signal }),
    )
    assert.deepEqual(told, [
      { progress: 1, message: '1/3 tap "Forecast"' },
      { progress: 2, message: '2/3 wait for "Rain"' },
      { progress: 3, message: '2/3 wait for "Rain" (try 2)' },
    ])
    assert.match((await call('look')).text, /^# an earlier act was cancelled: step 2 of 3 .*\n# app: /)
    phone.set({ loadsLeft: 0 })
    assert.equal((await call('look')).text, '# app: com.example.garden\nForecast\nRain at noon')
    assert.deepEqual(phone.state().events, ['tap Forecast'])
  })

  await t.test('a screenshot is a PNG', async () => {
    const [{ type, mimeType, data }] = (await client.callTool({ name: 'screenshot' })).content
    assert.deepEqual(
      [type, mimeType, Buffer.from(data, 'base64').toString('latin1', 1, 4)],
      ['image', 'image/png', 'PNG'],
    )
  })

  for (const [how, leave] of Object.entries({
    'its input ends': (child) => child.stdin.end(),
    'it is told to stop': (child) => child.kill(),
  })) {
    await t.test(`when ${how}, it puts the keyboard back and exits, having printed only the protocol`, async () => {
      phone.reset({ page: 'form', inputMs: 200 })
      const child = spawn(process.execPath, server().args)
      const ended = Promise.all([readText(child.stdout), readText(child.stderr), once(child, 'close')])
      const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
      const clientInfo = { name: 'test', version: '1.0.0' }
      send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } })
      const steps = [{ type: '兰花', into: 'Name' }, { wait: 'never' }, { press: 'home' }]
      send({ id: 2, method: 'tools/call', params: { name: 'act', arguments: { steps } } })
      await until(() => phone.state().keyboard === ADB_KEYBOARD)
      leave(child)
      const [stdout, stderr, [status]] = await ended
      assert.deepEqual([JSON.parse(stdout).id, stderr, status], [1, '', 0])
      // Disabling ADB Keyboard is the last thing that the cancelled line changes.
      await until(() => !phone.state().enabledKeyboards.includes(ADB_KEYBOARD))
      assert.equal(phone.state().keyboard, USER_KEYBOARD)
      assert.ok(!phone.state().events.includes('press HOME'))
    })
  }

  await t.test('-s picks the phone, here for a client of the newest protocol', async (inner) => {
    const other = await gardenPhone({}, await attach())
    phone.reset()
    assert.match((await call('look')).text, new RegExp(`^# error: .*${other.serial}`))
    const newest = { versionNegotiation: { mode: { pin: '2026-07-28' } } }
    const chosen = await connect(inner, server('-s', other.serial, '--format', 'compact'), newest)
    const told = []
    const { text } = await chosen.call('act', { steps: [{ tap: 'Settings' }] }, { onprogress: (it) => told.push(it) })
    assert.match(text, /^540,380 \| sw \| Reminders \| \[OFF\]$/m)
    assert.deepEqual([phone.state().events, other.state().events, told.length], [[], ['tap Settings'], 1])
  })
})
