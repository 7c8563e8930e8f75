'use strict'
// Chooses where the Rust code runs: in the native addon if one loads here, else in WebAssembly.

/**
 * @typedef {string | Uint8Array} Input
 * @typedef {(question: string) => string} Host answers the patcher's questions about files
 * @typedef {(request: string, first?: Input, second?: Input, host?: Host) => string | [string]} Call
 *   gives the reply, or a refusal's JSON in an array
 * @typedef {{ name: 'native' | 'wasm', call: Call, whyNotNative?: string }} Backend
 */

const SETTING = 'DSH_COMPACT_UI_BACKEND'

/**
 * @param {boolean} isShortRun
 * @returns {Backend}
 */
function choose(isShortRun) {
  /** @type {(whyNotNative: string) => Backend} */
  const wasm = (whyNotNative) => ({ name: 'wasm', call: require('./wasm.js').loadWasm(isShortRun), whyNotNative })
  const forced = process.env[SETTING]
  if (forced === 'wasm') return wasm(`${SETTING} is wasm`)
  if (forced && forced !== 'native') throw new Error(`${SETTING} must be native or wasm, not '${forced}'`)
  try {
    return { name: 'native', call: require('./native.js').loadNative() }
  } catch (cause) {
    const [reason] = /** @type {Error} */ (cause).message.split('\n')
    if (forced) throw new Error(`${SETTING} is native, but ${reason}`, { cause })
    return wasm(reason)
  }
}

/** @type {Backend | undefined} */
let chosen

/**
 * @param {{ isShortRun?: boolean }} [options] only the first call's count. A short run is a process of
 *   our own that handles one dump and exits.
 */
exports.loadBackend = ({ isShortRun = false } = {}) => (chosen ??= choose(isShortRun))
