'use strict'
// Capture, through the real adb and a stand-in phone on 127.0.0.1.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { band, button, label, screen } = require('../fixtures/build.js')
const { compactUiXml, dumpDevice, openDevice } = require('../index.js')
const { cli, cliOnTerminal, needsTerminal, run } = require('./support/command.js')
const { ROOT, fixture, scratch } = require('./support/files.js')
const { needsAdb: skip, startAdb, until } = require('./support/phone.js')

const settings = fixture('settings').trim()
const shopping = fixture('shopping').trim()
const listed = (xml, options) => `${compactUiXml(xml, options)}\n`

test('without adb, the message says how to get it', () => {
  const { status, stdout, stderr } = cli(['--device'], { env: { PATH: scratch() } })
  assert.deepEqual([status, stdout], [1, ''])
  assert.match(stderr, /^dsh-android-compact-ui: adb was not found on PATH.*android-tools.*\n$/)
})

test('one device', { skip }, async (t) => {
  const phone = await (await startAdb(t))()

  await t.test('a dump takes one round trip and a name of its own, and leaves nothing', async () => {
    phone.show(shopping, 'miui')
    assert.deepEqual([await dumpDevice(), await dumpDevice({ windows: true })], [shopping, shopping])
    const [first, second] = phone.dumps().map((line) => line.split(' '))
    assert.deepEqual([first.length, second[1], phone.roundTrips(), phone.leftovers()], [2, '--windows', 2, []])
    assert.notEqual(first.at(-1), second.at(-1))
  })

  await t.test('the CLI prints the list', () => {
    phone.show(settings)
    assert.deepEqual(cli(['--device', '--windows', '--timeout', '20s', '-q']), {
      status: 0,
      stdout: listed(settings),
      stderr: '',
    })
  })

  await t.test("the marks of the reply, or an error's words, on the screen are only text", async () => {
    const xml = screen(
      label('@end', band(0)),
      label('@rc=1', band(1)),
      label('ERROR: could not get idle state.', band(2)),
    )
    phone.show(xml)
    assert.equal(await dumpDevice(), xml)
  })

  await t.test('temporary failures are retried', async () => {
    phone.show(settings, 'nullroot', 'killed')
    const causes = []
    assert.equal(await dumpDevice({ onRetry: (cause) => causes.push(cause.code) }), settings)
    assert.deepEqual(causes, ['NULL_ROOT', 'KILLED'])
  })

  await t.test('three times at most, and never with an old screen', async () => {
    phone.show(settings, 'idle', 'idle', 'idle')
    await assert.rejects(dumpDevice(), {
      code: 'NOT_IDLE',
      message: /pause the video, turn animations off, or take a screenshot.*docs\/server\.md/,
    })
    assert.equal(phone.dumps().length, 3)
  })

  await t.test('success without a file is a failure', async () => {
    phone.show(settings, 'unwritable')
    await assert.rejects(dumpDevice(), { code: 'NOT_WRITTEN' })
  })

  await t.test('dumps take turns, however the device is named', async () => {
    phone.show(settings, 'slow', 'slow', 'slow')
    await Promise.all([dumpDevice(), dumpDevice({ serial: phone.serial }), dumpDevice()])
    assert.equal(phone.dumps().length, 3)
  })

  await t.test('a terminal user sees the wait and each retry', { skip: needsTerminal }, () => {
    phone.show(settings, 'nullroot')
    assert.match(
      cliOnTerminal(['--device']).stdout,
      /^Waiting for the device.*\r\nRetrying: .*no active window.*\r\n# 52 nodes/,
    )
  })

  await t.test('bytes that are not UTF-8 are said, and the rows still come', async () => {
    phone.show(Buffer.from(screen(button('Café', band(0))), 'latin1'))
    const { status, stdout } = cli(['--device'])
    assert.equal(status, 1)
    for (const text of [stdout, (await openDevice().look()).text])
      assert.match(text, /^540,300 .*Caf.*\n# incomplete: .*UTF-8/m)
  })

  await t.test("every adb command in the READMEs and the help gives the screen's list", () => {
    const texts = [
      ...['README.md', 'README.zh-CN.md'].map((name) => fs.readFileSync(path.join(ROOT, name), 'utf8')),
      cli(['--help']).stdout,
    ]
    const commands = new Set(
      texts.flatMap((text) =>
        text.match(/(?<=^ *)(adb .*\| dsh-android-compact-ui|dsh-android-compact-ui --device(?! {2})).*/gm),
      ),
    )
    assert.ok(commands.size >= 3)
    for (const command of commands) {
      phone.show(settings)
      const { status, stdout } = run(
        'sh',
        ['-c', command.replace('dsh-android-compact-ui', '"$0" bin/cli.js'), process.execPath],
        { cwd: ROOT },
      )
      assert.equal(status, 0, command)
      assert.match(stdout, /^540,360 .*Wi-Fi; HomeNet/m)
    }
  })

  await t.test('a hang ends at the timeout or the signal, and still leaves nothing', async () => {
    phone.show(settings, 'hang', 'hang')
    const cancel = new AbortController()
    const cancelled = dumpDevice({ signal: cancel.signal })
    await until(() => phone.dumps().length === 1)
    cancel.abort(new Error('enough'))
    await assert.rejects(cancelled, { message: 'enough' })
    await assert.rejects(dumpDevice({ timeoutMs: 500 }), { code: 'TIMEOUT', message: /timed out after 500 ms/ })
    await until(() => !run('ps', ['-eo', 'args']).stdout.includes(`${phone.root}/data`))
    assert.deepEqual(phone.leftovers(), [])
  })

  await t.test('a device lost part of the way gives no part of a screen', async () => {
    phone.show(shopping)
    phone.put('drop', '')
    await assert.rejects(dumpDevice(), { code: 'DEVICE_LOST' })
  })
})

test('choosing a device', { skip }, async (t) => {
  const connect = await startAdb(t)
  await assert.rejects(dumpDevice(), { code: 'NO_DEVICE', message: /no device is connected/ })

  const [modern, old] = [await connect(), await connect('--legacy')]
  old.show(shopping)
  await assert.rejects(
    dumpDevice(),
    (error) =>
      error.code === 'SEVERAL_DEVICES' &&
      [modern, old].every(({ serial }) => error.message.includes(`${serial} (device)`)),
  )
  await assert.rejects(dumpDevice({ serial: 'nope; ls' }), {
    code: 'NO_DEVICE',
    message: /device 'nope; ls' not found/,
  })
  const env = { ANDROID_SERIAL: old.serial }
  assert.equal(cli(['--device'], { env }).stdout, listed(shopping))
  assert.equal(cli(['--device', '-s', modern.serial], { env }).stdout, listed(settings))

  for (const state of ['unauthorized', 'offline']) {
    const { serial } = await connect('--state', state)
    await assert.rejects(dumpDevice({ serial }), {
      code: state.toUpperCase(),
      message: new RegExp(`the device is ${state}`),
    })
  }
})
