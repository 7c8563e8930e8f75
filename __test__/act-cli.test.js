'use strict'
// The verbs of the command, and the rest of a device, through the real adb and the stand-in phone.

const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { compactUiXml, dumpDevice, openDevice } = require('../index.js')
const { USER_KEYBOARD } = require('./phone/app.js')
const { PNG } = require('./phone/commands.js')
const { cli, cliOnTerminal, needsTerminal, node, run, startCli } = require('./support/command.js')
const { ROOT, fixture, scratch, scratchFile, write } = require('./support/files.js')
const { typingIn } = require('./support/garden.js')
const { gardenPhone, needsAdb: skip, startAdb, until } = require('./support/phone.js')

test('bad usage exits 2, says how to write it, and is JSON when asked', () => {
  const cases = [
    [['tap'], 'BAD_OPTION', /tap takes one TARGET/],
    [['type', 'two', 'words'], 'BAD_OPTION', /put it in quotes/],
    [['tap', 'OK', '--enter'], 'BAD_OPTION', /--enter/],
    [['tap', 'OK', '--server', 'http://x', '--no-server'], 'BAD_OPTION', /cannot be combined/],
    [['press', 'bak'], 'BAD_STEP', /"bak" is no key/],
    [['act', '[{tap:1}]'], 'BAD_STEP', /not JSON.*write them like/],
    [['--xml'], 'BAD_OPTION', /--xml needs --device/],
  ]
  for (const [args, code, message] of cases) {
    const { status, stdout, stderr } = cli([...args, '--format', 'json'], { env: { PATH: scratch() } })
    assert.deepEqual([status, JSON.parse(stdout).ok, JSON.parse(stdout).code], [2, false, code])
    assert.match(stderr, message)
  }
})

test('with --format json, any other failure is JSON with its code', () => {
  const cases = [
    [['--device'], 'NO_ADB'],
    [['press', 'back'], 'NO_ADB'],
    [['missing.xml'], 'ENOENT'],
    [[scratchFile('Killed')], 'KILLED'],
  ]
  for (const [args, code] of cases) {
    const { status, stdout } = cli([...args, '--format=json'], { env: { PATH: scratch() } })
    assert.deepEqual([status, JSON.parse(stdout).ok, JSON.parse(stdout).code], [1, false, code])
  }
  assert.equal(JSON.parse(cli(['doctor', '--format', 'json']).stdout)['self-test'], 'ok')
})

test('a file whose name is a bare word is still read', () => {
  const cwd = path.dirname(write(path.join(scratch(), 'dump'), fixture('dialog')))
  assert.equal(cli(['-q', 'dump'], { cwd }).stdout, `${compactUiXml(fixture('dialog'))}\n`)
})

