'use strict'

const { verbs } = require('../device/steps.js')

/** @type {(usage: string, help: string) => string} */
const line = (usage, help) => `  ${usage.padEnd(20)} ${help}`

const steps = verbs().flatMap(({ name, placeholder, choices, help, options }) => [
  line(`${name} ${placeholder}`, choices.length > 0 ? `${help}: ${choices.join(', ')}` : help),
  ...options.map((option) => line(`  --${option.name} ${option.placeholder ?? ''}`, option.help)),
])

module.exports = `Turns an Android uiautomator dump into a short, tap-ready list for an LLM phone agent.

Usage:
  dsh-android-compact-ui [options] [FILE]   read FILE, or standard input
  dsh-android-compact-ui --device           dump the phone's screen through adb
  dsh-android-compact-ui VERB ...           act on the phone, and print the screen that results
  dsh-android-compact-ui mcp                offer the phone to an MCP client (see mcp --help)
  dsh-android-compact-ui patch [DIR]        patch the DSH plugin (see patch --help)
  dsh-android-compact-ui doctor             check this installation

Output:
  --format FORMAT      compact (default), lean (fewer tokens) or json (for programs)
  --max-text N         lines of static text (25; 60 in lean)
  --max-label N        characters of each string in a label (40; 200 in lean)
  --max-line N         characters of each line of static text (200)
  --json               the list and its size, as JSON
  -q, --quiet          no size line or progress on stderr

Instead of the whole list:
  --find TEXT          the rows and text that match; exits 1 if none does
    --limit N          at most this many (10)
  --diff BEFORE.xml    what changed since an earlier dump
  --elements           AppAgent's element list, as JSON
    --attribute NAME   take nodes where this is true (clickable)
    --min-distance N   skip those this close to one already taken (30)
    --no-index         leave the index out of each uid
  --svg                a picture of the rows
    --screenshot FILE  drawn over this PNG, JPEG or WebP

Verbs (lean by default; a TARGET is a row's x,y, its whole name, or #id):
${steps.join('\n')}
  act JSON             up to 20 steps, as the argument or on standard input
  look                 no step: the app in front and its screen; takes --find

Device:
  --device             dump the screen now
    --xml              print the dump itself, to save for --diff
    --windows          every window (Android 11 and later)
  -s, --serial ID      which device (ANDROID_SERIAL)
  --timeout MS         for the whole command; 20s also works (45000, and more for each step)
  --server URL         capture through uiautomator2's server (DSH_COMPACT_UI_SERVER)
  --no-server          do not, even if one is running

  -h, --help           -v, --version

Examples:
  dsh-android-compact-ui window_dump.xml
  adb exec-out uiautomator dump /dev/tty | dsh-android-compact-ui --format lean
  dsh-android-compact-ui --device --find "Wi-Fi"
  dsh-android-compact-ui after.xml --diff before.xml
  dsh-android-compact-ui tap "Wi-Fi"
  dsh-android-compact-ui type "HomeNet" --into "#ssid" --enter
  dsh-android-compact-ui scroll down --until "About phone"
  dsh-android-compact-ui act '[{"open":"com.android.settings"},{"wait":"Battery"},{"tap":"Battery"}]'

Exit status: 0 done; 1 a failed step, a failed, empty or incomplete dump, or no match; 2 bad usage.`
