'use strict'
// node examples/agent-loop.js "Wi-Fi" '{"scroll":"down","until":"HomeNet"}'
// Carries out each argument in turn on the connected phone, and prints what a model would be sent.
// An argument is the name of a row to tap, or the JSON of steps.

// In your own project: require('dsh-android-compact-ui')
const { openDevice } = require('../index.js')

async function main() {
  const phone = openDevice()
  let result = await phone.look()
  console.log(result.text)

  // In a real agent, the model chooses the next steps from each text, a failure's too.
  for (const choice of process.argv.slice(2)) {
    if (!result.ok) break
    const steps = /^[[{]/.test(choice) ? JSON.parse(choice) : { tap: choice }
    result = await phone.act(steps, { diff: true })
    console.log(`\n> ${JSON.stringify(steps)}\n${result.text}`)
  }
  process.exitCode = result.ok ? 0 : 1
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 1
})
