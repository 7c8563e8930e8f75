'use strict'
// node .ci/corpus.js FOLDER UIDS.json: on real dumps, the element ids are AppAgent's and the back ends agree.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { dumpsIn } = require('../bench/screens.js')
const { listElements } = require('../index.js')
const { loadNative } = require('../lib/native.js')
const { loadWasm } = require('../lib/wasm.js')

const [folder, uidsFile] = process.argv.slice(2)

const expected = Object.entries(JSON.parse(fs.readFileSync(uidsFile, 'utf8')))
for (const [file, byAttribute] of expected) {
  for (const [attribute, uids] of Object.entries(byAttribute)) {
    const elements = listElements(fs.readFileSync(path.join(folder, file)), { attribute })
    assert.deepEqual(
      elements.map((element) => element.uid),
      uids,
      file,
    )
  }
}

const [native, wasm, dumps] = [loadNative(), loadWasm(false), dumpsIn(folder)]
for (const xml of dumps) {
  for (const format of /** @type {const} */ (['compact', 'lean']))
    assert.equal(wasm.compactUiXml(xml, { format }), native.compactUiXml(xml, { format }))
  for (const request of ['{"parseScreen":{}}', '{"draw":{}}']) {
    assert.deepEqual(wasm.call(request, xml), native.call(request, xml))
  }
}

assert.ok(expected.length > 0 && dumps.length > 0)
console.log(`AppAgent's ids match on ${expected.length} dumps; the back ends agree on ${dumps.length}`)
