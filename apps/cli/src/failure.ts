import { Refusal } from '#campaign';
import { StoreError } from '#event-log';

/** A failure whose message is all that the user needs. */
export class CliError extends Error {
  override readonly name = 'CliError';
}

/** These mean a bug. Any other named error was written for the user. */
const BUGS = new Set(['Error', 'TypeError', 'RangeError', 'ReferenceError', 'SyntaxError']);

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "doesn't exist. Check the path",
  EISDIR: 'is a folder. Give a file',
  ENOTDIR: 'runs through something that is not a folder. Check the path',
  EACCES: "can't be opened with your permissions",
  EEXIST: 'already exists. Choose another name',
};

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', path } = error as NodeJS.ErrnoException;
  if (path !== undefined && code in FILE_PROBLEMS) return `${path} ${FILE_PROBLEMS[code]}.`;
  const expected =
    error instanceof Refusal || error instanceof StoreError || code !== '' || !BUGS.has(error.name);
  return expected ? error.message : (error.stack ?? error.message);
}
