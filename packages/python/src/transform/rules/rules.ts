import type { Table } from '../../table.ts';
import { assignmentRules } from './assignment.ts';
import { attributeRules } from './attributes.ts';
import { builtinRules } from './builtins.ts';
import { callRules } from './calls.ts';
import { classRules } from './classes.ts';
import { comprehensionRules } from './comprehensions.ts';
import { consumingMethodRules } from './consuming-methods.ts';
import { exceptionRules } from './exceptions.ts';
import { formattingRules } from './formatting.ts';
import { generatorVariableRules } from './generator-variables.ts';
import { generatorRules } from './generators.ts';
import { importRules } from './imports.ts';
import { instanceDictRules } from './instance-dicts.ts';
import { lazinessRules } from './laziness.ts';
import { matchRules } from './match.ts';
import { nameRules } from './names.ts';
import { operatorRules } from './operators.ts';
import { sharedIteratorRules } from './shared-iterators.ts';
import { subscriptRules } from './subscripts.ts';
import { truthRules } from './truth.ts';
import { unsetVariableRules } from './unset-variables.ts';

/**
 * These rules are kept out of the language's table, so that the edge build, which rewrites nothing, can leave them out.
 */
export const languageRules = (): NonNullable<Table['rules']> => [
  builtinRules,
  generatorVariableRules,
  nameRules,
  unsetVariableRules,
  importRules,
  generatorRules,
  assignmentRules,
  exceptionRules,
  sharedIteratorRules,
  lazinessRules,
  consumingMethodRules,
  comprehensionRules,
  classRules,
  instanceDictRules,
  attributeRules,
  callRules,
  subscriptRules,
  operatorRules,
  truthRules,
  formattingRules,
  matchRules,
];
