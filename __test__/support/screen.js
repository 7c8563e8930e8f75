'use strict'
// Writes dumps as stock uiautomator does, from a short description.

const MARKS = ['checkable', 'checked', 'clickable', 'enabled', 'focusable', 'focused', 'scrollable', 'long-clickable', 'password', 'selected']
const CLASSES = {
  View: 'android.view.View',
  ViewGroup: 'android.view.ViewGroup',
  WebView: 'android.webkit.WebView',
  RecyclerView: 'androidx.recyclerview.widget.RecyclerView',
}
const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;', '\r': '&#13;', '\t': '&#9;' }

const escape = (text) => String(text).replace(/[&<>"\n\r\t]/g, (char) => ESCAPES[char])
const boundsOf = ([left, top, right, bottom]) => `[${left},${top}][${right},${bottom}]`

/** `is` lists the true marks, and `disabled`. Any other unknown property becomes an attribute. */
function node(type, box, { text = '', desc = '', id = '', is = '', ...extra } = {}, ...children) {
  return { type, box, text, desc, id, marks: is.split(' '), extra, children: children.flat() }
}

function write({ type, box, text, desc, id, marks, extra: { app: ownApp, ...extra }, children }, index, parentApp) {
  const app = ownApp ?? parentApp
  const attributes = {
    index,
    text,
    'resource-id': /^\w+$/.test(id) ? `${app}:id/${id}` : id,
    class: CLASSES[type] ?? (type.includes('.') ? type : `android.widget.${type}`),
    package: app,
    'content-desc': desc,
    ...Object.fromEntries(MARKS.map((mark) => [mark, mark === 'enabled' ? !marks.includes('disabled') : marks.includes(mark)])),
    bounds: boundsOf(box),
    ...extra,
  }
  const tag = `<node ${Object.entries(attributes).map(([name, value]) => `${name}="${escape(value)}"`).join(' ')}`
  return children.length > 0 ? `${tag}>${children.map((child, place) => write(child, place, app)).join('')}</node>` : `${tag} />`
}

const DECLARATION = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
const hierarchy = (roots) => `<hierarchy rotation="0">${roots.map((root) => write(root, 0, 'com.example.garden')).join('')}</hierarchy>`

const dump = (...roots) => DECLARATION + hierarchy(roots)
const page = (...children) => node('FrameLayout', [0, 0, 1080, 2400], {}, children.flat())
const screen = (...children) => dump(page(children.flat()))

/** `uiautomator dump --windows`, top window first. */
function windows(...list) {
  const each = list.map(({ root, box = root.box, type = 'TYPE_APPLICATION', id }, place) => {
    const tag = `<window index="${place}" title="" bounds="${boundsOf(box)}" id="${id ?? 20 + place}" layer="${list.length - place}" type="${type}">`
    return `${tag}${root ? hierarchy([root]) : ''}</window>`
  })
  return `${DECLARATION}<displays><display id="0">${each.join('')}</display></displays>`
}

const button = (text, box, more) => node('Button', box, { text, is: 'clickable focusable', ...more })
const label = (text, box, more) => node('TextView', box, { text, ...more })
const group = (box, ...children) => node('LinearLayout', box, {}, children.flat())
const tappable = (box, ...children) => node('LinearLayout', box, { is: 'clickable focusable' }, children.flat())

/** The bounds of the nth full-width row. */
const band = (nth, height = 200) => [0, 200 + nth * height, 1080, 200 + (nth + 1) * height]

module.exports = { band, button, dump, group, label, node, page, screen, tappable, windows }
