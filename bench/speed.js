'use strict'
// npm run bench -- [--peer MODULE]... [--only peers,calls,cli,scaling,acting,server] [FOLDER]

const { spawnSync } = require('node:child_process')
const os = require('node:os')
const path = require('node:path')
const { parseArgs } = require('node:util')
const api = require('../index.js')
const { acting, server } = require('./acting.js')
const { loadPeers } = require('./peers.js')
const { scaling } = require('./scaling.js')
const screens = require('./screens.js')
const { duration, median, printTable, race, ratio } = require('./timing.js')

const { values: options, positionals } = parseArgs({
  options: { peer: { type: 'string', multiple: true }, only: { type: 'string' } },
  allowPositionals: true,
})

/** @returns {[string, string[]][]} named sets of dumps */
function inputs() {
  if (positionals.length === 0) {
    const { fixture, list } = screens
    return Object.entries({
      small: [fixture('dialog')],
      typical: [fixture('settings')],
      Chinese: [fixture('shopping')],
      '700 nodes': [list(700)],
    })
  }
  // The peer reads only <node> tags, so other dialects would cost it nothing.
  const all = positionals.flatMap(screens.dumpsIn).filter((xml) => xml.includes('<node '))
  if (all.length === 0) throw new Error(`no .xml dumps in ${positionals.join(', ')}`)
  const chinese = all.filter((xml) => /\p{Script=Han}/u.test(xml))
  return Object.entries({ [`all ${all.length}`]: all, [`Chinese ${chinese.length}`]: chinese }).filter(
    ([, dumps]) => dumps.length > 0,
  )
}

/**
 * @param {string[]} dumps
 * @param {((xml: string, index: number) => unknown)[]} contestants
 * @returns {number[]} mean microseconds a dump
 */
const raceOver = (dumps, contestants) =>
  race(contestants.map((call) => () => dumps.forEach(call))).map((time) => time / dumps.length)

async function peers() {
  const others = await loadPeers(options.peer ?? [])
  const rows = inputs().map(([name, dumps]) => {
    const [ours, ...theirs] = raceOver(dumps, [
      (xml) => api.compactUiXml(xml),
      ...others.map((peer) => (/** @type {string} */ xml) => peer.compact(xml)),
    ])
    return [name, duration(ours), ...theirs.flatMap((time) => [duration(time), ratio(time / ours)])]
  })
  printTable('compactUiXml with string input, against peers', [
    ['', 'ours', ...others.flatMap((peer) => [peer.name, 'speed-up'])],
    ...rows,
  ])
}

function calls() {
  const names = ['compactUiXml', 'from bytes', 'lean', 'findUi', 'listElements', 'diffUi', 'parseScreen', 'drawScreen']
  const columns = inputs().map(([name, all]) => {
    const dumps = all.filter((xml) => !/^# (error|incomplete)/m.test(api.compactUiXml(xml)))
    const buffers = dumps.map((xml) => Buffer.from(xml))
    const earlier = dumps
      .map((xml) => xml.replace(/( text="[^"]+)"/, '$1 before"'))
      .map((xml) => Buffer.from(xml).toString())
    const times = raceOver(dumps, [
      (xml) => api.compactUiXml(xml),
      (_, index) => api.compactUiXml(buffers[index]),
      (xml) => api.compactUiXml(xml, { format: 'lean' }),
      (xml) => api.findUi(xml, 'search'),
      (xml) => api.listElements(xml),
      (xml, index) => api.diffUi(earlier[index], xml),
      (xml) => api.parseScreen(xml),
      (xml) => api.drawScreen(xml),
    ])
    return [name, duration(times[0]), ...times.slice(1).map((time) => ratio(time / times[0]))]
  })
  printTable(
    "Each call, as a multiple of compactUiXml's time",
    ['', ...names].map((name, row) => [name, ...columns.map((column) => column[row])]),
  )
  const texts = [1 << 10, 1 << 20].map((length) => '界'.repeat(length))
  printTable('measure', [['1 KB', '1 MB'], race(texts.map((text) => () => api.measure(text, text))).map(duration)])
}

function cli() {
  const RUNS = 41
  // Extra certificates can treble Node's start, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined }
  const commands = [
    ['-e', '0'],
    [path.join(__dirname, '..', 'bin', 'cli.js'), path.join(__dirname, '..', 'fixtures', 'settings.xml')],
  ]
  /** @param {string[]} args */
  function time(args) {
    const start = performance.now()
    if (spawnSync(process.execPath, args, { env }).status !== 0) throw new Error(`node ${args.join(' ')} failed`)
    return (performance.now() - start) * 1000
  }
  const runs = Array.from({ length: RUNS }, () => commands.map(time))
  const [bare, ours] = commands.map((_, index) => median(runs.map((run) => run[index])))
  printTable('The CLI on a typical dump', [
    ['node -e 0', 'CLI', 'ratio'],
    [duration(bare), duration(ours), ratio(ours / bare)],
  ])
}

async function main() {
  console.log(`${api.backend} back end, Node ${process.version}, ${os.cpus()[0]?.model ?? process.arch}`)
  for (const part of [peers, calls, cli, scaling, acting, server]) {
    if (options.only?.split(',').includes(part.name) ?? true) await part()
  }
}

main()
