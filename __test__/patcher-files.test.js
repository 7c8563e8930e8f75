'use strict'
// The patcher loses no file, and shares a plugin with other patchers and other users.

const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { needsShell, run } = require('./support/command.js')
const { ROOT, copyPackage, scratch, write } = require('./support/files.js')
const { BINARY, PATCHERS } = require('./support/patchers.js')
const { STOCK, edit, installPlugin, snapshot, storedPatch } = require('./support/plugin.js')

const STORED = path.join(ROOT, 'fixtures', 'plugin')
const PATCHED = ['index.js', 'index.js.compact-ui.bak', 'node_modules', 'package.json']
const names = (folder) => fs.readdirSync(folder).sort()
const read = (file) => fs.readFileSync(file, 'utf8')
const kept = (file) => `kept, since it is not as the patcher wrote it: ${file}\n`

/** Only the files that the patcher insists on, so that these tests are quick. */
function smallPackage(text, ...more) {
  const folder = scratch()
  for (const file of ['package.json', 'index.js', 'lib/dsh/tool.js', 'wasm/compact-ui.wasm', ...more])
    write(path.join(folder, file), `${text} ${file}`)
  return folder
}
const [OLDER, NEWER] = [smallPackage('older'), smallPackage('newer')]

/** A plugin as version 2.0.0 patched it, with two of the files of its copy and an addon. */
function patchedByVersion2() {
  const plugin = installPlugin(storedPatch('2.0.0'))
  write(`${plugin.file}.compact-ui.bak`, STOCK)
  write(path.join(plugin.copy, 'package.json'), read(path.join(STORED, 'copy-2.0.0', 'package.json.txt')))
  write(path.join(plugin.copy, 'bin', 'patch.js'), read(path.join(STORED, 'copy-2.0.0', 'patch.js.txt')))
  write(path.join(plugin.copy, 'native', 'android-arm64.node'), 'compiled on the phone')
  return plugin
}

