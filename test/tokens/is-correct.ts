import type { Answer } from './tasks.ts';

/** Whether the reply's last JSON object has the expected values. Case, quotes around a number and more keys pass. */
export function isCorrect(reply: string, expected: Answer): boolean {
  let answer: Record<string, unknown>;
  try {
    answer = JSON.parse(reply.match(/\{[^{}]*\}/g)?.at(-1) ?? '');
  } catch {
    return false;
  }
  return Object.entries(expected).every(([key, value]) => {
    const given = String(answer[key] ?? '').trim();
    if (typeof value === 'string') return given.toLowerCase() === value.toLowerCase();
    return given !== '' && Number(given.replaceAll(',', '')) === value;
  });
}
