import type { PublicFunction, PythonState } from 'monty-code-mode-python';
import type { Skill } from './read-skills.ts';

const OPENING = 'def _mcm_skill():  # ';
/** The opening, and the line that binds the skill's free names. */
const ADDED_LINES = 2;

/** A dict in `runtime.py`, whose values name the async functions that were called and not awaited. */
export const UNAWAITED_SKILLS = '_mcm_unawaited_skills';

export const hasSkillRuntime = (state: PythonState | undefined): boolean =>
  state?.variables.includes(UNAWAITED_SKILLS) === true;

export const unawaitedSkillsQuery = (state: PythonState | undefined): string | undefined =>
  hasSkillRuntime(state) ? `[name for name in ${UNAWAITED_SKILLS}.values()][:5]` : undefined;

const entryOf = ({ name, needsAwait }: PublicFunction): string =>
  `"${name}": ${needsAwait ? `_mcm_needs_await("${name}", ${name})` : name}`;

export const forwardTo = (name: string): string => `${name} = _mcm_skill_function("${name}")`;

/**
 * Python that registers a skill's functions in a REPL. The skill runs inside a function, where it has its own
 * constants, helpers and imports. `bind` may give a line that keeps one of its other names apart from the REPL's too.
 */
export function skillSource(skill: Skill, bind: (name: string) => string | undefined): string {
  const bindings = skill.freeNames.flatMap((name) => bind(name) ?? []);
  // As in an imported module, a block under `if __name__ == "__main__"` does not run.
  if (skill.freeNames.includes('__name__')) bindings.push('__name__ = "skill"');
  const names = skill.functions.map(({ name }) => name);
  return [
    OPENING + skill.quotedName,
    ` ${bindings.join('; ') || 'pass'}`,
    skill.body,
    ` return {${skill.functions.map(entryOf).join(', ')}}`,
    `${names.map((name) => `_mcm_skills["${name}"] = `).join('')}[_mcm_skill]`,
  ].join('\n');
}

/** Names a line of a `skillSource` as its author counts it. Resolves to nothing for any other source. */
export function placeInSkill(source: string, line: number): string | undefined {
  if (!source.startsWith(OPENING)) return undefined;
  return `line ${Math.max(1, line - ADDED_LINES)} of the skill ${source.slice(OPENING.length, source.indexOf('\n'))}`;
}
