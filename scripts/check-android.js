'use strict'
// node scripts/check-android.js FILE: fails unless Android's linker should be able to load the addon.

const { IMPORTS, PAGE_BYTES } = require('./android.js')
const { run } = require('./cargo.js')

const file = require('node:path').resolve(process.argv[2] ?? '')

/** @param {string} option */
const readelf = (option) =>
  run('readelf', ['--wide', option, file], { stdio: ['ignore', 'pipe', 2], env: { ...process.env, LC_ALL: 'C' } })

/** @type {(text: string, pattern: RegExp) => string[]} */
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])

const needed = captures(readelf('--dynamic'), /\(NEEDED\).*\[(.*)\]/g)
const symbols = readelf('--dyn-syms')
const undefinedSymbols = captures(symbols, /GLOBAL +DEFAULT +UND +(\S+)/g)
const alignments = captures(readelf('--program-headers'), /^ *LOAD .* (0x[\da-f]+)$/gm).map(Number)
const provided = new Set(Object.entries(IMPORTS).flatMap(([library, names]) => (needed.includes(library) ? names : [])))

const faults = [
  ...(/Machine: +AArch64/.test(readelf('--file-header')) ? [] : ['is not for arm64']),
  ...(/ \d+ napi_register_module_v1$/m.test(symbols) ? [] : ['does not export napi_register_module_v1']),
  ...(needed.includes('libc.so') ? [] : ["does not need bionic's libc.so"]),
  ...needed.filter((library) => !(library in IMPORTS)).map((library) => `needs ${library}, which is no system library`),
  ...undefinedSymbols
    .filter((name) => !provided.has(name))
    .map((name) => `imports ${name}, which is not known to be in API 24`),
  ...(alignments.length > 0 && alignments.every((bytes) => bytes >= PAGE_BYTES) ? [] : ['is not aligned to 16 KB']),
]

for (const fault of faults) console.error(`${file} ${fault}`)
if (faults.length === 0)
  console.log(`${file}: needs ${needed.join(', ')}; ${undefinedSymbols.length} known imports; aligned to 16 KB`)
process.exitCode = faults.length > 0 ? 1 : 0
