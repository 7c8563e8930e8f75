'use strict'
// The native addon and WebAssembly: choosing between them, and holding them equal.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { dump } = require('../fixtures/build.js')
const { backend, compactUiXml, measure } = require('../index.js')
const { NATIVE_FILE, loadNative } = require('../lib/native.js')
const { WASM_FILES, loadWasm } = require('../lib/wasm.js')
const { node } = require('./support/command.js')
const { ROOT, copyPackage, fixture, fixturePath, scratch, write } = require('./support/files.js')
const { damaged, randomPage, seeded } = require('./support/random.js')

const PLATFORM = `${process.platform}-${process.arch}`
const load = (folder, setting = '') =>
  node(['-p', 'require("./index.js").backend'], { cwd: folder, env: { DSH_COMPACT_UI_BACKEND: setting } })
const doctor = (folder) =>
  node([path.join(folder, 'bin', 'cli.js'), 'doctor'], {
    env: { DSH_COMPACT_UI_BACKEND: '', PATH: scratch(), DSH_HOME: scratch(), PREFIX: scratch() },
  })

test('native is preferred, and the setting forces either', () => {
  assert.equal(backend, process.env.DSH_COMPACT_UI_BACKEND || 'native')
  assert.deepEqual([load(ROOT).stdout, load(ROOT, 'wasm').stdout], ['native\n', 'wasm\n'])
  assert.match(load(ROOT, 'js').stderr, /DSH_COMPACT_UI_BACKEND must be native or wasm, not 'js'/)
})

test('with no addon, or one that does not load, WebAssembly takes over in silence, and doctor says why', () => {
  const folder = copyPackage()
  assert.deepEqual(load(folder), { status: 0, stdout: 'wasm\n', stderr: '' })
  assert.match(
    doctor(folder).stdout,
    new RegExp(`^backend: wasm\nnot native because: there is no addon for ${PLATFORM}`, 'm'),
  )
  assert.match(load(folder, 'native').stderr, /DSH_COMPACT_UI_BACKEND is native, but there is no addon/)

  write(path.join(folder, 'native', `${PLATFORM}.node`), 'for another processor')
  assert.deepEqual(load(folder), { status: 0, stdout: 'wasm\n', stderr: '' })
  assert.match(doctor(folder).stdout, /^not native because: the addon did not load: .*\nself-test: ok$/m)
})

test('doctor reports the version, the back end, a self-test, adb and the plugin', () => {
  const { status, stdout } = doctor(ROOT)
  assert.equal(status, 0)
  assert.match(
    stdout,
    /^version: 2\.\d+\.\d+\nnode: .*\nbackend: native\nself-test: ok\nadb: not found on PATH.*\nserver: off\nDSH plugin: .*found no dsh-android-control.*\n$/,
  )
})

test('doctor fails when nothing loads', () => {
  const folder = copyPackage()
  write(path.join(folder, 'wasm', 'compact-ui.wasm'), 'cut short')
  const { status, stdout } = doctor(folder)
  assert.equal(status, 1)
  assert.match(stdout, /^self-test: failed: /m)
})

test('the addon itself exports compactUiXml and measure', () => {
  const [addon, xml] = [require(NATIVE_FILE), fixture('shopping')]
  const options = { format: 'lean', maxText: 2 }
  assert.equal(addon.compactUiXml(xml), compactUiXml(xml))
  assert.equal(addon.compactUiXml(Buffer.from(xml), options), compactUiXml(xml, options))
  assert.deepEqual(addon.measure(xml, '界面', 2), measure(xml, '界面', 2))
  assert.throws(() => addon.compactUiXml(xml, { format: 'wide' }), { name: 'RangeError', code: 'BAD_OPTION' })
})

test('JavaScript refuses a large input at the same size as Rust, and in the same words', () => {
  const LIMIT = 32 << 20
  const [refusal] = loadWasm(false).compactUiXml(Buffer.alloc(LIMIT + 1))
  const { code, message } = JSON.parse(refusal)
  assert.throws(() => compactUiXml(Buffer.alloc(LIMIT + 1)), { name: 'RangeError', code, message })
  assert.doesNotThrow(() => compactUiXml(Buffer.alloc(LIMIT)))
})

test('the WebAssembly needs no SIMD, which some processors lack', () => {
  // V8 offers WebAssembly's SIMD on x64 only with SSE4.1.
  const flags = process.arch === 'x64' ? ['--no-enable-sse4-1'] : []
  const compile = (bytes) => node([...flags, '-e', 'new WebAssembly.Module(fs.readFileSync(0))'], { input: bytes })
  for (const file of Object.values(WASM_FILES)) assert.equal(compile(fs.readFileSync(file)).stderr, '', file)
})

