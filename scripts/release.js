'use strict'
// Cross-compiles the native addons and packs one tarball with them into dist/, with the patch binaries
// for Linux beside it. It needs Rust's targets, cargo-zigbuild, zig and readelf.

const fs = require('node:fs')
const path = require('node:path')
const { buildAndroid } = require('./android.js')
const { ROOT, anonymousPaths, buildNative, install, run } = require('./cargo.js')

const DIST = path.join(ROOT, 'dist')
const SCRATCH = path.join(ROOT, 'target', 'packing')
const STAGE = path.join(SCRATCH, 'package')
/** Old enough for every distribution that Node 18 runs on. */
const GLIBC = '2.17'
const LINUX = { 'linux-arm64': 'aarch64-unknown-linux-gnu', 'linux-x64': 'x86_64-unknown-linux-gnu' }

/** What npm would publish, less any addon that was compiled here. */
function stageSources() {
  /** @type {{ files: { path: string }[] }[]} */
  const [{ files }] = Object.values(
    JSON.parse(run('npm', ['pack', '--dry-run', '--json'], { stdio: ['ignore', 'pipe', 2] })),
  )
  for (const file of files.filter((each) => !each.path.startsWith('native/'))) {
    fs.cpSync(path.join(ROOT, file.path), path.join(STAGE, file.path))
  }
}

run(process.execPath, ['scripts/wasm.js', '--check'])
for (const folder of [DIST, STAGE]) fs.rmSync(folder, { recursive: true, force: true })
stageSources()

const android = path.join(STAGE, 'native', 'android-arm64.node')
install(buildAndroid(path.join(SCRATCH, 'android-stubs')), android)
run(process.execPath, ['scripts/check-android.js', android])

for (const [platform, target] of Object.entries(LINUX)) {
  const { library, binary } = buildNative(['--target', `${target}.${GLIBC}`], {
    cargo: 'cargo-zigbuild',
    rustflags: anonymousPaths(),
  })
  install(library, path.join(STAGE, 'native', `${platform}.node`))
  install(binary, path.join(DIST, `patch-${platform}`))
}

run('npm', ['pack', '--loglevel=warn', '--pack-destination', DIST], { cwd: STAGE })
