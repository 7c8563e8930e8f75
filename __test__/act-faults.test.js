'use strict'
// Round trips that are lost, time out or are cancelled: no action goes twice, and the result tells the truth.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, mock, test } = require('node:test')
const { openDevice } = require('../index.js')
const { USER_KEYBOARD } = require('./phone/app.js')
const { needsBash: skip, openGarden, typingIn } = require('./support/garden.js')
const { gardenPhone, until } = require('./support/phone.js')

const never = () => new Promise(() => {})
/** The stand-in keyboard needs no time to start. */
const withoutPauses = (phone) => (line) => phone.run(`sleep() { :; }; ${line}`)

describe('each round trip of a call fails in turn', { skip, concurrency: true }, () => {
  const STEPS = [{ tap: 'New plant' }, { type: '蕨', into: 'Name' }, { press: 'back' }, { tap: 'Save' }]
  const EVENTS = ['tap New plant', 'tap name', 'type 蕨', 'press BACK', 'tap Save']
  /** How many events there are when so many steps are done. */
  const EVENTS_BY_STEP = [0, 1, 3, 4, 5]
  const ROUND_TRIPS = 7

  // A call's time runs out when the test says so, by firing the timer that has its limit.
  const timers = mock.method(globalThis, 'setTimeout')
  let uniqueTimeoutMs = 600_000

  /** Each takes the line, a way to run it, and ways to end the call. */
  const FAULTS = {
    'the line is lost': () => ({ stdout: '', stderr: 'connection reset', code: -1 }),
    'the reply is lost': (line, run) => run(line).then(() => Promise.reject(new Error('socket hang up'))),
    'half the reply is lost': (line, run) =>
      run(line).then(({ stdout }) => ({ stdout: stdout.slice(0, stdout.length >> 1) })),
    'the shell is killed before it cleans up': (line, run) =>
      run(line.replace("trap ''", "kill -9 $$$$; trap ''")).then(() => ({})),
    'it times out': (line, run, { expire }) => run(line).then(expire).then(never),
    'it is cancelled': (line, run, { cancel }) => run(line).then(cancel).then(never),
  }

  test('none does', async () => {
    const phone = await gardenPhone()
    const { ok } = await openDevice({ run: withoutPauses(phone) }).act(STEPS)
    assert.deepEqual([ok, phone.state().events, phone.lines.length], [true, EVENTS, ROUND_TRIPS])
  })

  for (const [name, fault] of Object.entries(FAULTS)) {
    test(name, async () => {
      const phone = await gardenPhone()
      const run = withoutPauses(phone)
      for (let failing = 1; failing <= ROUND_TRIPS; failing++) {
        phone.reset()
        const controller = new AbortController()
        const timeoutMs = ++uniqueTimeoutMs
        const ends = {
          cancel: () => controller.abort(),
          expire: () => timers.mock.calls.find((call) => call.arguments[1] === timeoutMs).arguments[0](),
        }
        let trips = 0
        const device = openDevice({ run: async (line) => (++trips === failing ? fault(line, run, ends) : run(line)) })
        const result = await device.act(STEPS, { signal: controller.signal, timeoutMs }).catch((error) => error.result)

        const { events, keyboard, enabledKeyboards } = phone.state()
        const context = `round trip ${failing}: ${result.text}`
        assert.deepEqual(events, EVENTS.slice(0, events.length), context)
        assert.deepEqual([keyboard, enabledKeyboards], [USER_KEYBOARD, [USER_KEYBOARD]], context)
        const surely = EVENTS_BY_STEP[result.done]
        if (result.code === 'MAYBE_DONE')
          assert.ok(events.length >= surely && events.length <= EVENTS_BY_STEP[result.done + 1], context)
        else assert.equal(events.length, surely + Number(result.text.includes('only partly done')), context)
        assert.equal(result.ok, result.done === STEPS.length && 'screen' in result, context)
      }
    })
  }
})

