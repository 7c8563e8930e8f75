'use strict'
// npm run test:install: the MCP server, installed as docs/mcp.md says and as its own message says, with the
// official client over the real adb. It needs the tarball from `npm run release`, and the npm registry.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { name: NAME, version } = require('../../package.json')
const { run } = require('../support/command.js')
const { ROOT, scratch, write } = require('../support/files.js')
const { connect, needsSdk } = require('../support/mcp.js')
const { gardenPhone, needsAdb, startAdb } = require('../support/phone.js')

const TARBALL = path.join(ROOT, 'dist', `${NAME}-${version}.tgz`)
const page = fs.readFileSync(path.join(ROOT, 'docs', 'mcp.md'), 'utf8').replace('/path/to/package.tgz', TARBALL)
const blocks = (language) => page.match(new RegExp(`(?<=\`\`\`${language}\n)[^\`]+`, 'g'))
const [INSTALL_LINE] = blocks('sh')
const [GLOBAL_ENTRY, NPX_ENTRY] = blocks('json').map((block) => JSON.parse(block).mcpServers.android)

// What `npm run` sets would point the installs back at this checkout.
for (const name of Object.keys(process.env)) {
  if (/^npm_(config_(local_prefix|prefix|global_prefix)|package_|lifecycle_)|^DSH_COMPACT_UI_BACKEND$/.test(name))
    delete process.env[name]
}

function shell(line, options) {
  const { status, stdout, stderr } = run('sh', ['-c', line], { cwd: scratch(), ...options })
  assert.equal(status, 0, `${line}\n${stdout}${stderr}`)
  return stdout.trim()
}

/** The line that the command prints when it has no SDK. */
function advice({ command, args, env }) {
  const { status, stdout, stderr } = run(command, args, { cwd: scratch(), env })
  assert.deepEqual([status, stdout], [1, ''])
  return stderr.match(/^dsh-android-compact-ui: mcp needs the MCP SDK; run: (.+)$/m)[1]
}

/** A global prefix of its own, with a name that a printed line has to quote. */
function globalPrefix() {
  const prefix = path.join(scratch(), "Rose's npm")
  return { prefix, env: { PATH: path.join(prefix, 'bin') + path.delimiter + process.env.PATH } }
}

test('the MCP server', { skip: needsSdk || needsAdb }, async (suite) => {
  // The private adb server moves HOME, where npm has its settings.
  Object.assign(process.env, {
    npm_config_userconfig: shell('npm config get userconfig'),
    npm_config_cache: scratch(),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  })
  const phone = await gardenPhone({}, await (await startAdb(suite))())

  async function assertServes(t, entry) {
    phone.reset({ page: 'form' })
    const { call } = await connect(t, { ...entry, cwd: scratch() })
    const steps = [{ type: "Grandma's 兰花", into: 'Name' }, { press: 'back' }, { tap: 'Save' }]
    const { text, isError } = await call('act', { steps })
    assert.deepEqual([isError, phone.state().fields], [false, { name: "Grandma's 兰花" }])
    assert.ok(text.endsWith("\nSaved Grandma's 兰花\n540,380 Done"), text)
  }

  await suite.test('global, as the docs say', async (t) => {
    const [{ prefix, env }, sources] = [globalPrefix(), scratch()]
    shell(`tar xf '${TARBALL}' --strip-components=1`, { cwd: sources })
    shell(INSTALL_LINE, { cwd: sources, env: { npm_config_prefix: prefix } })
    fs.rmSync(sources, { recursive: true })
    await assertServes(t, { ...GLOBAL_ENTRY, env })
  })

  await suite.test('through npx, as the docs say', (t) => assertServes(t, NPX_ENTRY))

  await suite.test('global without the SDK, and then as it says', async (t) => {
    const { prefix, env } = globalPrefix()
    shell(`npm install -g '${TARBALL}'`, { env: { npm_config_prefix: prefix } })
    shell(advice({ ...GLOBAL_ENTRY, env }))
    await assertServes(t, { ...GLOBAL_ENTRY, env })
  })

  await suite.test('in a project without the SDK, and then as it says', async (t) => {
    const project = path.dirname(write(path.join(scratch(), 'package.json'), '{}'))
    shell(`npm install '${TARBALL}'`, { cwd: project })
    const entry = { command: path.join(project, 'node_modules', '.bin', NAME), args: ['mcp'] }
    shell(advice(entry))
    await assertServes(t, entry)
  })

  await suite.test('through npx without the SDK, it gives the line of the docs', () => {
    const line = advice({ command: 'npx', args: ['-y', '-p', TARBALL, NAME, 'mcp'] })
    assert.deepEqual(shell(`printf '%s\\n' ${line}`).split('\n'), [NPX_ENTRY.command, ...NPX_ENTRY.args])
  })
})
