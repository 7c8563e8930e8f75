'use strict'
// Builds the WebAssembly files, and records the hash of their source.
//   --check    builds nothing, and fails if the source or the files have changed since
//   --verify   also builds them again, and fails unless the bytes are the same

const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const { WASM_FILES } = require('../lib/wasm.js')
const { LIBRARY_ALONE, ROOT, anonymousPaths, build, forThisCrate, install, run } = require('./cargo.js')

const RECORD = path.join(ROOT, 'wasm', 'hashes.json')
/** The default features of this target include no SIMD, which some processors lack. */
const TARGET = 'wasm32-unknown-unknown'
/**
 * V8 compiles each function as it is first called. Built for size, a first call has a fifth less to compile, and
 * later ones are no slower.
 */
const FOR_SIZE = forThisCrate('opt-level="s"')
const BUILDS = [
  { file: WASM_FILES.library, args: FOR_SIZE },
  { file: WASM_FILES.patcher, args: [...FOR_SIZE, '--features', 'patcher-wasm'] },
]

/** @param {import('node:crypto').BinaryLike} data */
const sha256 = (data) => createHash('sha256').update(data).digest('hex')

/**
 * @param {string} relative
 * @returns {string[]}
 */
function filesUnder(relative) {
  const full = path.join(ROOT, relative)
  if (!fs.statSync(full).isDirectory()) return [relative]
  // Hidden files are an editor's or a file manager's.
  const names = fs.readdirSync(full).filter((name) => !name.startsWith('.'))
  return names.sort().flatMap((name) => filesUnder(`${relative}/${name}`))
}

function currentHashes() {
  const inputs = ['Cargo.toml', 'Cargo.lock', 'build.rs', 'scripts/cargo.js', 'scripts/wasm.js', 'src']
  const lines = inputs.flatMap(filesUnder).map((file) => `${sha256(fs.readFileSync(path.join(ROOT, file)))} ${file}\n`)
  const built = BUILDS.map(({ file }) => [path.basename(file), sha256(fs.readFileSync(file))])
  return { source: sha256(lines.join('')), ...Object.fromEntries(built) }
}

const rustVersion = () => run('rustc', ['--version'], { stdio: 'pipe' }).trim()

/** @param {string[]} args */
const compile = (args) =>
  build([...LIBRARY_ALONE, '--target', TARGET, ...args], { rustflags: anonymousPaths() }).library

/**
 * @param {string} problem
 * @returns {never}
 */
function fail(problem) {
  console.error(
    `${problem}. Run \`rustup target add ${TARGET}\` once, then \`npm run compile:wasm\`, and commit wasm/.`,
  )
  process.exit(1)
}

function check() {
  const recorded = JSON.parse(fs.readFileSync(RECORD, 'utf8'))
  if (Object.entries(currentHashes()).some(([name, hash]) => recorded[name] !== hash))
    fail('wasm/ was not built from this source')
  return recorded
}

function verify() {
  const { rust } = check()
  for (const { file, args } of BUILDS) {
    if (!fs.readFileSync(compile(args)).equals(fs.readFileSync(file)))
      fail(`wasm/${path.basename(file)}, from ${rust}, is not what this source gives with ${rustVersion()}`)
  }
  console.log('wasm/ is byte for byte what this source gives')
}

function renew() {
  for (const { file, args } of BUILDS) {
    install(compile(args), file)
    fs.chmodSync(file, 0o644)
  }
  fs.writeFileSync(RECORD, `${JSON.stringify({ rust: rustVersion(), ...currentHashes() }, null, 2)}\n`)
}

if (process.argv.includes('--verify')) verify()
else if (process.argv.includes('--check')) check()
else renew()
