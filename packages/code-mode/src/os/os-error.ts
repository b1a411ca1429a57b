import type { Answer, OsRequest } from '../sandbox/sandbox.ts';
import { errorMessage } from '../util/error-message.ts';
import { isRecord } from '../util/is-record.ts';

/** Raised in the script as `exception`. */
export class OsError extends Error {
  readonly exception: string;

  constructor(exception: string, message: string) {
    super(message);
    this.exception = exception;
  }
}

const ERRNOS = {
  EPERM: [1, 'Operation not permitted', 'PermissionError'],
  ENOENT: [2, 'No such file or directory', 'FileNotFoundError'],
  EIO: [5, 'Input/output error'],
  EACCES: [13, 'Permission denied', 'PermissionError'],
  EBUSY: [16, 'Device or resource busy'],
  EEXIST: [17, 'File exists', 'FileExistsError'],
  EXDEV: [18, 'Invalid cross-device link'],
  ENOTDIR: [20, 'Not a directory', 'NotADirectoryError'],
  EISDIR: [21, 'Is a directory', 'IsADirectoryError'],
  EINVAL: [22, 'Invalid argument'],
  EFBIG: [27, 'File too large'],
  ENOSPC: [28, 'No space left on device'],
  EROFS: [30, 'Read-only file system', 'PermissionError'],
  ENAMETOOLONG: [36, 'File name too long'],
  ENOTEMPTY: [39, 'Directory not empty'],
  ELOOP: [40, 'Too many levels of symbolic links'],
} satisfies Record<string, [errno: number, text: string, exception?: string]>;

export const errno = (code: keyof typeof ERRNOS, advice?: string): Error =>
  Object.assign(new Error(code), { code, advice });

export const codeOf = (error: unknown): string | undefined =>
  isRecord(error) && typeof error.code === 'string' ? error.code : undefined;

const quote = (path: string): string =>
  path.includes("'") && !path.includes('"') ? `"${path}"` : `'${path.replaceAll("'", "\\'")}'`;

/** An error with a `code` gets CPython's words and the script's own path, since Node's text names the host's. */
export function toAnswer(error: unknown, request: OsRequest): Answer {
  const code = codeOf(error);
  if (code === undefined) {
    const exception = error instanceof OsError ? error.exception : 'OSError';
    return { type: 'raise', exception, message: errorMessage(error) };
  }
  const known = Object.hasOwn(ERRNOS, code) ? (code as keyof typeof ERRNOS) : 'EIO';
  const [number, text, exception = 'OSError'] = ERRNOS[known];
  const paths = 'path' in request ? [request.path, ...('target' in request ? [request.target] : [])] : [];
  const { advice } = error as { advice?: string };
  const message = `[Errno ${number}] ${text}: ${paths.map(quote).join(' -> ')}${advice ? `. ${advice}` : ''}`;
  return { type: 'raise', exception, message };
}
