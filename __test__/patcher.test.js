'use strict'
// The patcher, as the binary and as bin/patch.js. tests/interrupted has the disk that fails.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { patch } = require('../bin/patch.js')
const { compactUiXml } = require('../index.js')
const { cli, needsShell, run } = require('./support/command.js')
const { ROOT, copyPackage, fixture, scratch, write } = require('./support/files.js')
const { ADVICE, BINARY, PATCHERS, RESTART } = require('./support/patchers.js')
const { phoneFiles } = require('./support/phone.js')
const { FORMS, STOCK, VERSION_1, edit, installPlugin, snapshot, storedPatch } = require('./support/plugin.js')
const { loadPlugin } = require('./support/registry.js')

Object.assign(process.env, phoneFiles().env)

const VERSION_1_STAYS = "index.js has version 1.0's patch, which kept no backup; reinstall the plugin to take that out"

const REFUSED = [
  ['no such tool', edit(STOCK, ['android_ui_dump', 'android_tree'])],
  ['2 of them', edit(STOCK, ['android_tap', 'android_ui_dump'])],
  ['{ depth, maxChars }', edit(STOCK, ['maxChars: {', "depth: { type: 'integer' }, $&"])],
  ['{ maxChars, raw }', edit(STOCK, ['maxChars: {', "raw: { type: 'boolean' }, $&"])],
  ['{ length, nodes, ok, truncated }', edit(STOCK, ['xml: xml.slice', 'nodes: xml.slice'])],
  ['`run`, but found none', edit(STOCK, ['function run(', 'function shell('])],
  ['no such call', edit(STOCK, ['await run(line', 'await fetchTree(line'])],
  ['`run(line, options)`', edit(STOCK, ['await run(line', 'await run(ctx, line'])],
  ['at most 200 deep', `${STOCK}export const deep = ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['a syntax error on line 7', edit(STOCK, ["['tools']", '= 1'])],
  ['another encoding', Buffer.from(`\ufeff${STOCK}`, 'utf16le')],
]

for (const [way, patcher] of Object.entries(PATCHERS)) {
  describe(way, () => {
    for (const [form, source] of Object.entries(FORMS)) {
      test(`patches, runs and reverts: ${form}`, async () => {
        const plugin = installPlugin(source)
        assert.deepEqual(patcher(plugin.link), { status: 0, stdout: `patched: ${plugin.file}\n${ADVICE}`, stderr: '' })
        assert.equal(fs.readFileSync(`${plugin.file}.compact-ui.bak`, 'utf8'), source)
        if (!needsShell)
          assert.equal((await (await loadPlugin(plugin.file)).dump()).text, compactUiXml(fixture('settings')))
        const note = form.includes('1.0') ? `${VERSION_1_STAYS}\n` : ''
        assert.deepEqual(patcher('--revert', plugin.link), {
          status: 0,
          stdout: `reverted: ${plugin.file}\n${RESTART}${note}`,
          stderr: '',
        })
        assert.equal(plugin.read(), source)
        assert.deepEqual(fs.readdirSync(plugin.folder).sort(), ['index.js', 'package.json'])
      })
    }

    for (const [found, source] of REFUSED) {
      test(`refuses, and writes nothing: ${found}`, () => {
        const plugin = installPlugin(source)
        const before = snapshot(plugin.folder)
        const { status, stdout, stderr } = patcher(plugin.folder)
        assert.deepEqual([status, stdout, snapshot(plugin.folder)], [1, '', before])
        assert.match(stderr, /^not patched: expected .*, but found .*\n$/)
        assert.ok(stderr.includes(found), stderr)
      })
    }

    test('--dry-run shows the few lines that change, and writes nothing', () => {
      const plugin = installPlugin()
      const before = snapshot(plugin.folder)
      const { status, stdout } = patcher('--dry-run', plugin.folder)
      assert.deepEqual([status, snapshot(plugin.folder)], [0, before])
      assert.ok(stdout.startsWith(`would patch: ${plugin.file}\n--- a/index.js\n+++ b/index.js\n@@ `))
      const changed = stdout.match(/^[-+](?![-+]).*/gm)
      assert.deepEqual(changed.slice(0, 2), [
        '-    defineTool({',
        '+    __dshCompactUi(defineTool, (...args) => run(...args))({',
      ])
      assert.equal(changed.length, 7)
    })

    test('a second run changes nothing, not even a time', () => {
      const plugin = installPlugin()
      patcher(plugin.folder)
      const before = snapshot(plugin.folder)
      assert.deepEqual(patcher(plugin.folder), { status: 0, stdout: '', stderr: 'not patched: already patched\n' })
      assert.deepEqual(snapshot(plugin.folder), before)
    })

    test('keeps the mode and the owner', { skip: needsShell }, () => {
      const plugin = installPlugin()
      fs.chmodSync(plugin.file, 0o640)
      if (process.getuid() === 0) fs.chownSync(plugin.file, 10123, 10124)
      const { mode, uid, gid } = fs.statSync(plugin.file)
      patcher(plugin.folder)
      const [after, copy] = [plugin.file, path.join(plugin.copy, 'index.js')].map((file) => fs.statSync(file))
      assert.deepEqual([after.mode, after.uid, after.gid, copy.uid], [mode, uid, gid, uid])
    })

    test('a newer version refreshes an older patch, and keeps its format', () => {
      const [plugin, older] = [installPlugin(), copyPackage()]
      write(path.join(older, 'lib', 'retired.js'), '')
      patcher('--package', older, '--format', 'lean', plugin.folder)
      const current = plugin.read()
      assert.match(patcher('--check', plugin.folder).stderr, /an outdated or incomplete patch/)
      assert.equal(patcher(plugin.folder).stdout, `patched: ${plugin.file}\n${ADVICE}`)
      assert.deepEqual([plugin.read(), fs.existsSync(path.join(plugin.copy, 'lib', 'retired.js'))], [current, false])
    })

    test('--check exits 0 only while the whole patch is in place', () => {
      const plugin = installPlugin()
      const steps = [
        () => {},
        () => patcher(plugin.folder),
        () => write(plugin.file, STOCK),
        () => patcher(plugin.folder),
        () => fs.rmSync(path.join(plugin.copy, 'lib', 'call.js')),
      ]
      const statuses = steps.map((step) => {
        step()
        return patcher('--check', plugin.folder).status
      })
      assert.deepEqual(statuses, [1, 0, 1, 0, 1])
    })

    test('--revert keeps an update or an edit made since', () => {
      const plugin = installPlugin()
      const updated = edit(STOCK, ['Touch one point.', 'Tap.'])
      for (const change of [() => updated, (patched) => edit(patched, ['Touch one point.', 'Tap.'])]) {
        write(plugin.file, STOCK)
        patcher(plugin.folder)
        write(plugin.file, change(plugin.read()))
        assert.equal(patcher('--revert', plugin.folder).status, 0)
        assert.deepEqual([plugin.read(), fs.existsSync(plugin.copy)], [updated, false])
      }
    })

    test("--check and --revert say when version 1.0's patch is what is there", () => {
      const { folder } = installPlugin(VERSION_1)
      const [check, revert] = [patcher('--check', folder), patcher('--revert', folder)]
      assert.deepEqual([check.status, revert.status, revert.stderr], [1, 1, `not reverted: ${VERSION_1_STAYS}\n`])
      assert.match(check.stderr, /has version 1\.0's patch; run `dsh-android-compact-ui patch`/)
    })

    test('no folder or an unknown flag exits 2, and a wrong folder 1', () => {
      assert.deepEqual(
        [patcher(), patcher('--force', scratch()), patcher(scratch())].map((result) => result.status),
        [2, 2, 1],
      )
    })
  })
}

test('the binary finds a package unpacked beside it, or asks for one', () => {
  const [plugin, alone] = [installPlugin(), path.join(scratch(), path.basename(BINARY))]
  fs.copyFileSync(BINARY, alone)
  assert.match(run(alone, [plugin.folder]).stderr, /give one with --package DIR/)
  copyPackage(path.join(path.dirname(alone), 'package'))
  assert.equal(run(alone, [plugin.folder]).status, 0)
})

test("version 1.0's patch() gives a result, also on a refusal", async () => {
  const { folder, file: target } = installPlugin()
  assert.deepEqual(patch(folder, { dryRun: true }), { changed: true, reason: 'dry run', target })
  assert.deepEqual(patch(folder), { changed: true, target })
  assert.deepEqual((await import('../bin/patch.js')).patch(folder), {
    changed: false,
    reason: 'already patched',
    target,
  })
  assert.deepEqual(patch(folder, { dryRun: true }), { changed: false, reason: 'already patched', target })
  assert.equal((await import('../bin/patch.js')).MARK, '/*__COMPACT_UI__*/')
  const refused = patch(installPlugin('export {}').folder)
  assert.equal(refused.changed, false)
  assert.match(refused.reason, /no such tool/)
})

test('a plugin patched by version 2.0.0 still runs, refreshes and reverts', async () => {
  const plugin = installPlugin(storedPatch('2.0.0'))
  fs.cpSync(path.join(ROOT, 'native'), path.join(copyPackage(plugin.copy), 'native'), { recursive: true })
  if (!needsShell)
    assert.equal(
      (await (await loadPlugin(plugin.file)).dump()).text,
      compactUiXml(fixture('settings'), { format: 'lean' }),
    )
  assert.equal(patch(plugin.folder).changed, true)
  assert.equal(plugin.read(), storedPatch('2.0.0'))
  cli(['patch', '--revert', plugin.folder])
  assert.equal(plugin.read(), STOCK)
})

describe('with no folder, the command finds the plugin', () => {
  const nowhere = () => ({ DSH_HOME: scratch(), PREFIX: scratch(), npm_config_prefix: scratch() })
  const places = {
    'in a profile of DSH_HOME': (plugin) => ({ DSH_HOME: plugin.home }),
    'in the global npm root': (plugin) => ({
      npm_config_prefix: process.platform === 'win32' ? path.join(plugin.prefix, 'lib') : plugin.prefix,
    }),
    "under Termux's prefix": (plugin) => ({ PREFIX: plugin.prefix }),
  }
  for (const [place, envOf] of Object.entries(places)) {
    test(place, () => {
      const plugin = installPlugin()
      const env = { ...nowhere(), ...envOf(plugin) }
      assert.match(cli(['doctor'], { env }).stdout, /^DSH plugin: .* has no patch; run/m)
      assert.deepEqual(cli(['patch'], { env }), {
        status: 0,
        stdout: `found: ${plugin.folder}\npatched: ${plugin.file}\n${ADVICE}`,
        stderr: '',
      })
      assert.match(cli(['doctor'], { env }).stdout, /^DSH plugin: patched and current/m)
    })
  }

  test('or says where it looked', () => {
    const env = nowhere()
    const { status, stderr } = cli(['patch'], { env })
    assert.equal(status, 1)
    assert.ok(
      stderr.startsWith('not patched: found no dsh-android-control in ') && stderr.includes(env.DSH_HOME),
      stderr,
    )
  })
})

test('--format json prints the result, or the failure with its code', () => {
  const plugin = installPlugin(STOCK)
  const json = (...args) => JSON.parse(cli(['patch', '--format', 'json', ...args]).stdout)
  const dir = path.dirname(plugin.file)
  assert.deepEqual([json('--check', dir).code, json('--nope').code], ['NOT_PATCHED', 'BAD_OPTION'])
  assert.match(json(dir).text, /^patched: /)
  assert.deepEqual(Object.keys(json('--check', dir)), ['ok', 'text'])
})