test('over adb', { skip }, async (t) => {
  const phone = await gardenPhone({}, await (await startAdb(t))())
  const events = () => phone.state().events

  await t.test('there is a verb for each step', () => {
    const commands = [
      [['-s', phone.serial, 'tap', 'New plant'], /^# "New plant" was 540,580 New plant\n# app: /],
      [['type', '--into', '#name', '--', "-it's 蕨"], /edit .*-it's 蕨/],
      [['press', 'home', '--format', 'compact'], /^# app: com.example.launcher\n# 2 nodes/],
      [['open', 'com.example.garden'], /Forecast/],
      [['act', '[{"tap":"Settings"},{"wait":"Water"}]'], /Water: 50%/],
      [['swipe', '540,780', '240,780'], /Water: 20%/],
      [['wait', 'Water: 50%', '--gone'], /Water: 20%/],
      [['look', '--find', 'water: 2'], /^# 1 match\n/m],
    ]
    for (const [args, output] of commands) {
      const { status, stdout, stderr } = cli(args)
      assert.deepEqual([status, stderr], [0, ''], stdout)
      assert.match(stdout, output)
    }
    assert.deepEqual(phone.leftovers(), [])
  })

  await t.test('a failed step exits 1, with the screen, as text or as JSON', () => {
    phone.reset({ page: 'settings' })
    const { status, stdout, stderr } = cli(['tap', 'Edit'])
    assert.equal(status, 1)
    assert.match(stdout, /^# error: tap "Edit" was not done: several.*^540,380 Reminders/ms)
    assert.match(stderr, /^dsh-android-compact-ui: tap "Edit" was not done: [^\n]*\n$/)
    const asJson = cli(['act', '--format', 'json'], { input: '[{"hold":"Reminders"},{"tap":"Edit"}]' })
    const { ok, done, code, screen } = JSON.parse(asJson.stdout)
    assert.deepEqual([asJson.status, ok, done, code, screen.package], [1, false, 1, 'AMBIGUOUS', 'com.example.garden'])
  })

  await t.test('a terminal user sees a scroll go on', { skip: needsTerminal }, () => {
    phone.reset({ page: 'list', sdk: 30 })
    assert.match(
      cliOnTerminal(['scroll', 'down', '--until', 'Holly']).stdout,
      /^scroll down until "Holly"\.\.\.\r\nscroll down until "Holly" \(try 2\)\.\.\.\r\n# app: /,
    )
  })

  await t.test("an interruption puts the user's keyboard back, and says what may have been done", async () => {
    phone.reset(typingIn('name'))
    const { child, ended } = startCli(['type', '蕨'])
    await until(() => phone.state().keyboard !== USER_KEYBOARD)
    child.kill('SIGINT')
    const { status, stderr } = await ended
    assert.deepEqual([status, phone.state().keyboard], [130, USER_KEYBOARD])
    assert.match(stderr, /type (may have been|was) done/)
    await until(() => !run('ps', ['-eo', 'args']).stdout.includes(`${phone.root}/data`))
  })

  await t.test('--device and dumpDevice know the keyboard, and a saved dump keeps it', async () => {
    for (const sdk of [28, 34]) {
      phone.reset({ sdk, ...typingIn('name', { name: 'Fern' }) })
      const listed = cli(['--device', '-q']).stdout
      assert.match(listed, sdk < 30 ? /^# behind/m : /^- \| keyboard/m)
      assert.doesNotMatch(listed.split('# behind')[0], /^\d+,\d+ .*Save/m)
      assert.equal(`${compactUiXml(await dumpDevice())}\n`, listed)
      const saved = scratchFile(cli(['--device', '--xml']).stdout)
      assert.equal(cli(['--device', '--diff', saved, '-q']).stdout, '# unchanged\n')
    }
  })

  await t.test('a screenshot is the bytes of a PNG', async () => {
    assert.deepEqual(await openDevice({ serial: phone.serial }).screenshot(), PNG)
    await assert.rejects(openDevice({ serial: 'other' }).screenshot(), { code: 'NO_DEVICE' })
  })

  await t.test('an action for a device that is not there was not done', async () => {
    const { code, text } = await openDevice({ serial: 'other' }).act({ tap: '1,1' })
    assert.equal(code, 'NO_DEVICE')
    assert.match(text, /^# error: tap 1,1 was not done/)
  })

  await t.test('the example acts, and never on a part of a name', () => {
    phone.reset({ page: 'settings' })
    const { status, stdout } = node([path.join(ROOT, 'examples', 'agent-loop.js'), 'reminders', 'Delete', 'Edit'])
    assert.deepEqual([status, events()], [1, ['tap Reminders']])
    assert.match(stdout, /^> \{"tap":"reminders"\}\n.*\n# changed\n\+540,380 Reminders \[ON\]$/m)
  })

  await t.test('a connection that drops after an action still says that it was done', async () => {
    phone.reset({ page: 'list' })
    phone.put('drop', '')
    const { ok, done, text } = await openDevice().act({ press: 'menu' })
    assert.deepEqual([ok, done, events()], [false, 1, ['press MENU']])
    assert.match(text, /^# error: press menu was done, but the screen after it could not be read/)
  })
})
