import { type Clause, clause, type Line } from '../output-lines.ts';

/** The names that a generator's step function shares with `generators.py`. */
export const AT = '_mcm_at';
export const SENT = '_mcm_sent';
export const THROWN = '_mcm_thrown';

const CONTINUES = new Set(['elif', 'else', 'except', 'finally']);
const isClause = (line: Line): line is Clause => typeof line !== 'string' && line.keyword !== 'yield';

const suspends = (line: Line): boolean =>
  typeof line !== 'string' &&
  (line.keyword === 'yield' || (!line.keyword.endsWith('def') && line.body.some(suspends)));

/** Each statement, with the clauses that continue it. */
function statements(lines: Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (isClause(line) && CONTINUES.has(line.keyword)) groups.at(-1)?.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** A handler's body with its `as name`. The way back in must not assign the name again. Only a handler can unbind it. */
function withName(name: string | undefined, error: string, body: Line[]): Line[] {
  if (!name) return body;
  return [
    clause('if', `not ${AT}`, [`${name} = ${error}`]),
    ...body,
    clause('try', '', [`raise ${error}`]),
    clause('except', 'BaseException', ['pass'], { target: name }),
  ];
}

export interface ResumableNames {
  temp(): string;
  iter: string;
  next: string;
  done: string;
}

/**
 * A generator's body, as a function that is called once for each value. A `yield` notes its number in `AT` and
 * returns. The next call finds its way back: while `AT` is set, it skips every statement and enters only the
 * branches that hold that `yield`, which clears it. Loops, `break` and handlers all stay Monty's own.
 */
export function resumable(body: Line[], names: ResumableNames): Line[] {
  let count = 0;

  /** A block, and the test for being on the way back into it. */
  function part(lines: Line[]): { body: Line[]; inside: string } {
    const first = count + 1;
    const body = block(lines);
    return { body, inside: count < first ? 'False' : `${first} <= ${AT} <= ${count}` };
  }

  function compound(clauses: Clause[]): Line[] {
    const before: Line[] = [];
    const rethrow: Line[] = [];
    const written = clauses.map((each): Clause => {
      if (each.keyword === 'finally') return { ...each, body: [clause('if', `not ${AT}`, each.body)] };
      const { body, inside } = part(each.body);
      const test = (head: string) => `(${inside}) if ${AT} else (${head})`;
      if (each.keyword === 'for') {
        const [items, item] = [names.temp(), names.temp()];
        before.push(
          clause('if', `not ${AT}`, [`${items} = ${names.iter}(${each.head})`], { mark: each.mark }),
        );
        const head = test(`(${item} := ${names.next}(${items}, ${names.done})) is not ${names.done}`);
        return clause('while', head, [clause('if', `not ${AT}`, [`${each.target} = ${item}`]), ...body]);
      }
      if (each.keyword === 'except' && inside !== 'False') {
        // The way back into a handler is to raise its exception again.
        const [saved, target] = [names.temp(), names.temp()];
        rethrow.push(clause('if', inside, [`raise ${saved}`]));
        return {
          ...each,
          head: each.head || 'BaseException',
          target,
          body: [`${saved} = ${target}`, ...withName(each.target, target, body)],
        };
      }
      return { ...each, head: /^(if|elif|while)$/.test(each.keyword) ? test(each.head) : each.head, body };
    });
    written[0]?.body.unshift(...rethrow);
    return [...before, ...written];
  }

  function block(lines: Line[]): Line[] {
    const output: Line[] = [];
    let plain: Line[] = [];
    for (const group of statements(lines)) {
      const [first] = group;
      if (typeof first !== 'object' || !group.some(suspends)) {
        plain.push(...group);
        continue;
      }
      const from = count + 1;
      if (first.keyword === 'yield') {
        const resume = [`${AT} = 0`, clause('if', `${THROWN} is not None`, [`raise ${THROWN}`])];
        const suspend = [
          `${first.mark ?? ''}_mcm_out = (${first.value},)`,
          `${AT} = ${++count}`,
          'return _mcm_out',
        ];
        output.push(
          clause('if', `not ${AT}`, [...plain, ...suspend]),
          clause('if', `${AT} == ${count}`, first.target ? [...resume, `${first.target} = ${SENT}`] : resume),
        );
      } else {
        const inner = compound(group.filter(isClause));
        if (plain.length > 0) output.push(clause('if', `not ${AT}`, plain));
        output.push(clause('if', `not ${AT} or ${from} <= ${AT} <= ${count}`, inner));
      }
      plain = [];
    }
    return plain.length > 0 ? [...output, clause('if', `not ${AT}`, plain)] : output;
  }

  return block(body);
}
