'use strict'

module.exports = `Turns an Android uiautomator dump into a short, tap-ready list for an LLM phone agent.

Usage:
  dsh-android-compact-ui [options] [FILE]   read FILE, or standard input
  dsh-android-compact-ui --device           dump the phone's screen through adb
  dsh-android-compact-ui patch [DIR]        patch the DSH plugin (see patch --help)
  dsh-android-compact-ui doctor             check this installation

Output:
  --format FORMAT      compact (default), lean (fewer tokens) or json (for programs)
  --max-text N         lines of static text (25)
  --max-label N        characters of each string in a label (40)
  --max-line N         characters of each line of static text (60)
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

Device:
  --device             dump the screen now
    -s, --serial ID    which device (ANDROID_SERIAL)
    --windows          every window, keyboard included (Android 11 and later)
    --timeout MS       for all attempts together; 20s also works (45000)

  -h, --help           -v, --version

Examples:
  dsh-android-compact-ui window_dump.xml
  adb exec-out uiautomator dump /dev/tty | dsh-android-compact-ui --format lean
  dsh-android-compact-ui --device --find "Wi-Fi"
  dsh-android-compact-ui after.xml --diff before.xml

Exit status: 0 done; 1 a failed, empty or incomplete dump, or no match; 2 bad usage.`
