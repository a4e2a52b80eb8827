/** Node makes `process.stdout` on first use, which loads `net` and takes longer than the rest of a call. */
function mayHaveBeenUsed(): boolean {
  return (process as { moduleLoadList?: string[] }).moduleLoadList?.includes("NativeModule net") ?? true;
}

/**
 * Sends what is printed from now on to stderr: an agent that finds other text beside the reply ignores the reply.
 * Returns whether stdout is still clean.
 */
export function reserveStdout(): boolean {
  if (!mayHaveBeenUsed()) {
    Object.defineProperty(process, "stdout", { configurable: true, get: () => process.stderr });
    return true;
  }
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return !process.stdout.bytesWritten;
}
