'use strict'
// Loads a plugin into DSH's real tool registry, whose text is what the model receives.
// As a program, `registry.js FILE` prints what android_ui_dump gives with no arguments.

const { execSync } = require('node:child_process')
const fs = require('node:fs')
const { createRequire } = require('node:module')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { ROOT } = require('./files.js')

/** The folder whose node_modules has each version of DSH's libraries. */
const DSH_VERSIONS = { 0.1: ROOT, 0.2: path.join(ROOT, '__test__', 'dsh', 'registry-0.2') }

/** Installs them on first use, which takes a few seconds. */
function librariesOf(version) {
  const cwd = DSH_VERSIONS[version]
  const libraries = path.join(cwd, 'node_modules', '@deepseek-ai')
  if (!fs.existsSync(libraries))
    execSync('npm ci --prefix . --include=dev --ignore-scripts --no-audit --no-fund', { cwd, stdio: ['ignore', 2, 2] })
  return libraries
}

let loads = 0

/** Makes a plugin from `installPlugin` import that version's `defineTool`. */
function useLibraries(plugin, version) {
  const link = path.join(plugin.folder, '..', '@deepseek-ai')
  fs.unlinkSync(link)
  fs.symlinkSync(librariesOf(version), link, 'junction')
}

async function loadPlugin(file, version = '0.1') {
  const { resolve } = createRequire(librariesOf(version))
  const library = (name) => import(pathToFileURL(resolve(`@deepseek-ai/${name}`)))
  const ctx = new (await library('cordis')).Context()
  for (const name of ['dsh-system-prompt', 'dsh-tools']) await ctx.plugin((await library(name)).default, {})
  await ctx.plugin(await import(`${pathToFileURL(file)}?load=${loads++}`))

  async function call(name, args = {}, { signal = new AbortController().signal, ...exec } = {}) {
    const { content, value } = await ctx.tools.execute({ callId: 'call', name, arguments: args, signal, ...exec })
    return { text: content[0].text, value }
  }

  /** A real session, in which each call's result is recorded as DSH's agent does. */
  async function conversation() {
    const [{ Session }, { createToolResultMessage }] = [await library('dsh-session'), await library('dsh-llm')]
    const session = Session.create('conversation')
    const agent = { session }
    let step = 0
    const record = (callId, text, placement) => {
      const message = createToolResultMessage({ callId, content: [{ type: 'text', text }], isError: false })
      return session.append('tool/result', { turn: 1, step, message }, placement)
    }
    const events = []
    return {
      session,
      async call(name, args, exec) {
        const callId = `call-${step++}`
        const { text } = await call(name, args, { callId, agent, ...exec })
        events.push(record(callId, text, { surfaceOp: 'append' }))
        return text
      },
      /** Cuts the nth result short, as compaction does. */
      prune(nth) {
        const { seq, data } = events[nth]
        const shortened = JSON.parse(JSON.stringify(data), (key, value) => (key === 'text' ? value.slice(0, 5) : value))
        const range = version === '0.1' ? { start: seq, end: seq } : { startSeq: seq, endSeq: seq }
        session.append('tool/result', shortened, { surfaceOp: { op: 'replace', ...range }, sourceEventSeqs: [seq] })
      },
    }
  }

  const dump = (args, signal) => call('android_ui_dump', args, { signal })
  return { call, conversation, dump, definitions: ctx.tools.schemas() }
}

if (require.main === module) loadPlugin(process.argv[2]).then(async ({ dump }) => console.log((await dump()).text))

module.exports = { DSH_VERSIONS, REGISTRY: __filename, loadPlugin, useLibraries }
