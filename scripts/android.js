'use strict'
// Builds the Android addon without the NDK. Pure Rust needs no sysroot, only link-time libraries that
// name the symbols it imports.

const fs = require('node:fs')
const path = require('node:path')
const { LIBRARY_ALONE, anonymousPaths, build, run } = require('./cargo.js')

const TARGET = 'aarch64-linux-android'
/** Android 15 devices may have pages this large, and refuse a library aligned to less. */
const PAGE_BYTES = 16384

/** A new import is a link error. Add its name only if bionic has had it since API 24, Termux's oldest. */
const IMPORTS = {
  'libc.so':
    `__errno abort calloc clock_gettime close dl_iterate_phdr free fstat getcwd getenv gettid lseek64 malloc memcmp memcpy
    memmove memset mmap munmap open posix_memalign pthread_getspecific pthread_key_create pthread_key_delete
    pthread_setspecific read readlink realloc realpath stat strerror_r strlen syscall write writev`.split(/\s+/),
  'libdl.so': ['dladdr', 'dlclose', 'dlerror', 'dlopen', 'dlsym'],
  'libm.so': /** @type {string[]} */ ([]),
  'liblog.so': /** @type {string[]} */ ([]),
}

function linker() {
  const libraries = run('rustc', ['--print', 'target-libdir'], { stdio: 'pipe' }).trim()
  return path.join(libraries, '..', 'bin', 'rust-lld')
}

/** @param {string} folder */
function makeStubs(folder) {
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(folder, 'libunwind.a'), '!<arch>\n')
  for (const [library, symbols] of Object.entries(IMPORTS)) {
    const labels = symbols.map((name) => `.globl ${name}\n.type ${name},@function\n${name}: ret`).join('\n')
    const object = path.join(folder, `${library}.o`)
    const source = `#![no_std]\ncore::arch::global_asm!(${JSON.stringify(`.text\n${labels}`)});`
    run('rustc', ['-', '--crate-type=lib', '--emit=obj', '--target', TARGET, '-o', object], {
      input: source,
      stdio: ['pipe', 2, 2],
    })
    run(linker(), ['-flavor', 'gnu', '-shared', '-soname', library, object, '-o', path.join(folder, library)])
  }
}

/**
 * @param {string} scratch a folder for the stub libraries
 * @returns {string} the addon
 */
function buildAndroid(scratch) {
  makeStubs(scratch)
  const linkArgs = ['-zdefs', '-Bsymbolic', `-zmax-page-size=${PAGE_BYTES}`, `-zcommon-page-size=${PAGE_BYTES}`]
  const rustflags = [
    ...anonymousPaths(),
    `-Clinker=${linker()}`,
    `-L${scratch}`,
    ...linkArgs.map((arg) => `-Clink-arg=${arg}`),
  ]
  return build([...LIBRARY_ALONE, '--features', 'bundled-unwinder', '--target', TARGET], { rustflags }).library
}

module.exports = { IMPORTS, PAGE_BYTES, buildAndroid }
