'use strict'
// npm run test:install: installs the package outside the checkout in each way that users do.
// It needs the tarball from `npm run release`, and the npm registry for other versions of Node.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, test } = require('node:test')
const { fileURLToPath, pathToFileURL } = require('node:url')
const { promisify } = require('node:util')
const { compactUiXml } = require('../../index.js')
const { name: NAME, version } = require('../../package.json')
const { run } = require('../support/command.js')
const { ROOT, fixture, fixturePath, scratch, write } = require('../support/files.js')
const { phoneFiles } = require('../support/phone.js')
const { installPlugin } = require('../support/plugin.js')
const { REGISTRY } = require('../support/registry.js')

const TARBALL = path.join(ROOT, 'dist', `${NAME}-${version}.tgz`)
const DUMP = fixturePath('shopping')
const EXPECTED = `${compactUiXml(fixture('shopping'))}\n`

// What `npm run` sets would point the installs back at this checkout.
for (const name of Object.keys(process.env)) {
  if (/^npm_(config_(local_prefix|prefix|global_prefix)|package_|lifecycle_)|^DSH_COMPACT_UI_BACKEND$/.test(name))
    delete process.env[name]
}

function succeed(program, args, options) {
  const { status, stdout, stderr } = run(program, args, { cwd: scratch(), ...options })
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`)
  return stdout
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = scratch()
  const files = succeed('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT }).split(
    '\0',
  )
  for (const file of files.filter((each) => each && fs.existsSync(path.join(ROOT, each))))
    fs.cpSync(path.join(ROOT, file), path.join(folder, file))
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'test'],
  ])
    succeed('git', args, { cwd: folder })
  return `git+${pathToFileURL(folder)}`
}

/** A PATH with what npm needs, and no compiler. */
function pathWithoutCargo() {
  const folder = scratch()
  for (const program of ['node', 'npm', 'git', 'sh', 'sed', 'basename', 'uname'])
    fs.symlinkSync(succeed('sh', ['-c', `command -v ${program}`]).trim(), path.join(folder, program))
  return folder
}

/** `modules` is the node_modules folder that holds the package. */
function checkLibrary(modules, backend, { node = 'node', env } = {}) {
  const use = `console.log(backend); console.log(compactUiXml(readFileSync(process.argv[1])))`
  const scripts = {
    commonjs: `const { backend, compactUiXml } = require('${NAME}'); const { readFileSync } = require('node:fs'); ${use}`,
    module: `import { backend, compactUiXml } from '${NAME}'; import { readFileSync } from 'node:fs'; ${use}`,
  }
  for (const [type, script] of Object.entries(scripts)) {
    assert.deepEqual(run(node, [`--input-type=${type}`, '-e', script, DUMP], { cwd: path.dirname(modules), env }), {
      status: 0,
      stdout: `${backend}\n${EXPECTED}`,
      stderr: '',
    })
  }
}

function installLocally(source) {
  const project = path.dirname(write(path.join(scratch(), 'package.json'), '{}'))
  succeed('npm', ['install', ...source], { cwd: project })
  return path.join(project, 'node_modules')
}

const SOURCES = { 'the release tarball': [[TARBALL], 'native'], 'a git URL': [['--allow-git=all', gitUrl()], 'wasm'] }
const npx = (source, cache, args) =>
  succeed('npx', ['--yes', '--cache', cache, ...source.slice(0, -1), '--package', source.at(-1), NAME, ...args])

for (const [from, [source, backend]] of Object.entries(SOURCES)) {
  describe(`from ${from}`, () => {
    for (const isBare of [false, true]) {
      test(isBare ? 'global, with --ignore-scripts and no cargo' : 'global', () => {
        const [prefix, env] = [scratch(), isBare ? { PATH: pathWithoutCargo() } : {}]
        succeed(
          'npm',
          ['install', '--global', '--prefix', prefix, ...(isBare ? ['--ignore-scripts'] : []), ...source],
          { env },
        )
        assert.deepEqual(fs.readdirSync(path.join(prefix, 'bin')), [NAME])
        assert.equal(succeed(path.join(prefix, 'bin', NAME), [DUMP], { env }), EXPECTED)
        checkLibrary(path.join(prefix, 'lib', 'node_modules'), backend, { env })
      })
    }

    test('local, with no dependencies', () => {
      const modules = installLocally(source)
      assert.deepEqual(
        fs.readdirSync(modules).filter((name) => !name.startsWith('.')),
        [NAME],
      )
      assert.equal(succeed(path.join(modules, '.bin', NAME), [DUMP]), EXPECTED)
      checkLibrary(modules, backend)
    })

    test('npx', () => {
      const cache = scratch()
      assert.equal(npx(source, cache, [DUMP]), EXPECTED)
      const [hash] = fs.readdirSync(path.join(cache, '_npx'))
      checkLibrary(path.join(cache, '_npx', hash, 'node_modules'), backend)
    })

    test("a plugin patched through npx runs on WebAssembly once npx's cache is gone", () => {
      const [cache, plugin] = [scratch(), installPlugin()]
      npx(source, cache, ['patch', plugin.link])
      fs.rmSync(cache, { recursive: true })
      const env = { ...phoneFiles().env, DSH_COMPACT_UI_BACKEND: 'wasm' }
      assert.deepEqual(run('node', [REGISTRY, plugin.file], { env }), {
        status: 0,
        stdout: `${compactUiXml(fixture('settings'))}\n`,
        stderr: '',
      })
    })
  })
}

test("the README's install command works in a clone, which can then go", () => {
  const [command] = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8').match(/^npm install [^#\n]*/m)
  const [clone, prefix] = [fileURLToPath(gitUrl().replace('git+', '')), scratch()]
  succeed('sh', ['-c', command], { cwd: clone, env: { npm_config_prefix: prefix, PATH: pathWithoutCargo() } })
  fs.rmSync(clone, { recursive: true })
  assert.equal(succeed(path.join(prefix, 'bin', NAME), [DUMP]), EXPECTED)
})

describe('installed from the tarball', () => {
  const modules = installLocally([TARBALL])

  for (const major of [18, 20, 22, 24]) {
    test(`it runs on Node ${major}, on both back ends`, () => {
      const build = `node-${process.platform}-${process.arch}`
      const node = path.join(installLocally(['--ignore-scripts', `${build}@${major}`]), build, 'bin', 'node')
      assert.match(succeed(node, ['--version']), new RegExp(`^v${major}\\.`))
      for (const backend of ['native', 'wasm']) {
        const env = { DSH_COMPACT_UI_BACKEND: backend }
        checkLibrary(modules, backend, { node, env })
        assert.deepEqual(run(node, [path.join(modules, '.bin', NAME), '-q', DUMP], { env }), {
          status: 0,
          stdout: EXPECTED,
          stderr: '',
        })
        assert.match(
          succeed(node, [path.join(modules, '.bin', NAME), 'patch', installPlugin().folder], { env }),
          /^patched: /,
        )
      }
    })
  }

  test('a TypeScript consumer type-checks under both module systems', () => {
    const source = fs.readFileSync(path.join(__dirname, 'consumer.ts'))
    const files = ['consumer.cts', 'consumer.mts'].map((name) => write(path.join(modules, '..', name), source))
    succeed('node', [
      require.resolve('typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'node16',
      '--target',
      'es2022',
      ...files,
    ])
  })

  describe('in a bundle', () => {
    const tools = installLocally(['esbuild@0.28.2', 'webpack@5.114.5'])
    const project = path.dirname(modules)
    const entry = write(
      path.join(project, 'app.mjs'),
      `import { compactUiXml } from '${NAME}'\nconsole.log(compactUiXml(''))`,
    )
    const esbuild = (format) => (outfile, isExternal) =>
      require(path.join(tools, 'esbuild')).build({
        entryPoints: [entry],
        bundle: true,
        platform: 'node',
        format,
        outfile,
        external: isExternal ? [NAME] : [],
      })
    const webpack = (file, isExternal) =>
      promisify(require(path.join(tools, 'webpack')))({
        entry,
        mode: 'production',
        target: 'node',
        output: { path: path.dirname(file), filename: path.basename(file) },
        externals: isExternal ? { [NAME]: `node-commonjs ${NAME}` } : {},
      })
    const bundlers = { 'esbuild.cjs': esbuild('cjs'), 'esbuild.mjs': esbuild('esm'), 'webpack.cjs': webpack }

    for (const [name, bundle] of Object.entries(bundlers)) {
      test(`it says to mark the package external, and then works: ${name}`, async () => {
        const file = path.join(project, 'out', name)
        await bundle(file, false)
        assert.match(run('node', [file]).stderr, /^Error: dsh-android-compact-ui was bundled, .* Mark it external/m)
        await bundle(file, true)
        assert.equal(succeed('node', [file]), '# 0 nodes -> 0 actionable\n')
      })
    }
  })

  test('no binary holds a path of the machine that built it', () => {
    const folders = [path.join(ROOT, 'dist'), ...['native', 'wasm'].map((name) => path.join(modules, NAME, name))]
    for (const file of folders.flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))) {
      for (const trace of [ROOT, '.cargo/registry', '.rustup'])
        assert.ok(!fs.readFileSync(file).includes(trace), `${trace} in ${file}`)
    }
  })

  test("the release's patch binary works", () => {
    const binary = path.join(ROOT, 'dist', `patch-${process.platform}-${process.arch}`)
    assert.match(succeed(binary, ['--package', path.join(modules, NAME), installPlugin().folder]), /^patched: /)
  })

  test('the Android check passes the Android addon, and fails another', () => {
    const check = (platform) =>
      run('node', [
        path.join(ROOT, 'scripts', 'check-android.js'),
        path.join(modules, NAME, 'native', `${platform}.node`),
      ])
    assert.equal(check('android-arm64').status, 0)
    const { status, stderr } = check('linux-x64')
    assert.equal(status, 1)
    for (const fault of ['is not for arm64', 'no system library', 'not known to be in API 24', 'not aligned to 16 KB'])
      assert.ok(stderr.includes(fault), fault)
  })
})
