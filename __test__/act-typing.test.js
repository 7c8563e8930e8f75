'use strict'
// The type step, on the stand-in phone.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { openDevice } = require('../index.js')
const { ADB_KEYBOARD, USER_KEYBOARD } = require('./phone/app.js')
const { run } = require('./support/command.js')
const { needsBash: skip, notesOf, openGarden, typingIn } = require('./support/garden.js')
const { seeded } = require('./support/random.js')

const WITHOUT_ADB_KEYBOARD = { installedKeyboards: [USER_KEYBOARD] }

function inTermux(t, phone) {
  const { PATH } = process.env
  Object.assign(process.env, phone.termuxEnv)
  t.after(() => Object.assign(process.env, { PATH }))
}

describe('typing', { skip }, () => {
  for (const sdk of [28, 31, 34]) {
    test(`replaces, appends and clears, at level ${sdk}`, async () => {
      const { phone, device } = await openGarden({ sdk, page: 'form', fields: { name: 'Old fern' } })
      const steps = [
        [{ type: "Ann's 100%sage", into: '#name' }, "Ann's 100%sage"],
        [{ type: 'x', into: '#notes' }, "Ann's 100%sage"],
        [{ type: ' no. 2', into: '#name', append: true }, "Ann's 100%sage no. 2"],
        [{ type: '' }, ''],
        [{ type: 'Ivy', append: true }, 'Ivy'],
      ]
      for (const [step, value] of steps) {
        const { ok, text } = await device.act(step)
        assert.deepEqual([ok, phone.state().fields.name], [true, value], text)
      }
    })
  }

  test('into a point that was shown takes two round trips', async () => {
    const { phone, device, events } = await openGarden({ page: 'form' })
    await device.look()
    await device.act({ type: 'Fern', into: '540,380' })
    assert.deepEqual([phone.lines.length, events()], [3, ['tap name', 'type Fern']])
  })

  test('a search box may open the page that has the field', async () => {
    const { device, events } = await openGarden()
    assert.match(notesOf(await device.act({ type: 'ros', into: 'Search' })), /not a text field.*\n# {3}540,380 Search$/)
    assert.match((await device.act({ type: 'ros', into: '540,380', enter: true })).text, /^540,380 Rose$/m)
    assert.deepEqual(events(), ['tap Search', 'type ros', 'press ENTER'])
  })

  test('nothing is typed without the focus, or with it in another field', async () => {
    const { phone, device, events } = await openGarden({ page: 'form' })
    const { code, text } = await device.act({ type: 'Fern' })
    assert.deepEqual([code, events()], ['NO_FOCUS', []])
    assert.match(text, /give one of these as into\n# {3}540,380 edit Name/)
    // A disabled field, and the page's title.
    for (const into of ['540,980', '540,190']) {
      phone.reset(typingIn('name'))
      const result = await device.act({ type: 'Fern', into })
      assert.deepEqual([result.code, phone.state().fields], ['NO_FOCUS', {}])
      assert.match(result.text, /only partly done \(it was tapped\): the focus is in another field/)
    }
  })

  test('a field that the keyboard is taken to cover still gets its text, and the next target is explained', async () => {
    const { phone, device } = await openGarden({ sdk: 28, page: 'low' })
    const { done, text } = await device.act([
      { type: 'Fern', into: '#name' },
      { type: 's', append: true },
      { tap: 'Send' },
    ])
    assert.deepEqual([done, phone.state().fields.name], [2, 'Ferns'])
    assert.match(text, /^# the keyboard is open, and may cover it; press hide_keyboard$/m)
  })

  test('a field that will not be cleared is a failure, unless its text may be its hint', async () => {
    for (const [sdk, outcome] of [
      [34, /^# error: .*the field holds "Fern"/],
      [33, /^# the field still shows "Fern", which may be its hint$/],
    ]) {
      const { phone } = await openGarden({ sdk, ...typingIn('name', { name: 'Fern' }) })
      const ignoringKeys = (line) => phone.run(`input() { :; }; ${line}`)
      assert.match(notesOf(await openDevice({ run: ignoringKeys }).act({ type: '' })), outcome)
    }
  })

  test('a difference is reported, and no enter follows it', async () => {
    const { device, events } = await openGarden(typingIn('quantity'))
    const { code, done, text } = await device.act([{ type: '12 pots', enter: true }, { press: 'back' }])
    assert.deepEqual([code, done, events()], ['TEXT_DIFFERS', 0, ['type 12 pots']])
    assert.match(text, /only partly done \(the text was sent\): the field holds "12"/)
  })

  test('Unicode, line breaks and tabs go through ADB Keyboard, and the keyboards are left as they were', async () => {
    const { phone, device, events } = await openGarden({
      ...typingIn('notes', { notes: 'a\nb' }),
      isKeyboardOpen: false,
    })
    const text = '每周浇水\n\ttwice 🌿'
    assert.equal((await device.act({ type: text, append: true })).ok, true)
    const { fields, keyboard, enabledKeyboards } = phone.state()
    assert.deepEqual([fields.notes, keyboard, enabledKeyboards], [`a\nb${text}`, USER_KEYBOARD, [USER_KEYBOARD]])
    assert.deepEqual(events(), ['tap notes', `type ${text}`])
  })

  test('if the keyboard cannot be switched, or there is none, the old text stays', async () => {
    const cases = [
      [{ refusesKeyboardSwitch: true }, /Disable permission monitoring.*WRITE_SECURE_SETTINGS/],
      [WITHOUT_ADB_KEYBOARD, /install ADB Keyboard/],
    ]
    for (const [state, message] of cases) {
      const { phone, device } = await openGarden({ ...typingIn('name', { name: 'Fern' }), ...state })
      const result = await device.act({ type: '蕨' })
      assert.deepEqual([result.code, phone.state().fields], ['CANNOT_TYPE', { name: 'Fern' }])
      assert.match(notesOf(result), /^# error: type was not done: [^\n]*$/)
      assert.match(result.text, message)
    }
  })

  const hasBootId = process.platform === 'linux'
  test("Termux's clipboard serves only its own phone, and the result says so", { skip: !hasBootId }, async (t) => {
    const { phone, device } = await openGarden({ ...typingIn('name', { name: 'Fern' }), ...WITHOUT_ADB_KEYBOARD })
    inTermux(t, phone)
    const onOtherPhone = (line) =>
      phone.run(line.replace('/proc/sys/kernel/random/boot_id', '/proc/sys/kernel/random/uuid'))
    assert.equal((await openDevice({ run: onOtherPhone }).act({ type: '蕨' })).code, 'CANNOT_TYPE')
    assert.equal(phone.state().clipboard, 'what the user copied')
    assert.match(notesOf(await device.act({ type: '蕨' })), /^# the text went through the phone's clipboard/)
    assert.equal(phone.state().fields.name, '蕨')
  })

  test("a shell that is Termux's own has its clipboard too", { skip: !hasBootId }, async () => {
    const { phone, device } = await openGarden({ ...typingIn('notes'), ...WITHOUT_ADB_KEYBOARD })
    phone.env.PATH += `:${phone.termuxEnv.PATH}`
    assert.match(notesOf(await device.act({ type: "-蕨's\n" })), /^# the text went through the phone's clipboard.*$/)
    assert.equal(phone.state().fields.notes, "-蕨's\n")
  })

  test('the longest text arrives whole, in lines that any adb carries', async () => {
    const direct = { keyboard: ADB_KEYBOARD }
    for (const [text, state] of [
      ["'".repeat(2000).padEnd(10_000, 'a b'), { sdk: 30 }],
      ['蕨'.repeat(2000), direct],
    ]) {
      const { phone, device } = await openGarden({ ...typingIn('notes', { notes: 'x'.repeat(500) }), ...state })
      assert.equal((await device.act({ type: text })).ok, true)
      assert.equal(phone.state().fields.notes, text)
      assert.ok(Math.max(...phone.lines.map((line) => line.length)) < 4000)
    }
  })
})

describe('a password', { skip }, () => {
  const signingIn = {
    page: 'signIn',
    focus: 'password',
    isKeyboardOpen: true,
    fields: { email: 'ann', password: 'old' },
  }

  test('is in no result or progress, nor in the part of a line that the bridge logs', async () => {
    const { phone, device } = await openGarden({ ...signingIn, sdk: 30 })
    const progress = []
    const result = await device.act({ type: 'hunter2', enter: true }, { onProgress: (it) => progress.push(it) })
    assert.match(result.text, /Welcome, ann/)
    assert.equal(phone.state().fields.password, 'hunter2')
    assert.doesNotMatch(JSON.stringify([result, progress, phone.lines.map((line) => line.slice(0, 120))]), /hunter/)
  })

  test('is in no error that quotes the line or the command', async () => {
    const { phone } = await openGarden(signingIn)
    const quoters = [
      (line) => Promise.reject(new Error(`Command failed: ${line.slice(200)}`)),
      (line) => phone.run(`input() { echo "Error: bad argument $*"; }; ${line}`),
    ]
    for (const quote of quoters) {
      const runLine = (line) => (line.includes('hunter2') ? quote(line) : phone.run(line))
      const result = await openDevice({ run: runLine }).act({ type: 'hunter2' })
      assert.match(result.text, /withheld/)
      assert.doesNotMatch(JSON.stringify(result), /hunter/)
    }
  })

  test('never goes through a clipboard', async (t) => {
    const { phone, device } = await openGarden({ ...signingIn, ...WITHOUT_ADB_KEYBOARD })
    inTermux(t, phone)
    assert.equal((await device.act({ type: 'pässword' })).code, 'CANNOT_TYPE')
    assert.deepEqual([phone.state().clipboard, phone.state().fields.password], ['what the user copied', 'old'])
  })
})

const hasMksh = !skip && run('sh', ['-c', 'command -v mksh']).status === 0
if (!hasMksh && process.env.REQUIRE_ADB) throw new Error("REQUIRE_ADB is set, but mksh, Android's shell, is missing")

for (const shell of ['sh', 'mksh']) {
  test(`no text or target becomes syntax in ${shell}`, { skip: skip || (shell === 'mksh' && !hasMksh) }, async () => {
    const PIECES = [
      ...'\'"\\`$;&|<>(){}[]*?!#~%s -=',
      '$(input tap 1 1)',
      '`input tap 1 1`',
      "'; input tap 1 1; '",
      '$id',
      '%s',
      '\\c',
    ]
    const random = seeded(12)
    const { phone, device, events } = await openGarden()
    phone.shell = shell
    const everyCharacter = String.fromCharCode(...Array.from({ length: 95 }, (_, nth) => 32 + nth))
    for (let round = 0; round < 16; round++) {
      const pieces = round % 4 === 3 ? [...PIECES, '\n', '\t', '蕨', 'é', '🌿'] : PIECES
      const text = round === 0 ? everyCharacter : Array.from({ length: 24 }, () => random.pick(pieces)).join('')
      phone.reset({ ...typingIn('notes'), keyboard: ADB_KEYBOARD })
      const { done, code } = await device.act([{ type: text }, { tap: `no ${text}` }])
      assert.deepEqual([done, code, phone.state().fields.notes], [1, 'NO_MATCH', text])
      assert.deepEqual(
        events().filter((event) => !event.startsWith('type ')),
        [],
      )
      assert.deepEqual(
        phone.lines.filter((line) => /[^ -~]/.test(line)),
        [],
      )
    }
    phone.reset({ page: 'list' })
    assert.equal((await device.act([{ scroll: 'down' }, { open: 'com.example.garden' }])).done, 2)
  })
}
