'use strict'
// Capturing and typing through a stand-in for uiautomator2's server, on a port of its own.

const assert = require('node:assert/strict')
const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { describe, test } = require('node:test')
const { compactUiXml, dumpDevice, openDevice } = require('../index.js')
const { drive } = require('../lib/device/drive.js')
const { runTransport } = require('../lib/device/run.js')
const { cli, run } = require('./support/command.js')
const { needsBash: skip, notesOf, typingIn } = require('./support/garden.js')
const { gardenPhone, needsAdb, startAdb } = require('./support/phone.js')

// Every server that these tests can find is a stand-in: adb is private, and the loopback's port is given.
delete process.env.DSH_COMPACT_UI_SERVER

async function withServer(state) {
  const phone = await gardenPhone(state)
  const server = await phone.startServer()
  return { phone, server, device: openDevice({ run: phone.run, server }), events: () => phone.state().events }
}

const methodsOf = (phone) =>
  phone
    .state()
    .requests.map(([method]) => method)
    .filter((name) => !name.startsWith('dump'))

describe('with its URL', { skip, concurrency: true }, () => {
  test('the list is the one that uiautomator gives, whatever the order of the windows', async () => {
    const { phone, device } = await withServer({ ...typingIn('name', { name: 'Fern' }), emptyDumps: 2 })
    const { text } = await device.look()
    assert.deepEqual([phone.dumps(), phone.state().captures], [[], 2])
    assert.ok(phone.state().requests.every(([, [, depth]]) => depth > 50))
    await phone.stopServer()
    assert.equal(text, (await openDevice({ run: phone.run }).look()).text)
  })

  test("the moment before a tap's effect is not taken for its result", async () => {
    for (const hasLooked of [true, false]) {
      const { device } = await withServer({ lagMs: 700 })
      if (hasLooked) await device.look()
      assert.match((await device.act({ tap: '540,1180' })).text, /Reminders/)
    }
  })

  test('nor is a change that came by itself since an old list', async () => {
    const { phone, server } = await withServer({ page: 'settings', lagMs: 700 })
    const transport = runTransport(phone.run)
    const { shown } = await drive(transport, { server })
    phone.set({ water: 10 })
    const { text } = await drive(transport, { server, steps: '{"tap":"540,380"}', shown: { ...shown, atMs: -1e4 } })
    assert.match(text, /Reminders \[ON\]/)
  })

  test('a step that changes the screen takes two dumps, and one that does not says so', async () => {
    const { phone, device } = await withServer({ page: 'settings' })
    await device.look()
    await device.act({ tap: '540,380' })
    assert.equal(phone.state().captures, 4)
    assert.equal(
      notesOf(await device.act({ tap: '270,980' })),
      '# it was sent and may have worked, but the screen did not change',
    )
  })

  test('a screen that never settles is returned, and says so', async () => {
    const { device } = await withServer({ isTicking: true })
    const result = await device.look({ timeoutMs: 3000 })
    assert.deepEqual([result.ok, notesOf(result)], [true, '# the screen never settled, so it is still changing'])
  })

  test('it types any text, and only an append needs the clipboard', async () => {
    const { phone, device } = await withServer(typingIn('notes', { notes: 'old' }))
    assert.deepEqual([notesOf(await device.act({ type: '蕨\n🌿' })), methodsOf(phone)], ['', ['setText']])
    assert.match(
      notesOf(await device.act({ type: 'é', append: true })),
      /^# the text went through the phone's clipboard[^\n]*$/,
    )
    assert.equal(phone.state().fields.notes, '蕨\n🌿é')
  })

  test('a password never goes to it', async () => {
    const { phone, device } = await withServer({ page: 'signIn', focus: 'password', isKeyboardOpen: true })
    for (const password of ['hunter2', 'pässword']) {
      assert.equal((await device.act({ type: password })).ok, true)
      assert.deepEqual([phone.state().fields.password, methodsOf(phone)], [password, []])
    }
  })

  test('typing that it refuses goes another way, but not typing whose reply is lost', async () => {
    const { phone, device, events } = await withServer({ ...typingIn('name'), missingMethods: ['setText'] })
    assert.deepEqual([(await device.act({ type: '蕨' })).ok, events()], [true, ['type 蕨']])
    phone.reset({ ...typingIn('name'), serverFault: 'setText' })
    assert.deepEqual([(await device.act({ type: '蕨' })).code, events()], ['MAYBE_DONE', ['type 蕨']])
  })

  test('when it goes away after an action, uiautomator takes over and the action is not resent', async () => {
    const { phone, server, events } = await withServer({ page: 'settings' })
    const runLine = async (line) => {
      if (line.includes('input tap')) await phone.stopServer()
      return phone.run(line)
    }
    const result = await openDevice({ run: runLine, server }).act([{ tap: 'Reminders' }, { press: 'back' }])
    assert.deepEqual([result.ok, events()], [true, ['tap Reminders', 'press BACK']])
    assert.match(notesOf(result), /# uiautomator2's server failed \(.*ECONNREFUSED/)
  })

  test('one that is stuck, or is something else, is left for uiautomator', async (t) => {
    const answers = [() => {}, (response) => response.end('<html>'), (response) => response.end('{"result":"pong"}')]
    for (const answer of answers) {
      const other = http.createServer((request, response) => answer(response)).listen(0, '127.0.0.1')
      t.after(() => other.close().closeAllConnections())
      await once(other, 'listening')
      const server = `http://127.0.0.1:${other.address().port}`
      const { ok, text } = await openDevice({ run: (await gardenPhone()).run, server }).look({ timeoutMs: 4000 })
      assert.equal(ok, true)
      assert.match(text, /^# uiautomator2's server failed.*New plant/s)
    }
  })

  test('one that has lost the screen, and still kills dumps, is named', async () => {
    const { device } = await withServer({ serverFault: 'dead' })
    const { code, text } = await device.look()
    assert.equal(code, 'KILLED')
    assert.match(
      text,
      /at a risk \(see docs\/server\.md\)\n# uiautomator2's server failed \(android\.os\.DeadObjectException\); restart it/,
    )
  })

  test("a killed dump leads to it on DSH's loopback, but never by guess with another run", async () => {
    const { phone, server } = await withServer()
    const serverPort = Number(new URL(server).port)
    const onRetry = (cause) => assert.fail(cause.code)
    assert.equal((await drive(runTransport(phone.run, { serverPort }), { onRetry })).cancelled.reason.message, 'KILLED')
    assert.deepEqual(phone.state().requests, [])
    assert.match((await drive(runTransport(phone.run, { serverPort, isOnPhone: true }), {})).text, /New plant/)
  })
})

test('over adb', { skip: needsAdb }, async (t) => {
  const phone = await gardenPhone({}, await (await startAdb(t))())
  const doctor = (args = [], options = {}) => /^server: (.*)/m.exec(cli(['doctor', ...args], options).stdout)[1]
  const services = () => fs.readFileSync(path.join(phone.root, 'services.log'), 'utf8')

  await t.test('it is not looked for while dumps work', async () => {
    assert.equal((await openDevice().look()).ok, true)
    assert.doesNotMatch(services(), /^tcp:/m)
    assert.match(doctor(), /^none in use/)
  })

  const server = await phone.startServer()

  await t.test('a killed dump leads to it, once, and no forward is left', async () => {
    phone.reset()
    assert.match((await openDevice().act({ tap: 'Settings' })).text, /Reminders/)
    assert.match(compactUiXml(await dumpDevice()), /Reminders/)
    assert.deepEqual([phone.dumps().length, run('adb', ['forward', '--list']).stdout.trim()], [1, ''])
  })

  await t.test('the flags, the variable and doctor', () => {
    phone.reset()
    assert.match(cli(['--device', '--server', server]).stdout, /New plant/)
    assert.match(cli(['look'], { env: { DSH_COMPACT_UI_SERVER: server } }).stdout, /New plant/)
    assert.deepEqual(phone.dumps(), [])
    assert.match(doctor(), /^found through adb, and in use; .*no password/)
    assert.match(doctor(['--server', server]), /^http:.* is in use/)

    phone.reset()
    const off = { env: { DSH_COMPACT_UI_SERVER: 'off' } }
    assert.equal(cli(['look', '--no-server', '--timeout', '400'], { env: { DSH_COMPACT_UI_SERVER: server } }).status, 1)
    assert.equal(cli(['--device', '--timeout', '400'], off).status, 1)
    assert.deepEqual([doctor([], off), phone.state().requests], ['off', []])
  })

  await t.test('when it stops, dumps work again', async () => {
    await phone.stopServer()
    assert.match((await openDevice().look()).text, /^# uiautomator2's server failed.*New plant/s)
    assert.match((await openDevice().look()).text, /^# app: /)
    assert.match(doctor(['--server', server]), /is not in use: .*ECONNREFUSED/)
  })
})
