type ImportErrorKind = 'malformed' | 'too-large' | 'ambiguous';

interface Details {
  readonly kind?: ImportErrorKind;
  readonly line?: number;
  readonly option?: string;
}

/** A file that can't be read. The message names the cause and the way out, but not the line. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly kind: ImportErrorKind;
  readonly line: number | undefined;
  /** The option that would settle it, so that a form can offer just that one. */
  readonly option: string | undefined;

  constructor(message: string, { kind = 'malformed', line, option }: Details = {}) {
    super(message);
    this.kind = kind;
    this.line = line;
    this.option = option;
  }
}
