'use strict'
// The WebAssembly back end. src/wasm is the other half.

const fs = require('node:fs')
const path = require('node:path')

const FOLDER = path.join(__dirname, '..', 'wasm')
const WASM_FILES = { library: path.join(FOLDER, 'compact-ui.wasm'), patcher: path.join(FOLDER, 'patcher.wasm') }

/** An instance's memory never shrinks, so one that a huge dump has grown past this is let go. */
const MAX_IDLE_BYTES = 32 << 20
const MAX_UTF8_BYTES_PER_UNIT = 3
const BYTE_ORDER_MARK = '\ufeff'
const [JSON_SLOT, SUBJECT_SLOT, COMPANION_SLOT] = [0, 1, 2]

/**
 * @typedef {object} Exports what the two files export between them
 * @property {{ buffer: ArrayBuffer }} memory
 * @property {(slot: number, length: number) => number} make_room
 * @property {(slot: number, length: number) => void} truncate
 * @property {(isLean: number, maxText?: number, maxLabel?: number, maxLine?: number) => number} compact_ui_xml
 * @property {(rawChars: number, compactChars: number, charsPerToken?: number) => void} measure
 * @property {() => number} call
 * @property {() => number} call_patcher
 * @property {() => number} reply
 */

/** Moves values in and out of one instance's memory. */
class Instance {
  /**
   * @param {WebAssembly.Module} compiled
   * @param {import('./backend.js').Host} [host]
   */
  constructor(compiled, host) {
    /** @type {(start: number, length: number) => void} */
    const ask = (start, length) => this.put(JSON_SLOT, host?.(this.read(start, length)) ?? '')
    this.rust = /** @type {Exports} */ (
      /** @type {unknown} */ (new WebAssembly.Instance(compiled, { host: { ask } }).exports)
    )
    this.view = Buffer.from(this.rust.memory.buffer)
  }

  /** Growing the memory empties every earlier view of it. */
  memory() {
    return this.view.length > 0 ? this.view : (this.view = Buffer.from(this.rust.memory.buffer))
  }

  /** @type {(start: number, length: number) => string} */
  read(start, length) {
    return this.memory().toString('utf8', start >>> 0, (start >>> 0) + length)
  }

  /**
   * A string goes as UTF-8. With no SIMD to convert UTF-16 in Rust, that is a fifth faster for an ASCII dump, and
   * no slower for a Chinese one.
   * @param {number} slot
   * @param {import('./backend.js').Input | undefined} input
   */
  put(slot, input) {
    if (typeof input === 'string') {
      // Rust drops one byte order mark from bytes, and a string's own has to stay, as it does in the addon.
      const text = input.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + input : input
      const room = text.length * MAX_UTF8_BYTES_PER_UNIT
      const start = this.rust.make_room(slot, room) >>> 0
      this.rust.truncate(slot, this.memory().write(text, start, room))
    } else if (input) {
      const start = this.rust.make_room(slot, input.length) >>> 0
      this.memory().set(input, start)
    }
  }

  /**
   * @param {number} length what an export returned
   * @returns {import('./backend.js').Reply}
   */
  reply(length) {
    return length < 0 ? [this.read(this.rust.reply(), ~length)] : this.read(this.rust.reply(), length)
  }
}

/** @param {string} file */
const compile = (file) => new WebAssembly.Module(fs.readFileSync(file))

/**
 * Before Node 22, V8 starts optimising within the first dump, and Node waits for that at exit. The first flag
 * puts it off until an input is large enough to gain: the command takes 61 ms in place of 170 on Node 20. The
 * other two skip the functions that a run never calls, which saves 6% on Node 20 and a seventh of the processor
 * time on Node 18. From Node 22 on they gain nothing. All this holds for the whole process, which is our own.
 */
function tuneForShortRun() {
  const FIRST_NODE_WITHOUT_NEED = 22
  if (parseInt(process.versions.node) >= FIRST_NODE_WITHOUT_NEED) return
  // node:v8 loads all of Node's streams, which adds 5%. Its binding is deprecated, but these old versions of Node
  // will keep it. Only the permission model denies it.
  const internals = /** @type {any} */ (process)
  internals.noDeprecation ||= true
  const v8 = internals.permission ? require('node:v8') : internals.binding('v8')
  v8.setFlagsFromString('--wasm-tiering-budget=100000000 --wasm-lazy-compilation --wasm-lazy-validation')
}

/**
 * @param {boolean} isShortRun
 * @returns {import('./backend.js').Functions}
 */
function loadWasm(isShortRun) {
  if (isShortRun) tuneForShortRun()
  const library = compile(WASM_FILES.library)
  /** @type {WebAssembly.Module | undefined} */
  let patcher
  /** @type {Instance | undefined} */
  let idle = new Instance(library)

  /**
   * An instance that trapped is not put back, since its allocator may be half way through a change.
   * @template T
   * @param {(instance: Instance) => T} use
   */
  function withInstance(use) {
    const instance = idle ?? new Instance(library)
    idle = undefined
    const result = use(instance)
    if (instance.memory().length <= MAX_IDLE_BYTES) idle = instance
    return result
  }

  return {
    compactUiXml: (xml, { format, maxText, maxLabel, maxLine } = {}) =>
      withInstance((instance) => {
        instance.put(SUBJECT_SLOT, xml)
        return instance.reply(instance.rust.compact_ui_xml(Number(format === 'lean'), maxText, maxLabel, maxLine))
      }),
    measure: ({ length: rawChars }, { length: compactChars }, charsPerToken) =>
      withInstance((instance) => {
        instance.rust.measure(rawChars, compactChars, charsPerToken)
        const [memory, start] = [instance.memory(), instance.rust.reply() >>> 0]
        const [rawTokens, compactTokens, savedPercent] = [0, 8, 16].map((at) => memory.readDoubleLE(start + at))
        return { rawChars, compactChars, rawTokens, compactTokens, savedPercent }
      }),
    call: (request, subject, companion) =>
      withInstance((instance) => {
        instance.put(JSON_SLOT, request)
        instance.put(SUBJECT_SLOT, subject)
        instance.put(COMPANION_SLOT, companion)
        return instance.reply(instance.rust.call())
      }),
    callPatcher(request, host) {
      const instance = new Instance((patcher ??= compile(WASM_FILES.patcher)), host)
      instance.put(JSON_SLOT, request)
      return instance.reply(instance.rust.call_patcher())
    },
  }
}

module.exports = { WASM_FILES, loadWasm }
