export interface PatchOptions {
  /** Check everything, and write nothing. */
  dryRun?: boolean | null
  /** The tool's format. By default an earlier patch's, else `'compact'`. */
  format?: 'compact' | 'lean' | null
}

export interface PatchResult {
  changed: boolean
  /** Why nothing changed: `'already patched'`, `'dry run'`, or the cause of a refusal. */
  reason?: string
  /** The plugin's `index.js`. */
  target: string
}

/** Patches the `dsh-android-control` plugin in `dir`. A refusal is a result, not an exception. */
export function patch(dir: string, options?: PatchOptions | null): PatchResult
