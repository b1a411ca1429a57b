/** The text of whatever was thrown. */
export function errorMessage(error: unknown): string {
  if (typeof error === 'string') return error;
  if (error === undefined || error === null) return 'unknown error';
  try {
    const { message, name } = error as Partial<Error>;
    if (typeof message === 'string') return message || name || 'unknown error';
    return JSON.stringify(error) ?? String(error);
  } catch {
    return 'unknown error';
  }
}
