'use strict'
// Prints the peak memory that compacting one file adds. It is a process of its own, since a peak can only
// be measured once.

const fs = require('node:fs')
const { setTimeout: sleep } = require('node:timers/promises')
const { compactUiXml } = require('../index.js')
const { fixture } = require('./screens.js')

/** Reading the file makes a peak of its own. Linux can forget it; elsewhere the figure is an upper bound. */
function peakFromNow() {
  if (process.platform !== 'linux') return () => process.resourceUsage().maxRSS * 1024
  fs.writeFileSync('/proc/self/clear_refs', '5')
  return () => Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))?.[1]) * 1024
}

async function main() {
  const [file, form] = process.argv.slice(2)
  const input = form === 'string' ? fs.readFileSync(file, 'utf8') : fs.readFileSync(file)
  compactUiXml(fixture('settings'))
  globalThis.gc?.()
  await sleep(200)
  const peak = peakFromNow()
  const before = process.memoryUsage.rss()
  compactUiXml(input)
  console.log(peak() - before)
}

main()
