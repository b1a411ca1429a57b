export function explainError(
  error: { type: string; message: string },
  _sourceLine: string | undefined,
): { type: string; message: string; hint?: string } {
  return error;
}