for (const [way, runPatcher] of Object.entries(PATCHERS)) {
  const patcher = (...args) => runPatcher('--package', NEWER, ...args)
  function patched(from = OLDER) {
    const plugin = installPlugin()
    assert.equal(patcher('--package', from, plugin.folder).status, 0)
    return plugin
  }

  describe(way, () => {
    const inTheWay = {
      'a folder': [installPlugin, (copy) => write(path.join(copy, 'notes.txt'), 'mine')],
      'a fork': [installPlugin, (copy) => write(path.join(copy, 'package.json'), '{"name":"dsh-android-compact-ui"}')],
      'a file': [installPlugin, (copy) => write(copy, 'mine')],
      'a link': [
        installPlugin,
        (copy) => {
          fs.mkdirSync(path.dirname(copy))
          fs.symlinkSync(OLDER, copy, 'junction')
          return copy
        },
      ],
      'a file added to our copy': [patched, (copy) => write(path.join(copy, 'lib', 'mine.js'), 'mine')],
      'an edit to our copy': [patched, (copy) => write(path.join(copy, 'index.js'), 'mine')],
      "an edit to 2.0.0's copy": [patchedByVersion2, (copy) => write(path.join(copy, 'bin', 'patch.js'), 'mine')],
    }
    for (const [what, [install, add]] of Object.entries(inTheWay)) {
      test(`neither patch nor --revert touches ${what}`, () => {
        const plugin = install()
        const added = add(plugin.copy)
        const [all, copy] = [snapshot(plugin.folder), snapshot(plugin.copy)]
        const { status, stderr } = patcher(plugin.folder)
        assert.deepEqual([status, snapshot(plugin.folder)], [1, all])
        assert.ok(stderr.includes(`${added} is in the way`), stderr)
        assert.ok(patcher('--revert', plugin.folder).stdout.endsWith(kept(plugin.copy)))
        assert.deepEqual([plugin.read(), snapshot(plugin.copy)], [STOCK, copy])
      })
    }

    test("a user's own install of this version is used as it is, also to patch from", () => {
      const plugin = installPlugin()
      fs.cpSync(NEWER, plugin.copy, { recursive: true })
      const before = snapshot(plugin.copy)
      for (const args of [[], ['--check'], ['--revert']])
        assert.equal(patcher('--package', plugin.copy, ...args, plugin.folder).status, 0)
      assert.deepEqual([plugin.read(), snapshot(plugin.copy)], [STOCK, before])
    })

    test('--revert removes nothing from a plugin that was never patched', () => {
      const plugin = installPlugin()
      const backup = write(`${plugin.file}.compact-ui.bak`, STOCK)
      for (const mine of [`${plugin.file}.compact-ui.tmp`, path.join(`${plugin.copy}.compact-ui.old`, 'a')])
        write(mine, 'mine')
      const before = snapshot(plugin.folder)
      const { status, stdout } = patcher('--revert', plugin.folder)
      assert.deepEqual([status, stdout, snapshot(plugin.folder)], [0, kept(backup), before])
    })

    test('a file that has the name of the backup stays, and the backup takes another', () => {
      const plugin = installPlugin()
      const mine = write(`${plugin.file}.compact-ui.bak`, 'mine')
      assert.ok(patcher(plugin.folder).stdout.endsWith(kept(mine)))
      assert.equal(read(`${plugin.file}.compact-ui.2.bak`), STOCK)
      patcher('--revert', plugin.folder)
      assert.deepEqual([names(plugin.folder), read(mine)], [PATCHED.filter((name) => name !== 'node_modules'), 'mine'])
    })

    const edits = {
      'a line between the marks': ['// <<<', 'export const mine = 1\n$&'],
      'a comment between the marks': ['// <<<', '// mine\n$&'],
      'words after the last mark': [/<<< .*/, '$& and mine'],
      'code in the wrapper': ['try {', '$& console.log(tool);'],
      'code in its call': ['run(...args))', 'run(...args).then(mine))'],
    }
    for (const [what, change] of Object.entries(edits)) {
      test(`refuses to drop ${what}`, () => {
        const plugin = installPlugin(edit(storedPatch('2.0.0'), change))
        const before = snapshot(plugin.folder)
        for (const args of [[], ['--revert']]) {
          const { status, stderr } = patcher(...args, plugin.folder)
          assert.deepEqual([status, snapshot(plugin.folder)], [1, before])
          assert.match(stderr, /marked lines .* edited/)
        }
      })
    }

    test('still knows its text after a code formatter', () => {
      const reformat = (source) => edit(source, [/'/g, '"'], [/ => /g, ' =>\n'], [/;$/gm, ''])
      const plugin = installPlugin(reformat(storedPatch('2.0.0')))
      assert.equal(patcher('--revert', plugin.folder).status, 0)
      assert.equal(plugin.read(), STOCK.replaceAll("'", '"').replaceAll(' => ', ' =>\n'))
    })

    test("2.0.0's copy, backup and drafts are known as ours, and --dry-run names each that would go", () => {
      const plugin = patchedByVersion2()
      const draft = write(`${plugin.file}.compact-ui.tmp`, STOCK.slice(0, 99))
      const dryRun = (...args) =>
        patcher('--dry-run', ...args, plugin.folder).stdout.match(/^would (?!patch|revert).*/gm)
      assert.deepEqual(dryRun(), [`would remove: ${draft}`, `would replace: ${plugin.copy}`])
      assert.deepEqual(
        dryRun('--revert'),
        [draft, `${plugin.file}.compact-ui.bak`, plugin.copy, path.dirname(plugin.copy)].map(
          (file) => `would remove: ${file}`,
        ),
      )
      patcher('--revert', plugin.folder)
      assert.deepEqual([plugin.read(), names(plugin.folder)], [STOCK, ['index.js', 'package.json']])
    })

    test('--revert says what it clears away after the plugin was restored, and spares other packages', () => {
      const plugin = patched()
      write(plugin.file, `${STOCK}// updated\n`)
      write(path.join(plugin.copy, '..', 'other', 'index.js'), 'theirs')
      const { stdout } = patcher('--revert', plugin.folder)
      assert.equal(stdout, `removed: ${plugin.file}.compact-ui.bak\nremoved: ${plugin.copy}\n`)
      assert.deepEqual(names(path.dirname(plugin.copy)), ['other'])
    })

    test('installs of one version agree on a patch, whichever addons they have', () => {
      const withAddon = smallPackage('newer', 'native/android-arm64.node')
      const [native, portable] = [patched(withAddon), patched(NEWER)]
      assert.equal(patcher('--check', native.folder).status, 0)
      assert.equal(patcher(native.folder).stderr, 'not patched: already patched\n')
      assert.equal(patcher('--package', withAddon, '--check', portable.folder).status, 0)
      patcher('--package', withAddon, portable.folder)
      patcher('--format', 'lean', native.folder)
      for (const { copy } of [native, portable])
        assert.deepEqual(names(path.join(copy, 'native')), ['android-arm64.node'])
    })

    test('the copy has all of lib/, but for the MCP server and dependencies', () => {
      const files = ['lib/device/act.js', 'lib/device/node_modules/a.js', 'lib/mcp/server.js', 'node_modules/b.js']
      const { copy } = patched(smallPackage('newer', ...files, 'native/patch'))
      assert.deepEqual(
        [...files, 'native/patch'].filter((file) => fs.existsSync(path.join(copy, file))),
        ['lib/device/act.js'],
      )
    })

    const start = (...args) => spawn(runPatcher.program, [...runPatcher.first, ...args], { stdio: 'ignore' })
    const manyFiles = Array.from({ length: 40 }, (_, number) => `lib/${number}.js`)

    test('of several patchers at once, each waits its turn and one wins whole', async () => {
      const entrants = ['lean', 'compact', 'lean'].map((format, number) => [
        ...['--package', smallPackage(`version ${number}`, ...manyFiles)],
        ...['--format', format],
      ])
      for (let round = 0; round < 2; round++) {
        const plugin = installPlugin()
        const ends = await Promise.all(entrants.map((args) => once(start(...args, plugin.folder), 'exit')))
        assert.deepEqual([ends.map(([status]) => status), names(plugin.folder)], [[0, 0, 0], PATCHED])
        assert.equal(entrants.filter((args) => patcher(...args, '--check', plugin.folder).status === 0).length, 1)
      }
    })

    test('a killed patcher does not block the next', async () => {
      const plugin = installPlugin()
      const child = start('--package', smallPackage('older', ...manyFiles), plugin.folder)
      const watcher = fs.watch(plugin.folder, () => child.kill('SIGKILL'))
      await once(child, 'exit')
      watcher.close()
      // In case it was too quick for the signal.
      write(path.join(plugin.folder, `.compact-ui.${child.pid}.1.tmp`, 'new-0'), 'half')
      assert.deepEqual([patcher(plugin.folder).status, names(plugin.folder)], [0, PATCHED])
    })

    const needsRoot = needsShell || (process.getuid() !== 0 && 'needs root, to act as another user')
    for (const [whose, owner, mode] of [
      ["the user's file in another group", [10123, 10999], 0o644],
      ["another's file in the user's group", [10999, 10123], 0o664],
    ]) {
      test(`patches ${whose}`, { skip: needsRoot }, (t) => {
        const [plugin, reachable] = [installPlugin(), copyPackage()]
        fs.cpSync(path.dirname(BINARY), path.join(reachable, 'native'), { recursive: true })
        for (const folder of [plugin.prefix, reachable]) fs.chmodSync(folder, 0o755)
        for (const each of [plugin.folder, plugin.file]) fs.chownSync(each, ...owner)
        fs.chmodSync(plugin.folder, mode | 0o111)
        fs.chmodSync(plugin.file, mode)
        const [program, ...first] = [runPatcher.program, ...runPatcher.first].map((each) =>
          each.replace(ROOT, reachable),
        )
        const asUser = (...args) => run(program, args, { uid: 10123, gid: 10123, cwd: reachable })
        try {
          asUser('--help')
        } catch {
          return t.skip('other users cannot run this Node')
        }
        assert.equal(asUser(...first, plugin.folder).stderr, '')
        assert.deepEqual([names(plugin.folder), fs.statSync(plugin.file).mode & 0o777], [PATCHED, mode])
        assert.equal(asUser(...first, '--revert', plugin.folder).stderr, '')
        assert.equal(plugin.read(), STOCK)

        fs.chmodSync(plugin.folder, 0o555)
        assert.match(
          asUser(...first, plugin.folder).stderr,
          /cannot write in .*dsh-android-control: permission denied/i,
        )
      })
    }
  })
}
