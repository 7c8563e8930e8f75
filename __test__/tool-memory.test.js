'use strict'
// DSH's tools send a diff only on top of what the model still has, in the registry and sessions of each DSH.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { patch } = require('../bin/patch.js')
const { compactUiXml } = require('../index.js')
const { needsShell } = require('./support/command.js')
const { fixture } = require('./support/files.js')
const { phoneFiles } = require('./support/phone.js')
const { installPlugin } = require('./support/plugin.js')
const { DSH_VERSIONS, loadPlugin, useLibraries } = require('./support/registry.js')

const phone = phoneFiles()
// Each test says what the screen shows next, so a tap need only succeed.
const input = phone.put('bin/input', '#!/bin/sh\n')
fs.chmodSync(input, 0o755)
Object.assign(process.env, phone.env, { PATH: path.dirname(input) + path.delimiter + phone.env.PATH })
const settings = fixture('settings')
const flipped = settings.replace('checked="true"', 'checked="false"')
const lean = (xml) => compactUiXml(xml, { format: 'lean' })
const CHANGE = '# changed\n+540,360 Wi-Fi; HomeNet [OFF]'

for (const version of Object.keys(DSH_VERSIONS)) {
  describe(`DSH ${version}`, { skip: needsShell }, () => {
    const plugin = installPlugin()
    useLibraries(plugin, version)
    patch(plugin.folder, { actions: true })
    const loading = loadPlugin(plugin.file, version)

    /** One in which the model has seen `settings`. */
    async function conversation() {
      const talk = await (await loading).conversation()
      function ask(xml, args = { diff: true }, exec = {}) {
        phone.show(xml)
        return talk.call('android_ui_dump', args, exec)
      }
      function tapWiFi() {
        phone.show(flipped)
        return talk.call('android_act', { steps: [{ tap: '540,360' }] })
      }
      assert.equal(await ask(settings), lean(settings))
      return { ...talk, ask, tapWiFi }
    }

    test('each conversation has its own diffs', async () => {
      const [first, second] = [await conversation(), await conversation()]
      assert.deepEqual(
        [await first.ask(flipped), await second.ask(settings), await first.ask(flipped)],
        [CHANGE, '# unchanged', '# unchanged'],
      )
    })

    test('the two tools diff against each other', async () => {
      const { ask, tapWiFi } = await conversation()
      assert.deepEqual([await tapWiFi(), await ask(flipped)], [CHANGE, '# unchanged'])
    })

    test('android_act gives the whole screen once its base is cut, and that is the next base', async () => {
      const { ask, prune, tapWiFi } = await conversation()
      prune(0)
      assert.equal(await tapWiFi(), `# app: com.example.settings\n${lean(flipped)}`)
      assert.equal(await ask(flipped), '# unchanged')
    })

    test('a search or raw XML is no base', async () => {
      const { ask } = await conversation()
      await ask(flipped, { find: 'wi-fi' })
      await ask(flipped, { raw: true })
      assert.equal(await ask(flipped), CHANGE)
    })

    const losses = {
      'the base was cut': ({ prune }) => prune(0),
      'a diff since was cut': ({ prune }) => prune(1),
      'the base is gone': ({ session }) => {
        const rest = session.deriveMessages().slice(1)
        session.deriveMessages = () => rest
      },
      'the session cannot be read': ({ session }) => (session.deriveMessages = undefined),
    }
    for (const [name, lose] of Object.entries(losses)) {
      test(`no diff when ${name}`, async () => {
        const talk = await conversation()
        assert.equal(await talk.ask(flipped), CHANGE)
        lose(talk)
        assert.equal(await talk.ask(flipped), lean(flipped))
      })
    }

    test('no diff for a program in code mode', async () => {
      assert.equal(await (await conversation()).ask(flipped, { diff: true }, { parent: Symbol() }), lean(flipped))
    })

    test('no diff after eight in a row', async () => {
      const { ask } = await conversation()
      const areDiffs = []
      for (let step = 0; step < 10; step++)
        areDiffs.push((await ask(step % 2 ? settings : flipped)).startsWith('# changed'))
      assert.deepEqual(areDiffs, [...Array(8).fill(true), false, true])
    })
  })
}
