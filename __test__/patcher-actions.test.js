'use strict'
// patch --actions. The tools here are stand-ins that show what the patch hands to them.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { patch } = require('../bin/patch.js')
const { scratch, write } = require('./support/files.js')
const { PATCHERS, RESTART } = require('./support/patchers.js')
const { FORMS, STOCK, edit, installPlugin, snapshot, storedPatch } = require('./support/plugin.js')
const { loadPlugin } = require('./support/registry.js')

/** The plugin's `run` refuses a line that is not ASCII, in words that show whose `run` it is. */
const TOOLS = `
  const tool = (name) => (original, run, { format }) => ({
    ...original,
    name,
    description: original.name + ' in ' + format,
    execute: () => run('é', {}),
  })
  exports.compactTool = tool('android_ui_dump')
  exports.actTool = tool('android_act')`

function packageWith(tools) {
  const folder = scratch()
  const files = { 'package.json': '{}', 'index.js': '', 'wasm/compact-ui.wasm': '', 'lib/dsh/tool.js': tools }
  for (const [file, text] of Object.entries(files)) write(path.join(folder, file), text)
  return folder
}
const PACKAGE = packageWith(TOOLS)

const descriptions = async (file) =>
  Object.fromEntries((await loadPlugin(file)).definitions.map(({ name, description }) => [name, description]))
const STOCK_TOOLS = { android_tap: 'Touch one point.', android_ui_dump: 'The view tree as XML.' }
const LEAN_TOOLS = { ...STOCK_TOOLS, android_ui_dump: 'android_ui_dump in lean' }
const ALL_TOOLS = { ...LEAN_TOOLS, android_act: 'android_ui_dump in lean' }

for (const [way, runPatcher] of Object.entries(PATCHERS)) {
  const patcher = (...args) => runPatcher('--package', PACKAGE, ...args)

  describe(way, () => {
    for (const [form, source] of Object.entries(FORMS)) {
      test(`adds android_act, and reverts exactly: ${form}`, async () => {
        const plugin = installPlugin(source)
        assert.equal(patcher('--actions', plugin.folder).stdout, `patched: ${plugin.file}\n${RESTART}`)
        assert.deepEqual(await descriptions(plugin.file), ALL_TOOLS)
        patcher('--revert', plugin.folder)
        assert.deepEqual([plugin.read(), fs.readdirSync(plugin.folder).length], [source, 2])
      })
    }

    test('upgrades a 2.0.0 patch, and later runs keep the choice until --no-actions', async () => {
      const plugin = installPlugin(storedPatch('2.0.0'))
      assert.equal(patcher('--actions', '--check', plugin.folder).status, 1)
      patcher('--actions', plugin.folder)
      assert.equal(plugin.read(), storedPatch('2.1.0-actions'))
      const before = snapshot(plugin.folder)
      for (const args of [[], ['--actions']])
        assert.equal(patcher(...args, plugin.folder).stderr, 'not patched: already patched\n')
      assert.deepEqual([patcher('--check', plugin.folder).status, snapshot(plugin.folder)], [0, before])

      patcher('--format', 'compact', plugin.folder)
      assert.equal((await descriptions(plugin.file)).android_act, 'android_ui_dump in compact')
      patcher('--no-actions', '--format', 'lean', plugin.folder)
      assert.deepEqual([plugin.read(), await descriptions(plugin.file)], [storedPatch('2.0.0'), LEAN_TOOLS])
    })

    test('reverts the stored form', () => {
      const plugin = installPlugin(storedPatch('2.1.0-actions'))
      patcher('--revert', plugin.folder)
      assert.equal(plugin.read(), STOCK)
    })

    const refused = {
      'registered in another way': edit(STOCK, [/ctx\.tools\.register/g, 'ctx.all.push']),
      'in another way;': edit(STOCK, [/ctx\.tools\.register/g, 'toolsOf(ctx).register']),
      "the plugin's own": edit(STOCK, ['android_tap', 'android_act']),
    }
    for (const [found, source] of Object.entries(refused)) {
      test(`refuses --actions, but not a plain patch: ${found}`, () => {
        const plugin = installPlugin(source)
        const before = snapshot(plugin.folder)
        const { status, stderr } = patcher('--actions', plugin.folder)
        assert.deepEqual([status, snapshot(plugin.folder)], [1, before])
        assert.ok(stderr.includes(found), stderr)
        assert.equal(patcher(plugin.folder).status, 0)
      })
    }

    test('flags that contradict each other are bad usage', () => {
      for (const other of ['--no-actions', '--revert']) assert.equal(patcher('--actions', other, scratch()).status, 2)
    })
  })
}

function withActions(tools, source) {
  const plugin = installPlugin(source)
  assert.equal(PATCHERS['the binary']('--package', packageWith(tools), '--actions', plugin.folder).status, 0)
  return plugin
}

test("android_act goes through the plugin's own register and run", async () => {
  const source = edit(FORMS['a local register'], ['register(tool)', 'register({ ...tool, isLocal: true })'])
  const registered = []
  const { apply } = await import(require('node:url').pathToFileURL(withActions(TOOLS, source).file))
  apply({ tools: { register: (tool) => registered.push(tool) } })
  const act = registered.find((tool) => tool.name === 'android_act')
  assert.deepEqual([act.isLocal, (await act.execute({}, {})).stderr], [true, 'not one line of ASCII'])
})

const breakages = {
  'android_ui_dump is left as it was': ['syntax error here', STOCK_TOOLS],
  'android_act is left out': [`${TOOLS}\nexports.actTool = () => ({ parameters: { a: { minimum: 1 } } })`, LEAN_TOOLS],
}
for (const [message, [tools, expected]] of Object.entries(breakages)) {
  test(`the plugin loads when our copy does not, and logs one line: ${message}`, async (t) => {
    const log = t.mock.method(console, 'error', () => {})
    assert.deepEqual(await descriptions(withActions(tools).file), expected)
    assert.equal(log.mock.callCount(), 1)
    assert.match(log.mock.calls[0].arguments[0], new RegExp(`^dsh-android-compact-ui: ${message}: .+$`))
  })
}

test('patch() takes the option too', () => {
  const plugin = installPlugin()
  assert.equal(patch(plugin.folder, { actions: true }).changed, true)
  assert.equal(plugin.read(), storedPatch('2.1.0-actions'))
  assert.equal(patch(plugin.folder).reason, 'already patched')
  patch(plugin.folder, { actions: false })
  assert.equal(plugin.read(), storedPatch('2.0.0'))
  assert.throws(() => patch(plugin.folder, { actions: 'yes' }), TypeError)
})
