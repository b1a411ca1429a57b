import { required, rule } from '../../util/check-options.ts';

/** Encoded, the token must fit a proxy's limit on one header. */
const MAX_TOKEN_CHARS = 1024;

export const isSandboxToken = required(
  rule(
    `a secret of 1 to ${MAX_TOKEN_CHARS} characters`,
    (value) => typeof value === 'string' && value.trim() !== '' && value.length <= MAX_TOKEN_CHARS,
  ),
);
