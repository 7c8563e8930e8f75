'use strict'
// Runs cargo for the other scripts.

const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '..')
/** Cargo optimises across crates only when it builds no rlib as well. That makes it smaller and faster. */
const LIBRARY_ALONE = ['rustc', '--lib', '--crate-type', 'cdylib']

/**
 * Runs a program in the package's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} its output, if `options` pipes it
 */
function run(program, args, options) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    maxBuffer: Infinity,
    ...options,
  })
  if (error) console.error(`Cannot run ${program}: ${error.message}. Install it and put it on PATH.`)
  if (status !== 0) process.exit(status ?? 1)
  return String(stdout ?? '')
}

/**
 * Builds in release mode.
 * @param {string[]} args what follows `cargo`, such as `['build', '--lib']`
 * @param {{ rustflags?: string[], lastFlags?: string[], cargo?: string }} [options] `rustflags` are for every
 *   crate, and `lastFlags` for this one alone
 * @returns {{ library: string, binary: string }} the files that cargo made; empty where it made none
 */
function build(args, { rustflags, lastFlags, cargo = 'cargo' } = {}) {
  const flags = rustflags && { CARGO_ENCODED_RUSTFLAGS: rustflags.join('\x1f') }
  const always = ['--release', '--locked', '--message-format=json-render-diagnostics']
  const messages = run(cargo, [...args, ...always, ...(lastFlags ? ['--', ...lastFlags] : [])], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...flags },
  })
  const artifacts = messages
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))
  /** @type {string[]} */
  const libraries = artifacts.findLast((artifact) => artifact.target?.name === 'compact_ui')?.filenames ?? []
  return {
    library: libraries.find((file) => /\.(so|dylib|dll|wasm)$/.test(file)) ?? '',
    binary: artifacts.findLast((artifact) => artifact.executable)?.executable ?? '',
  }
}

/**
 * @param {string[]} settings of the release profile, such as `opt-level=1`
 * @returns {string[]} cargo's arguments that apply them to this crate, and have no dependency built again
 */
const forThisCrate = (...settings) =>
  [...settings, 'strip=true'].flatMap((each) => ['--config', `profile.release.package.dsh-android-compact-ui.${each}`])

/**
 * Builds the addon, optimised across crates, which makes it up to a tenth faster, and the patch binary.
 * Left to itself, cargo would compile every dependency once for each.
 * @param {string[]} args such as `['--target', TRIPLE]`
 * @param {{ rustflags?: string[], cargo?: string }} [options]
 */
function buildNative(args, { rustflags = process.env.RUSTFLAGS?.match(/\S+/g) ?? [], cargo } = {}) {
  // Whoever has set this wants cargo's own way, such as a quick build.
  if (process.env.CARGO_PROFILE_RELEASE_LTO && !cargo) return build(['build', ...args])
  const shared = [...args, '--config', 'profile.release.lto=false']
  const options = { cargo, rustflags: [...rustflags, '-Cembed-bitcode=yes'] }
  const { library } = build([...LIBRARY_ALONE, ...shared], { ...options, lastFlags: ['-Clto=fat'] })
  // The binary's time goes on the disk, so its own code is hardly optimised, which is quicker to build.
  const quickly = forThisCrate('opt-level=1', 'codegen-units=16')
  return { library, binary: build(['rustc', '--bin', 'patch', ...shared, ...quickly], options).binary }
}

/** @returns {string[]} rustc's flags that keep this machine's paths out of a binary that ships */
function anonymousPaths() {
  // The folders to hide exist only once the sources are there.
  run('cargo', ['fetch', '--locked'])
  const cargoHome = process.env.CARGO_HOME ?? path.join(os.homedir(), '.cargo')
  const sources = path.join(cargoHome, 'registry', 'src')
  const registries = fs.existsSync(sources) ? fs.readdirSync(sources).map((name) => path.join(sources, name)) : []
  const sysroot = run('rustc', ['--print', 'sysroot'], { stdio: 'pipe' }).trim()
  return [ROOT, cargoHome, sysroot, ...registries].map((folder) => `--remap-path-prefix=${folder}=.`)
}

/**
 * Copies by renaming, since writing into an addon that a running process has loaded would crash it.
 * @param {string} from
 * @param {string} to
 */
function install(from, to) {
  fs.mkdirSync(path.dirname(to), { recursive: true })
  fs.copyFileSync(from, `${to}.new`)
  fs.renameSync(`${to}.new`, to)
  console.error(`built ${path.relative(ROOT, to)}`)
}

module.exports = { LIBRARY_ALONE, ROOT, anonymousPaths, build, buildNative, forThisCrate, install, run }
