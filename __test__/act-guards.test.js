'use strict'
// Screens that change in ways that could make a step land on the wrong thing, or give a password away.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { band, button, dump, group, label, node, screen } = require('../fixtures/build.js')
const { openDevice } = require('../index.js')
const { needsBash: skip } = require('./support/garden.js')
const { phoneFiles } = require('./support/phone.js')

/** Acts on a phone that shows `before` until it is sent any input, and `after` from then on. */
async function actOn(before, after, steps, options) {
  const phone = phoneFiles()
  phone.show(before)
  const sent = []
  const run = (line) => {
    const inputs = line.match(/\binput \w+ [\w ]*\w/g) ?? []
    if (sent.push(...inputs) > 0) phone.show(after)
    return phone.run(line.replace('mark start', 'input() { :; }; mark start'))
  }
  const device = openDevice({ run, server: false })
  await device.look()
  return { ...(await device.act(steps, options)), sent }
}

const field = (more, nth = 0) => node('EditText', band(nth), { ...more, is: `clickable focused ${more.is ?? ''}` })

describe('a later point is not sent', { skip }, () => {
  test('to the next Remove of a list that has shifted', async () => {
    const alarms = (...times) =>
      screen(
        times.map((time, nth) =>
          group(
            band(nth),
            label(time, [40, band(nth)[1], 600, band(nth)[3]]),
            button('Remove', [800, band(nth)[1], 1040, band(nth)[3]]),
          ),
        ),
      )
    const steps = [{ tap: '920,300' }, { tap: '920,500' }]
    const all = alarms('08:00', '09:00', '10:00')
    const { code, sent } = await actOn(all, alarms('09:00', '10:00'), steps)
    assert.deepEqual([code, sent], ['SCREEN_CHANGED', ['input tap 920 300']])
    assert.equal((await actOn(all, all, steps)).done, 2)
  })

  test("to another dialog's OK", async () => {
    const dialog = (title) =>
      dump(
        node(
          'FrameLayout',
          [60, 900, 1020, 1500],
          {},
          label(title, [100, 940, 900, 1040]),
          button('OK', [700, 1300, 950, 1450]),
        ),
      )
    const { code, sent } = await actOn(dialog('Save draft?'), dialog('Erase all data?'), [
      { tap: '825,1375' },
      { tap: '825,1375' },
    ])
    assert.deepEqual([code, sent.length], ['SCREEN_CHANGED', 1])
  })
})

describe('typing', { skip }, () => {
  const password = screen(field({ id: 'pin', is: 'password' }))

  test('a password stays out of the result when its field loses the mark', async () => {
    const shown = screen(field({ id: 'pin', text: 'tulip42' }), label('You typed tulip42', band(3)))
    const { ok, text, screen: objects } = await actOn(password, shown, { type: 'tulip42' })
    assert.equal(ok, true)
    assert.doesNotMatch(text + JSON.stringify(objects), /tulip/)
  })

  test('after a password, enter does not go to another field that took the focus', async () => {
    const { ok, sent } = await actOn(password, screen(field({ id: 'chat', text: 'Draft' }, 3)), {
      type: 'tulip42',
      enter: true,
    })
    assert.deepEqual([ok, sent], [false, ['input text tulip42']])
  })

  test('enter does not follow an append that may have replaced the text', async () => {
    const { ok, sent } = await actOn(screen(field({ text: 'Dear Rose' })), screen(field({ text: 'thanks' })), {
      type: 'thanks',
      append: true,
      enter: true,
    })
    assert.deepEqual([ok, sent.at(-1)], [false, 'input text thanks'])
  })
})

test('a wait is for whole words', { skip }, async () => {
  const status = screen(label('Unpaid since May', band(0)), label('Item 10', band(1)))
  const waited = async (text) => (await actOn(status, status, { wait: text }, { timeoutMs: 400 })).ok
  for (const text of ['Paid', 'Item 1']) assert.equal(await waited(text), false, text)
  assert.equal((await actOn(status, status, { wait: 'since may' })).ok, true)
})
