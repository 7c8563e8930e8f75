'use strict'
// The WebAssembly back end. src/wasm.rs is the other half.

const fs = require('node:fs')
const path = require('node:path')

const WASM_FILE = path.join(__dirname, '..', 'wasm', 'compact-ui.wasm')

/** An instance's memory never shrinks, so one that a huge dump has grown past this is let go. */
const MAX_IDLE_BYTES = 32 << 20

/**
 * @typedef {object} Exports
 * @property {{ buffer: ArrayBuffer }} memory
 * @property {(slot: number, length: number) => number} room_for_bytes
 * @property {(slot: number, length: number) => number} room_for_utf16
 * @property {() => number} run
 * @property {() => number} reply
 */

/**
 * @param {WebAssembly.Module} compiled
 * @returns {{ call: import('./backend.js').Call, size: () => number }}
 */
function instantiate(compiled) {
  /** @type {import('./backend.js').Host | undefined} */
  let currentHost
  /** @type {(start: number, length: number) => void} */
  const ask = (start, length) => putJson(currentHost?.(read(start, length)) ?? '')
  const rust = /** @type {Exports} */ (
    /** @type {unknown} */ (new WebAssembly.Instance(compiled, { host: { ask } }).exports)
  )

  let view = Buffer.from(rust.memory.buffer)
  /** Growing the memory empties every earlier view of it. */
  const memory = () => (view.length > 0 ? view : (view = Buffer.from(rust.memory.buffer)))

  /** @type {(start: number, length: number) => string} */
  const read = (start, length) => memory().toString('utf8', start >>> 0, (start >>> 0) + length)

  /** @param {string} json */
  function putJson(json) {
    const length = Buffer.byteLength(json)
    const start = rust.room_for_bytes(0, length) >>> 0
    memory().write(json, start, length)
  }

  /**
   * @param {number} slot
   * @param {import('./backend.js').Input | undefined} input
   */
  function put(slot, input) {
    if (typeof input === 'string') {
      const start = rust.room_for_utf16(slot, input.length) >>> 0
      memory().write(input, start, input.length * 2, 'utf16le')
    } else if (input) {
      const start = rust.room_for_bytes(slot, input.length) >>> 0
      memory().set(input, start)
    }
  }

  return {
    call(request, first, second, host) {
      currentHost = host
      putJson(request)
      put(1, first)
      put(2, second)
      const length = rust.run()
      return length < 0 ? [read(rust.reply(), ~length)] : read(rust.reply(), length)
    },
    size: () => memory().length,
  }
}

/**
 * V8 starts optimising after about one dump, and Node then waits for that at exit, which doubles a short
 * run. These flags put it off until an input is large enough to gain. They hold for the whole process.
 */
function tuneForShortRun() {
  // V8 complains on stderr about a flag that it does not know.
  const NEWEST_TESTED_NODE = 24
  if (parseInt(process.versions.node) > NEWEST_TESTED_NODE) return
  require('node:v8').setFlagsFromString(
    '--wasm-tiering-budget=100000000 --wasm-lazy-compilation --wasm-lazy-validation',
  )
}

/**
 * @param {boolean} isShortRun
 * @returns {import('./backend.js').Call}
 */
function loadWasm(isShortRun) {
  if (isShortRun) tuneForShortRun()
  const compiled = new WebAssembly.Module(fs.readFileSync(WASM_FILE))
  /** @type {ReturnType<typeof instantiate> | undefined} */
  let idle = instantiate(compiled)
  return (request, first, second, host) => {
    // An instance that trapped is not put back, since its allocator may be half way through a change.
    const instance = idle ?? instantiate(compiled)
    idle = undefined
    const reply = instance.call(request, first, second, host)
    if (instance.size() <= MAX_IDLE_BYTES) idle = instance
    return reply
  }
}

module.exports = { WASM_FILE, loadWasm }
