export { BUILTINS } from './check/cpython-names.ts';
export { explainError, framesAsWritten, isCleanExit } from './host/explain-error.ts';
export { hostFunctions } from './host/host-functions.ts';
export { standInValue } from './host/stand-in-value.ts';
export { isInternalName } from './internal-name.ts';
export { globalsOf, type ModuleOutline, outlineModule, type PublicFunction } from './outline-module.ts';
export { PRE_IMPORTED } from './pre-imported.ts';
export {
  definedNames,
  isProvided,
  type PreparedSnippet,
  type PrepareOptions,
  prepareSnippet,
} from './prepare.ts';
export { prepareForOldMonty } from './prepare-for-old-monty.ts';
export { pythonManual } from './python-manual.ts';
export {
  answerRewriteRequest,
  misfitOf,
  type RewriteReply,
  type RewriteRequest,
  rewriteRequest,
} from './remote-compile.ts';
export { type RewriteJob, type RewriteResult, rewriteSource } from './rewrite-source.ts';
export type { Access, PythonState } from './state.ts';
export { OFF } from './stdlib/off.ts';
export { blankLiterals } from './syntax/blank-literals.ts';
export { normalizeSource } from './syntax/normalize-source.ts';
export { finishedStatements } from './syntax/parse.ts';
