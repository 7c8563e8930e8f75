'use strict'
// Loads a plugin into DSH's real tool registry, whose text is what the model receives.
// As a program, `registry.js FILE` prints what android_ui_dump gives with no arguments.

const { pathToFileURL } = require('node:url')

let loads = 0

async function loadPlugin(file) {
  const { Context } = await import('@deepseek-ai/cordis')
  const ctx = new Context()
  for (const name of ['dsh-system-prompt', 'dsh-tools'])
    await ctx.plugin((await import(`@deepseek-ai/${name}`)).default, {})
  await ctx.plugin(await import(`${pathToFileURL(file)}?load=${loads++}`))
  async function dump(args = {}, signal = new AbortController().signal) {
    const { content, value } = await ctx.tools.execute({
      callId: 'call',
      name: 'android_ui_dump',
      arguments: args,
      signal,
    })
    return { text: content[0].text, value }
  }
  return { dump, definitions: ctx.tools.schemas() }
}

if (require.main === module) loadPlugin(process.argv[2]).then(async ({ dump }) => console.log((await dump()).text))

module.exports = { REGISTRY: __filename, loadPlugin }
