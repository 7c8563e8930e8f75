'use strict'
// npm run bench:quality -- [--peer MODULE]... [FOLDER]
// Tokens (o200k) and how much of each screen a listing keeps, judged from its text alone.

const path = require('node:path')
const { parseArgs } = require('node:util')
const { encode } = require('gpt-tokenizer/encoding/o200k_base')
const { compactUiXml } = require('../index.js')
const { loadPeers } = require('./peers.js')
const { score } = require('./score.js')
const { dumpsIn } = require('./screens.js')
const { printTable } = require('./timing.js')

async function main() {
  const { values, positionals } = parseArgs({
    options: { peer: { type: 'string', multiple: true } },
    allowPositionals: true,
  })
  const folders = positionals.length > 0 ? positionals : [path.join(__dirname, '..', 'fixtures')]
  const dumps = folders.flatMap(dumpsIn)
  if (dumps.length === 0) throw new Error(`no .xml dumps in ${folders.join(', ')}`)
  /** @type {import('./peers.js').Peer[]} */
  const contestants = [
    { name: 'compact', compact: (xml) => compactUiXml(xml) },
    { name: 'lean', compact: (xml) => compactUiXml(xml, { format: 'lean' }) },
    ...(await loadPeers(values.peer ?? [])),
  ]
  /** @param {string[]} texts */
  const meanTokens = (texts) =>
    (
      texts.reduce((sum, text) => sum + encode(text, { disallowedSpecial: new Set() }).length, 0) / texts.length
    ).toFixed(0)
  const figures = /** @type {const} */ (['reached', 'named', 'state', 'text'])
  const rows = contestants.map(({ name, compact }) => {
    const outputs = dumps.map((xml) => compact(xml))
    const scores = dumps.map((xml, index) => score(xml, outputs[index]))
    const shares = figures.map((figure) => {
      const checks = scores.flatMap((each) => each[figure])
      return checks.length > 0 ? `${((100 * checks.filter(Boolean).length) / checks.length).toFixed(1)}%` : '-'
    })
    return [name, meanTokens(outputs), ...shares]
  })
  printTable(`${dumps.length} dumps`, [
    ['', 'tokens a screen', ...figures],
    ['raw XML', meanTokens(dumps), ...figures.map(() => '')],
    ...rows,
  ])
}

main()
