'use strict'
// look, and every step but type, on the stand-in phone.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { compactUiXml, openDevice, parseScreen } = require('../index.js')
const { fixture } = require('./support/files.js')
const { needsBash: skip, notesOf, openGarden, typingIn } = require('./support/garden.js')
const { phoneFiles } = require('./support/phone.js')

describe('look', { skip }, () => {
  test('gives the app, the list and the objects in one round trip', async () => {
    const phone = phoneFiles()
    const xml = fixture('settings')
    const screen = parseScreen(xml)
    for (const format of [undefined, 'compact']) {
      const text = `# app: ${screen.package}\n${compactUiXml(xml, { format: format ?? 'lean' })}`
      assert.deepEqual(await openDevice({ run: phone.run, format }).look(), { ok: true, text, done: 0, screen })
    }
    assert.deepEqual([phone.lines.length, phone.leftovers()], [2, []])
  })

  test('a diff starts from the last list, which a search is not', async () => {
    const { phone, device } = await openGarden({ page: 'settings' })
    assert.match((await device.look({ diff: true })).text, /^# app: /)
    assert.equal((await device.look({ diff: true })).text, '# unchanged')
    phone.set({ reminders: true })
    assert.equal(
      (await device.look({ find: 'remind' })).text,
      '# app: com.example.garden\n# 1 match\n540,380 Reminders [ON]',
    )
    assert.equal((await device.look({ diff: true })).text, '# changed\n+540,380 Reminders [ON]')
  })

  for (const sdk of [30, 34]) {
    test(`lists nothing under the keyboard, at level ${sdk}`, async () => {
      const { phone, device } = await openGarden({ sdk, ...typingIn('name', { name: 'Fern' }) })
      const { text } = await device.look()
      assert.deepEqual([/^- keyboard/m.test(text), /^\d+,\d+ Save/m.test(text), phone.lines.length], [true, false, 1])
      phone.set({ isKeyboardOpen: false })
      assert.match((await device.look()).text, /^540,2180 Save/m)
    })
  }

  test('before Android 11, the lower half goes behind an open keyboard', async () => {
    const { device, events } = await openGarden({ sdk: 28, ...typingIn('name', { name: 'Fern' }) })
    assert.match((await device.look()).text, /Quantity.*# behind.*Save/s)
    assert.deepEqual([(await device.act({ tap: 'Save' })).code, events()], ['UNREACHABLE', []])
  })

  for (const sdk of [28, 29, 34]) {
    test(`says that the screen is off or locked, at level ${sdk}`, async () => {
      const { device } = await openGarden({ sdk, isAwake: false, isLocked: true })
      assert.equal(notesOf(await device.look()), '# the screen is off; press wakeup\n# the phone is locked')
      assert.match(notesOf(await device.act({ press: 'wakeup' })), /(^|change\n)# the phone is locked$/)
    })
  }

  test("an unknown exit status comes with uiautomator's words", async () => {
    const { phone, device } = await openGarden()
    phone.failDumps('broken')
    const { ok, code, text } = await device.look()
    assert.deepEqual([ok, code, phone.lines.length], [false, 'DUMP_FAILED', 1])
    assert.match(text, /status 139: Segmentation fault/)
  })

  test("Termux's libraries do not reach the system's commands", async () => {
    const { phone, device } = await openGarden()
    await device.act({ press: 'back' })
    assert.match(phone.lines[0], /^unset LD_LIBRARY_PATH LD_PRELOAD; PATH=\/system\/bin:\$PATH; /)
  })
})

describe('targets', { skip }, () => {
  test('a first point takes one round trip, and a name two', async () => {
    const { phone, device, events } = await openGarden({ page: 'settings' })
    assert.match((await device.act({ tap: '540,380' })).text, /^540,380 Reminders \[ON\]$/m)
    assert.equal(phone.lines.length, 1)
    const { text, done } = await device.act({ tap: 'reminders' }, { diff: true })
    assert.equal(text, '# "reminders" was 540,380 Reminders [ON]\n# changed\n+540,380 Reminders [OFF]')
    assert.deepEqual([done, phone.lines.length, events()], [1, 3, ['tap Reminders', 'tap Reminders']])
  })

  const refusals = [
    ['settings', 'Delete', 'NO_MATCH', /if you meant one of these, give its point\n# {3}540,1180 Delete account$/],
    ['settings', 'Edit', 'AMBIGUOUS', /\n# {3}270,980 Edit.*\n# {3}810,980 Edit.*$/],
    ['settings', 'x\n1,1 Forged', 'NO_MATCH', /^# error: tap "x 1,1 Forged" was not done: [^\n]*$/],
    ['form', 'Save', 'UNREACHABLE', /\n# {3}540,2180 Save.* \[DISABLED\]$/],
  ]
  for (const [page, name, code, message] of refusals) {
    test(`${JSON.stringify(name)} sends nothing: ${code}`, async () => {
      const { device, events } = await openGarden({ page })
      const result = await device.act([{ tap: name }, { press: 'back' }])
      assert.deepEqual([result.ok, result.code, result.done, events()], [false, code, 0, []])
      assert.match(notesOf(await device.act({ tap: name })), message)
      assert.ok(result.screen.rows.length > 0)
    })
  }

  test('hide_keyboard closes an open keyboard, and never leaves the page', async () => {
    const { device, events } = await openGarden(typingIn('name', { name: 'Fern' }))
    const { text, done } = await device.act([{ press: 'hide_keyboard' }, { press: 'hide keyboard' }])
    assert.deepEqual([done, events().length], [2, 1])
    assert.match(text, /^540,2180 Save/m)
  })

  test('a later point goes only while the row that was shown is there', async () => {
    for (const hasLooked of [true, false]) {
      const { phone, device, events } = await openGarden({ page: 'settings' })
      if (hasLooked) await device.look()
      assert.equal((await device.act([{ tap: '540,380' }, { tap: '540,380' }])).done, 2)
      phone.reset({ page: 'settings' })
      const again = openDevice({ run: phone.run })
      if (hasLooked) await again.look()
      const result = await again.act([{ press: 'back' }, { tap: '540,1180' }, { press: 'home' }])
      assert.deepEqual([result.code, result.done, events()], ['SCREEN_CHANGED', 1, ['press BACK']])
      assert.match(notesOf(result), /^# error: step 2 of 3 \(tap 540,1180\) was not done: .*\n# {3}540,1180 Settings$/)
    }
  })

  test('a dialog that interrupts stops the steps after it', async () => {
    for (const second of [{ tap: '540,780' }, { tap: 'Reminders' }, { swipe: '540,780', to: '900,780' }]) {
      const { device, events } = await openGarden({ page: 'settings', touchesUntilDialog: 1 })
      const { done, text } = await device.act([{ tap: 'Reminders' }, second])
      assert.deepEqual([done, events()], [1, ['tap Reminders']])
      assert.match(text, /^\d+,\d+ Not now$/m)
    }
  })

  test("after a search, its matches' points are new and all others are the last list's", async () => {
    const { phone, device, events } = await openGarden()
    await device.look()
    phone.set({ history: ['home', 'settings'] })
    await device.look({ find: 'Reminders' })
    const { done } = await device.act([{ press: 'volume_up' }, { tap: '540,380' }, { tap: '540,1180' }])
    assert.deepEqual([done, events()], [2, ['press VOLUME_UP', 'tap Reminders']])
  })

  test('a tap that changes nothing says so', async () => {
    const { device } = await openGarden({ page: 'settings' })
    await device.look()
    assert.equal(
      notesOf(await device.act({ tap: '270,980' })),
      '# it was sent and may have worked, but the screen did not change',
    )
  })
})

describe('steps', { skip, concurrency: 2 }, () => {
  test('hold, swipe, press and open', async () => {
    const { phone, device, events } = await openGarden({ page: 'list' })
    const steps = [{ hold: 'Basil' }, { press: 'KEYCODE_HOME' }, { open: 'com.example.garden' }, { tap: 'Settings' }]
    assert.equal((await device.act(steps)).done, 4)
    assert.match((await device.act({ swipe: '540,780', to: '840,780' })).text, /Water: 80%/)
    assert.deepEqual(events(), ['hold Basil', 'press HOME', 'open Garden', 'tap Settings', 'drag Water'])
    assert.deepEqual(phone.leftovers(), [])
  })

  test('an app that is not there is a failure, though both commands exit 0', async () => {
    const { device } = await openGarden()
    assert.equal((await device.act({ open: 'com.example.missing' })).code, 'NO_APP')
    const { code, text } = await device.act({ open: 'com.example.removed' })
    assert.equal(code, 'COMMAND_FAILED')
    assert.match(text, /was not done: .*does not exist.*\n# app: /)
  })

  for (const sdk of [28, 30, 31, 34]) {
    test(`scroll moves most of a page with no fling, at level ${sdk}`, async () => {
      const { phone, device, events } = await openGarden({ sdk, page: 'list' })
      assert.equal((await device.act({ scroll: 'down' })).ok, true)
      assert.equal(phone.state().scroll, 1400)
      assert.equal((await device.act({ scroll: 'up', in: '#plants' })).ok, true)
      assert.deepEqual([phone.state().scroll, events()], [0, ['drag plants', 'drag plants']])
      assert.equal(
        phone.state().commands.some(([, command]) => command === 'motionevent'),
        sdk >= 31,
      )
    })
  }

  test('scroll until stops at the text, or at the end', async () => {
    const { phone, device, events } = await openGarden({ sdk: 30, page: 'list' })
    const progress = []
    const onProgress = ({ step, steps, message }) => progress.push(`${step}/${steps} ${message}`)
    await device.act([{ scroll: 'down', until: 'Aloe' }, { scroll: 'down', until: 'Holly' }, { tap: 'Holly' }], {
      onProgress,
    })
    assert.deepEqual(events(), ['drag plants', 'drag plants', 'tap Holly'])
    assert.deepEqual(progress, [
      '1/3 scroll down until "Aloe"',
      '2/3 scroll down until "Holly"',
      '2/3 scroll down until "Holly" (try 2)',
      '3/3 tap "Holly"',
    ])
    phone.reset({ sdk: 30, page: 'list', scroll: 5000 })
    const { code, done, text } = await device.act({ scroll: 'down', until: 'Zinnia' })
    assert.deepEqual([code, done], ['NOT_FOUND', 0])
    assert.match(text, /only partly done \(2 swipes were sent\): the list ended.*Tulip/s)
    assert.equal(notesOf(await device.act({ scroll: 'down' })), '# the list did not move, so it is at its end')
  })

  test('scroll sends nothing where nothing scrolls that way, and stops at a dialog', async () => {
    const { device, events } = await openGarden({ sdk: 30, page: 'list', touchesUntilDialog: 1 })
    assert.match(notesOf(await device.act({ scroll: 'right' })), /nothing there scrolls that way.*\n# {3}- scroll/)
    assert.equal((await device.act({ scroll: 'down', until: 'Tulip' })).code, 'SCREEN_CHANGED')
    assert.deepEqual([(await device.act({ scroll: 'down' })).code, events()], ['NOTHING_SCROLLS', ['drag plants']])
  })

  test('wait ends when the text comes or goes, or else with the screen', async () => {
    const { phone, device } = await openGarden()
    assert.match((await device.act([{ tap: 'Forecast' }, { wait: 'rain' }])).text, /Rain at noon/)
    phone.set({ loadsLeft: 2 })
    assert.match((await device.act({ wait: 'Loading', gone: true })).text, /Rain at noon/)
    const { code, text } = await device.act({ wait: 'Snow' }, { timeoutMs: 2000 })
    assert.equal(code, 'TIMEOUT')
    assert.match(text, /^# error: wait for "Snow" was not done: that text did not show in 2 s.*Rain at noon/s)
  })

  for (const sdk of [30, 34]) {
    test(`a vendor's refusal has its cure, at level ${sdk}`, async () => {
      const { device } = await openGarden({ sdk, refusesInput: true })
      const { code, done, text } = await device.act({ tap: '540,380' })
      assert.deepEqual([code, done], ['INPUT_REFUSED', 0])
      assert.match(text, /was not done: .*Security settings.*\n# app: /)
    })
  }
})

describe('bad steps and options send nothing', () => {
  const run = () => assert.fail('something was sent')
  const bad = [
    [
      { click: 'OK' },
      /^step 2: "click" is no step; use one of tap, hold, type, scroll, swipe, press, open, wait, like \{/,
    ],
    [{ tap: 'OK', press: 'back' }, /both tap and press; give each a step of its own/],
    [{ tap: [540, 360] }, /tap must be a string; write it like \{"tap":"540,360"\}/],
    [{ tap: ' ' }, /tap is empty/],
    [{ tap: 'OK', until: 'x' }, /tap takes no "until"/],
    ['back', /must be an object/],
    [{}, /it is empty/],
    [{ type: 'x'.repeat(10_001) }, /over the limit of 10,000 characters/],
    [{ type: 'hunter2\0' }, /^(?!.*hunter2).*control character/],
    [{ type: 'x', enter: 'yes' }, /enter must be true or false/],
    [{ scroll: 'sideways' }, /down, up, left or right/],
    [{ swipe: '1,2' }, /swipe needs to/],
    [{ swipe: '1,2', to: '-3,4' }, /to takes a point/],
    [{ press: 'bak' }, /"bak" is no key/],
    [{ press: 'back; reboot' }, /is no key/],
    [{ open: 'Settings' }, /not a package name; write it like/],
    [{ open: 'com.x; reboot' }, /not a package name/],
  ]
  for (const [step, message] of bad) {
    test(JSON.stringify(step).slice(0, 40), () =>
      assert.rejects(openDevice({ run }).act([{ press: 'back' }, step]), {
        name: 'RangeError',
        code: 'BAD_STEP',
        message,
      }),
    )
  }

  test('too few, too many, or half a character', async () => {
    const { act } = openDevice({ run })
    await assert.rejects(act([]), /no steps/)
    await assert.rejects(act(Array(21).fill({ press: 'back' })), /21 steps are too many/)
    await assert.rejects(act({ type: '\ud83c' }), /whole characters/)
    await assert.rejects(act(), TypeError)
  })

  test('options', async () => {
    for (const options of [{ run: 'sh' }, { serial: 1 }, { run, serial: 'x' }, { server: 9008 }])
      assert.throws(() => openDevice(options), TypeError)
    for (const options of [{ format: 'json' }, { server: 'phone:9008' }])
      assert.throws(() => openDevice(options), { code: 'BAD_OPTION' })
    await assert.rejects(openDevice({ run }).look({ timeoutMs: 0 }), { code: 'BAD_OPTION' })
    await assert.rejects(openDevice({ run }).screenshot(), { code: 'NO_SCREENSHOT' })
  })

  test("the table's examples are good steps, also with every other key null", () => {
    const { plan, verbs } = require('../lib/device/steps.js')
    const keys = verbs().flatMap((verb) => [verb, ...verb.options])
    const nulls = Object.fromEntries(keys.map(({ name, placeholder }) => [name, placeholder ? null : false]))
    for (const { example } of verbs())
      assert.equal(plan(JSON.stringify({ ...nulls, ...JSON.parse(example) })), plan(example))
  })
})
