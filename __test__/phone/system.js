'use strict'
// A worker thread that answers for every stand-in phone of a test file, so that a test may block while it
// runs the CLI. A phone's state is state.json in its folder.

const { once } = require('node:events')
const fs = require('node:fs')
const net = require('node:net')
const path = require('node:path')
const { setTimeout: sleep } = require('node:timers/promises')
const { parentPort } = require('node:worker_threads')
const { COMMANDS, stockDump } = require('./commands.js')
const { createServer } = require('./server.js')
const { readState, withState } = require('./state.js')

function run(root, state, name, args) {
  if (name === 'android') {
    if (fs.existsSync(path.join(root, 'server-port'))) return { status: 1 }
    return void fs.writeFileSync(path.join(root, 'screen.xml'), stockDump(state))
  }
  state.commands.push([name, ...args])
  return COMMANDS[name](state, ...args)
}

const printf = (output = '') => `printf '${[...Buffer.from(output)].map((byte) => `\\${byte.toString(8)}`).join('')}'`

/** The request is the number of words that follow, the phone's folder, and the command. */
async function answer(socket, [, root, name, ...args]) {
  if (!fs.existsSync(root)) return socket.end('exit 1\0')
  if (name === 'termux-clipboard-set') return socket.end('cat > "$DEVICE_ROOT/clipboard"\0')
  const { inputMs } = readState(root)
  if (name === 'input' && inputMs) await sleep(inputMs)
  const result = withState(root, (state) => run(root, state, name, args))
  const { stdout, stderr, status = 0 } = typeof result === 'object' ? result : { stdout: result }
  socket.end(`${printf(stdout)}; ${printf(stderr)} >&2; exit ${status}\0`)
}

const commands = net.createServer((socket) => {
  let received = ''
  socket.on('error', () => {})
  socket.setEncoding('utf8').on('data', (chunk) => {
    const words = (received += chunk).split('\0').slice(0, -1)
    if (words.length > Number(words[0])) answer(socket, words)
  })
})

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

const listening = listen(commands)
const servers = new Map()
const REQUESTS = {
  port: () => listening,
  startServer(root) {
    servers.set(
      root,
      createServer((change) => withState(root, change)),
    )
    return listen(servers.get(root))
  },
  stopServer: (root) => servers.get(root).close().closeAllConnections(),
}

parentPort.on('message', async ({ request, root, replyTo }) => replyTo.postMessage(await REQUESTS[request](root)))
