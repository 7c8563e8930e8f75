'use strict'
// A stand-in for the plugin dsh-android-control: our own writing, in its shape.

const fs = require('node:fs')
const path = require('node:path')
const { ROOT, scratch, write } = require('./files.js')

const STOCK = fs.readFileSync(path.join(ROOT, 'fixtures', 'plugin', 'index.js'), 'utf8')

/** The stand-in as a release patched it. These files never change. */
const storedPatch = (name) => fs.readFileSync(path.join(ROOT, 'fixtures', 'plugin', `patched-${name}.txt`), 'utf8')

/** Fails on text that is not there, so that no form is quietly the stock one. */
function edit(source, ...pairs) {
  return pairs.reduce((text, [from, to]) => {
    const edited = text.replace(from, to)
    if (edited === text) throw new Error(`the stand-in plugin has no ${from}`)
    return edited
  }, source)
}

/** As version 1.0's patcher leaves it. */
const VERSION_1 = edit(
  STOCK,
  [
    /^const renderJson .*\n/m,
    "$&/*__COMPACT_UI__*/\nfunction compactUiXml(xml) {\n  return 'the old list of ' + xml.length\n}\n",
  ],
  ['        maxChars: {', "        raw: { type: 'boolean', description: 'XML instead of the list.' },\n$&"],
  [
    /return reply.ok\n +\? (.*)\n +: (.*)/,
    'if (!reply.ok) return $2\nif (args.raw === true) { return $1 }\nreturn { ok: true, length: xml.length, compact: compactUiXml(xml) }',
  ],
)

/** Forms that must patch. */
const FORMS = {
  stock: STOCK,
  CRLF: edit(STOCK, [/\n/g, '\r\n']),
  'a BOM': `\ufeff${STOCK}`,
  'no final newline': STOCK.trimEnd(),
  reformatted: edit(STOCK, [/, (?=\w+:)/g, ',\n\t'], [/ => /g, ' =>\n'], [/^ +/gm, '']),
  'other quotes': edit(STOCK, [/'/g, '"'], ['name: "android_ui_dump"', '"name": `android_ui_dump`']),
  'reworded, with another timeout': edit(STOCK, ['The view tree as XML.', '以 XML 返回界面。'], ['90000', '30_000']),
  'a local register': edit(
    STOCK,
    [/ctx\.tools\.register/g, 'register'],
    ['apply(ctx) {', '$&\n  const register = (tool) => ctx.tools.register(tool)'],
  ),
  'defineTool under another name': edit(
    STOCK,
    [/defineTool\(/g, 'tool('],
    ['{ defineTool }', '{ defineTool as tool }'],
  ),
  'the name in a comment and a string': `${STOCK}// defineTool({ name: 'android_ui_dump' })\nexport const note = "name: 'android_ui_dump'"\n`,
  "version 1.0's patch": VERSION_1,
  "version 1.0's patch without raw": edit(VERSION_1, [/ +raw: .*\n/, '']),
}

/** Lays a plugin out as on the phone: under DSH in the global root, with a link from a profile. */
function installPlugin(source = STOCK) {
  const prefix = scratch()
  const modules = path.join(prefix, 'lib', 'node_modules', '@deepseek-ai', 'dsh', 'node_modules')
  const folder = path.join(modules, 'dsh-android-control')
  const file = write(path.join(folder, 'index.js'), source)
  fs.copyFileSync(path.join(ROOT, 'fixtures', 'plugin', 'package.json'), path.join(folder, 'package.json'))
  const link = path.join(prefix, 'home', 'profiles', 'web', 'node_modules', 'dsh-android-control')
  fs.mkdirSync(path.dirname(link), { recursive: true })
  fs.symlinkSync(folder, link, 'junction')
  fs.symlinkSync(path.join(ROOT, 'node_modules', '@deepseek-ai'), path.join(modules, '@deepseek-ai'), 'junction')
  const copy = path.join(folder, 'node_modules', 'dsh-android-compact-ui')
  return {
    prefix,
    home: path.join(prefix, 'home'),
    folder,
    link,
    file,
    copy,
    read: () => fs.readFileSync(file, 'utf8'),
  }
}

/** Every path under a folder, with its modification time. */
function snapshot(folder) {
  const stats = fs.lstatSync(folder, { bigint: true })
  const inside = stats.isDirectory() ? fs.readdirSync(folder).flatMap((name) => snapshot(path.join(folder, name))) : []
  return [`${folder} ${stats.mtimeNs} ${stats.ino}`, ...inside]
}

module.exports = { FORMS, STOCK, VERSION_1, edit, installPlugin, snapshot, storedPatch }
