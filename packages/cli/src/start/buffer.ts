/** The system gives a page of it only when that is touched. */
const USUAL_SIZE = 1024 * 1024;

let shared: Buffer | undefined;

/** Memory that is good until the next call. Touching a new page takes longer than reading a file into an old one. */
export function borrowBuffer(size: number): Buffer {
  if (!shared || shared.length < size) shared = Buffer.allocUnsafeSlow(Math.max(size, USUAL_SIZE));
  return shared.subarray(0, size);
}
