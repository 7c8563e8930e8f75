'use strict'
// The project's files, and scratch folders that go when the tests end.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '..', '..')
const scratchFolders = []
process.on('exit', () => scratchFolders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })))

const fixturePath = (name) => path.join(ROOT, 'fixtures', `${name}.xml`)
const fixture = (name) => fs.readFileSync(fixturePath(name), 'utf8')
const casePath = (name) => path.join(ROOT, '__test__', 'cases', name)

function scratch() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'compact-ui-')))
  scratchFolders.push(folder)
  return folder
}

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
  return file
}

const scratchFile = (content, name = 'dump.xml') => write(path.join(scratch(), name), content)

/** What the package needs in order to run, without a native addon. */
function copyPackage(to = scratch()) {
  for (const part of ['package.json', 'index.js', 'bin', 'lib', 'wasm'])
    fs.cpSync(path.join(ROOT, part), path.join(to, part), { recursive: true })
  return to
}

module.exports = { ROOT, casePath, copyPackage, fixture, fixturePath, scratch, scratchFile, write }