test("the command runs in silence on WebAssembly, also with Node's strictest flags", () => {
  const permission = ['--permission', '--experimental-permission'].find((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  )
  const sandboxed = permission ? [[permission, '--allow-fs-read=*', '--no-warnings']] : []
  for (const flags of [[], ['--pending-deprecation', '--throw-deprecation'], ['--no-deprecation'], ...sandboxed]) {
    const args = [...flags, path.join(ROOT, 'bin', 'cli.js'), '--quiet', fixturePath('dialog')]
    assert.deepEqual(node(args, { env: { DSH_COMPACT_UI_BACKEND: 'wasm' } }), {
      status: 0,
      stdout: `${compactUiXml(fixture('dialog'))}\n`,
      stderr: '',
    })
  }
})

test("only patching loads the patcher's WebAssembly", () => {
  const folder = copyPackage()
  fs.rmSync(path.join(folder, 'wasm', 'patcher.wasm'))
  const command = (...args) =>
    node([path.join(folder, 'bin', 'cli.js'), ...args], { env: { DSH_COMPACT_UI_BACKEND: '' } })
  assert.equal(command(fixturePath('dialog')).stdout, `${compactUiXml(fixture('dialog'))}\n`)
  assert.match(command('patch', '--help').stderr, /patcher\.wasm/)
})

test('the check that npm test starts with refuses WebAssembly that is older than its source', () => {
  const folder = copyPackage()
  for (const part of ['scripts', 'src', 'Cargo.toml', 'Cargo.lock', 'build.rs'])
    fs.cpSync(path.join(ROOT, part), path.join(folder, part), { recursive: true })
  fs.appendFileSync(path.join(folder, 'src', 'lib.rs'), '// changed\n')
  const { status, stderr } = node([path.join(folder, 'scripts', 'test.js')], { env: { PATH: scratch() } })
  assert.deepEqual([status, stderr.split('.')[0]], [1, 'wasm/ was not built from this source'])
})

test('the two give the same bytes', () => {
  const [native, wasm] = [loadNative(), loadWasm(false)]
  const random = seeded(2)
  for (let round = 0; round < 500; round++) {
    const xml = random.chance(70) ? dump(randomPage(random)) : fixture(random.pick(['shopping', 'keyboard']))
    const input = random.pick([
      xml,
      `\ufeff${random.pick([xml, ''])}`,
      damaged(random, xml),
      damaged(random, xml).toString().replace('Save', '\ud83dS\udc00'),
    ])
    for (const options of [undefined, { format: 'lean' }, { maxText: 1, maxLabel: 5, maxLine: 9 }])
      assert.equal(wasm.compactUiXml(input, options), native.compactUiXml(input, options))
    assert.deepEqual(wasm.measure(xml, input, 2.5), native.measure(xml, input, 2.5))
    for (const [request, companion] of [
      [{ report: { listing: {} } }],
      [{ find: {} }, 'ａ'],
      [{ diff: {} }, xml],
      [{ parseScreen: {} }],
      [{ listElements: {} }],
      [{ draw: {} }],
    ]) {
      assert.deepEqual(
        wasm.call(JSON.stringify(request), input, companion),
        native.call(JSON.stringify(request), input, companion),
      )
    }
  }
})

test('100,000 calls do not leak', () => {
  const script = `
    const api = require('./index.js')
    const xml = require('node:fs').readFileSync(process.argv[1], 'utf8')
    const calls = [() => api.compactUiXml(xml), () => api.findUi(Buffer.from(xml), 'delete'), () => api.parseScreen(xml), () => { try { api.parseScreen(xml.slice(0, -99)) } catch {} }]
    async function sizeAfter(count) {
      for (let call = 0; call < count; call++) {
        calls[call % calls.length]()
        if (call % 2000 === 0) await new Promise(setImmediate).then(() => gc())
      }
      gc()
      return process.memoryUsage.rss()
    }
    sizeAfter(20000).then(async (warm) => console.log((await sizeAfter(100000)) - warm))`
  const { stdout, stderr } = node(['--expose-gc', '-e', script, fixturePath('dialog')], { cwd: ROOT })
  // Keeping even the shortest reply would add 15 MB.
  assert.ok(parseInt(stdout) < 6e6, `grew by ${stdout}${stderr}`)
})
