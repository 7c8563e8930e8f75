'use strict'
// node examples/agent-loop.js "Wi-Fi" "HomeNet"
// Taps each named control in turn on the connected phone, and prints what a model would be sent.

const { execFileSync } = require('node:child_process')
const { compactUiXml, diffUi, dumpDevice, findUi } = require('../index.js')

/** @type {{ format: 'lean' }} */
const LEAN = { format: 'lean' }

async function main() {
  let screen = await dumpDevice()
  console.log(compactUiXml(screen, LEAN))

  // In a real agent, the model chooses each target from what it has been sent.
  for (const target of process.argv.slice(2)) {
    const found = findUi(screen, target, { ...LEAN, limit: 1 })
    const point = /^(\d+),(\d+)/m.exec(found)
    if (!point) throw new Error(`nothing to tap for "${target}":\n${found}`)

    console.log(`\n> tap ${point[0]}`)
    execFileSync('adb', ['shell', 'input', 'tap', point[1], point[2]], { stdio: ['ignore', 'inherit', 'inherit'] })

    const next = await dumpDevice()
    console.log(diffUi(screen, next, LEAN))
    screen = next
  }
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 1
})
