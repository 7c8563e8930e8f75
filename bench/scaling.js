'use strict'
// How time and memory grow with the input.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { compactUiXml, listElements } = require('../index.js')
const { list, nests, pile } = require('./screens.js')
const { duration, printTable, race, ratio } = require('./timing.js')

/**
 * @param {string} xml
 * @param {'string' | 'bytes'} form
 * @returns {number} bytes
 */
function peakOf(xml, form) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'compact-ui-bench-'))
  try {
    const file = path.join(folder, 'dump.xml')
    fs.writeFileSync(file, xml)
    return Number(execFileSync(process.execPath, ['--expose-gc', path.join(__dirname, 'peak.js'), file, form]))
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`

/** @type {(pair: number[], show: (value: number) => string) => string[]} */
const growth = ([small, large], show) => [show(small), show(large), ratio(large / small)]

function scaling() {
  const rows = [list, nests, pile].map((shape) => {
    const dumps = [5000, 50_000].map(shape)
    const times = race(dumps.map((xml) => () => compactUiXml(xml)))
    const [few, many] = race(dumps.map((xml) => () => listElements(xml)))
    const peaks = dumps.map((xml) => peakOf(xml, 'string'))
    return [shape.name, ...growth(times, duration), ...growth(peaks, megabytes), ratio(many / few)]
  })
  printTable('Ten times the nodes', [
    ['', '5,000', '50,000', 'time', '5,000', '50,000', 'memory', 'listElements'],
    ...rows,
  ])

  const huge = list(85_000).replace('Gardener', '园丁')
  const size = Buffer.byteLength(huge)
  const added = [peakOf(huge, 'string'), peakOf(huge, 'bytes')].map((bytes) => ratio(bytes / size))
  printTable(`Peak memory added by a dump of ${megabytes(size)}, as a multiple of its size`, [
    ['string', 'bytes'],
    added,
  ])
}

module.exports = { scaling }