describe('what a result says', { skip, concurrency: true }, () => {
  test('after a lost reply: may have been done, and the screen', async () => {
    const phone = await gardenPhone({ page: 'settings' })
    const run = (line) => phone.run(line).then((reply) => (line.includes('input tap') ? { stdout: '' } : reply))
    const { code, done, text } = await openDevice({ run }).act({ tap: '540,380' })
    assert.deepEqual([code, done, phone.state().events], ['MAYBE_DONE', 0, ['tap Reminders']])
    assert.match(text, /^# error: tap 540,380 may have been done, so check before repeating it: .*Reminders \[ON\]/s)
  })

  test('a scroll that is hung up on lifts its finger, and taps nothing', async () => {
    const phone = await gardenPhone({ page: 'list' })
    const run = (line) => phone.run(line.replace(/DOWN \d+ \d+/, '$& && kill -HUP $$$$'))
    assert.equal((await openDevice({ run }).act({ scroll: 'down' })).code, 'MAYBE_DONE')
    assert.match(phone.state().events.join(), /^(drag|fling) plants$/)
  })

  test('after a refused shell: not done', async () => {
    const run = async () => ({ stdout: '', stderr: 'Permission denied', code: 1 })
    const { code, text } = await openDevice({ run }).act({ press: 'back' })
    assert.equal(code, 'SHELL_FAILED')
    assert.match(text, /^# error: press back was not done: the phone's shell could not be reached/)
  })

  test('after failed captures: done, once', async () => {
    const { phone, device, events } = await openGarden({ page: 'settings' })
    phone.failDumps('nullroot', 'ok', 'idle', 'idle', 'idle')
    const { code, done, text, screen } = await device.act([{ press: 'menu' }, { tap: 'Reminders' }, { press: 'back' }])
    assert.deepEqual([code, done, screen, events()], ['NOT_IDLE', 2, undefined, ['press MENU', 'tap Reminders']])
    assert.match(text, /step 2 of 3 \(tap "Reminders"\) was done, but the screen after it could not be read/)
  })

  test('after a hang on the second attempt: a timeout', async () => {
    const phone = await gardenPhone()
    phone.failDumps('idle')
    const run = (line) => (phone.lines.length === 0 ? phone.run(line) : never())
    assert.equal((await openDevice({ run }).look({ timeoutMs: 2000 })).code, 'TIMEOUT')
  })

  test("a cancelled call rejects with the signal's reason, and sends nothing more", async () => {
    const { phone, device } = await openGarden()
    const reason = new Error('enough')
    await assert.rejects(
      device.act({ press: 'back' }, { signal: AbortSignal.abort(reason) }),
      (error) => error === reason,
    )
    assert.deepEqual([reason.result.done, reason.result.code, phone.lines], [0, 'CANCELLED', []])
    await assert.rejects(device.act({ press: 'back' }, { signal: AbortSignal.abort('stop') }), {
      name: 'AbortError',
      cause: 'stop',
    })
    await assert.rejects(device.look({ signal: AbortSignal.abort(reason) }), (error) => error === reason)

    const onProgress = ({ step }) => assert.equal(step, 1)
    const { result } = await device.act([{ press: 'menu' }, { press: 'back' }], { onProgress }).catch((error) => error)
    assert.deepEqual([result.done, phone.state().events], [1, ['press MENU']])
  })
})

describe('one thing at a time', { skip, concurrency: true }, () => {
  test('calls take turns whole, and one that times out in the queue sends nothing', async () => {
    const { phone, device, events } = await openGarden()
    const first = device.act([{ press: 'a' }, { press: 'b' }])
    const impatient = device.act({ press: 'x' }, { timeoutMs: 1 })
    await Promise.all([first, openDevice({ run: phone.run }).act({ press: 'c' })])
    assert.deepEqual([events(), (await impatient).code], [['press A', 'press B', 'press C'], 'TIMEOUT'])
  })

  test('the next call outlasts an action that was cancelled and runs on', async () => {
    const { phone, device, events } = await openGarden({ ...typingIn('name'), inputMs: 250 })
    const cancel = new AbortController()
    const typing = device.act({ type: '1%s2%s3' }, { signal: cancel.signal })
    await until(() => events().length > 0)
    cancel.abort()
    assert.equal((await typing.catch((error) => error.result)).code, 'MAYBE_DONE')
    assert.equal((await device.act({ press: 'back' })).ok, true)
    assert.deepEqual(events(), ['type 1%', 'type s2%', 'type s3', 'press BACK'])
    await until(() => phone.leftovers().length === 0)
  })

  test("a look outlasts another process's dump", async () => {
    const { phone, device } = await openGarden()
    phone.put('busy', '')
    const looking = device.look()
    await until(() => phone.dumps().length === 3)
    fs.rmSync(path.join(phone.root, 'busy'))
    assert.equal((await looking).ok, true)
  })
})
