'use strict'
// Chooses where the Rust code runs: in the native addon if one loads here, else in WebAssembly.

/**
 * @typedef {string | Uint8Array} Input
 * @typedef {(question: string) => string} Host answers the patcher's questions about files
 * @typedef {string | [string]} Reply the text, or a refusal's JSON in an array
 * @typedef {{ format?: 'compact' | 'lean', maxText?: number, maxLabel?: number, maxLine?: number }} Listing
 * @typedef {object} Functions what each back end has; src/api says what they do
 * @property {(xml: Input, options?: Listing) => Reply} compactUiXml
 * @property {(xml: Input, compact: Input, charsPerToken?: number) => ReturnType<typeof import('../index.d.ts').measure>} measure
 * @property {(request: string, subject?: Input, companion?: Input) => Reply} call
 * @property {(request: string, host: Host) => Reply} callPatcher
 * @typedef {Functions & { name: 'native' | 'wasm', whyNotNative?: string }} Backend
 */

const SETTING = 'DSH_COMPACT_UI_BACKEND'

/**
 * @param {boolean} isShortRun
 * @returns {Backend}
 */
function choose(isShortRun) {
  /** @type {(whyNotNative: string) => Backend} */
  const wasm = (whyNotNative) => ({ name: 'wasm', ...require('./wasm.js').loadWasm(isShortRun), whyNotNative })
  const forced = process.env[SETTING]
  if (forced === 'wasm') return wasm(`${SETTING} is wasm`)
  if (forced && forced !== 'native') throw new Error(`${SETTING} must be native or wasm, not '${forced}'`)
  try {
    return { name: 'native', ...require('./native.js').loadNative() }
  } catch (cause) {
    const [reason] = /** @type {Error} */ (cause).message.split('\n')
    if (forced) throw new Error(`${SETTING} is native, but ${reason}`, { cause })
    return wasm(reason)
  }
}

/**
 * A bundler takes this package's JavaScript, and leaves the files that it loads behind.
 * @param {unknown} cause
 */
function explained(cause) {
  const isBundled = typeof __filename !== 'string' || !/[\\/]lib[\\/]backend\.js$/.test(__filename)
  if (!isBundled) return cause
  return new Error(
    'dsh-android-compact-ui was bundled, so it cannot find its addon or its WebAssembly. Mark it external, and ' +
      'install it beside the bundle. For esbuild: --external:dsh-android-compact-ui. For webpack: ' +
      "externals: { 'dsh-android-compact-ui': 'node-commonjs dsh-android-compact-ui' }",
    { cause },
  )
}

/** @type {Backend | undefined} */
let chosen

/**
 * @param {{ isShortRun?: boolean }} [options] only the first call's count. A short run is a process of
 *   our own that handles one dump and exits.
 */
exports.loadBackend = ({ isShortRun = false } = {}) => {
  try {
    return (chosen ??= choose(isShortRun))
  } catch (cause) {
    throw explained(cause)
  }
}
