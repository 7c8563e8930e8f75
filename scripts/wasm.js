'use strict'
// Builds the WebAssembly file and records the hash of its source. With --check, only compares that hash.

const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const { WASM_FILE } = require('../lib/wasm.js')
const { LIBRARY_ALONE, ROOT, anonymousPaths, build, install } = require('./cargo.js')

const RECORD = path.join(path.dirname(WASM_FILE), 'hashes.json')
const TARGET = 'wasm32-unknown-unknown'

/** @param {import('node:crypto').BinaryLike} data */
const sha256 = (data) => createHash('sha256').update(data).digest('hex')

/**
 * @param {string} relative
 * @returns {string[]}
 */
function filesUnder(relative) {
  const full = path.join(ROOT, relative)
  return fs.statSync(full).isDirectory()
    ? fs
        .readdirSync(full)
        .sort()
        .flatMap((name) => filesUnder(`${relative}/${name}`))
    : [relative]
}

function currentHashes() {
  const sources = ['Cargo.toml', 'Cargo.lock', 'build.rs', 'scripts/wasm.js', 'src'].flatMap(filesUnder)
  const listing = sources.map((file) => `${sha256(fs.readFileSync(path.join(ROOT, file)))} ${file}\n`).join('')
  return `${JSON.stringify({ source: sha256(listing), wasm: sha256(fs.readFileSync(WASM_FILE)) }, null, 2)}\n`
}

if (!process.argv.includes('--check')) {
  // Node has had WebAssembly's vector instructions since version 16.
  const rustflags = [...anonymousPaths(), '-Ctarget-feature=+simd128']
  install(build([...LIBRARY_ALONE, '--target', TARGET], { rustflags }).library, WASM_FILE)
  fs.chmodSync(WASM_FILE, 0o644)
  fs.writeFileSync(RECORD, currentHashes())
} else if (fs.readFileSync(RECORD, 'utf8') !== currentHashes()) {
  console.error('wasm/compact-ui.wasm was not built from this source. Run `npm run compile:wasm` and commit wasm/.')
  process.exitCode = 1
}
