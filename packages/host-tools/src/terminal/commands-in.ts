import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { launchedBy } from './launchers.ts';

const MAX_DEPTH = 32;

const wordsOf = ({ name, args }: Command): string[] =>
  name ? [name.value, ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))] : [];

const hereTexts = ({ redirects }: Command): string[] =>
  redirects.flatMap((redirect) => {
    if (redirect.type === 'HereDoc') return [redirect.body.text];
    return redirect.type === 'HereString' && redirect.target ? [redirect.target.value] : [];
  });

/** What a command plainly prints, in case the next one in the pipeline is a shell. */
function printedBy(node: SyntaxNode | undefined): string[] {
  if (node?.type !== 'Command') return [];
  const [name, ...args] = wordsOf(node);
  if (name === 'cat') return hereTexts(node);
  if (name !== 'echo' && name !== 'printf') return [];
  const start = args.findIndex((word) => !/^-[neE]+$|^%s(\\n)?$/.test(word));
  return [args.slice(start).join(' ').replaceAll('\\n', '\n')];
}

/** The names of the programs that Bash source would run, as far as its text tells. */
export function commandsIn(source: string): Set<string> {
  const names = new Set<string>();

  function readWords([path, ...args]: string[], input: string[], depth: number): void {
    if (path === undefined) return;
    if (depth > MAX_DEPTH)
      throw new Error(`The command nests shells or launchers more than ${MAX_DEPTH} deep.`);
    // Lower case, because macOS finds `rm` under `RM` too.
    const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
    names.add(name);
    const { commands = [], sources = [], runsInput } = launchedBy(name, args);
    for (const words of commands) readWords(words, input, depth + 1);
    for (const text of runsInput ? input : sources) visit(parse(text), depth + 1);
  }

  function visit(node: SyntaxNode, depth: number, piped: string[] = []): void {
    if (node.type === 'Command') readWords(wordsOf(node), [...piped, ...hereTexts(node)], depth);
    let previous: SyntaxNode | undefined;
    forEachChild(node, (child) => {
      visit(child, depth, node.type === 'Pipeline' ? printedBy(previous) : []);
      previous = child;
    });
  }

  visit(parse(source), 0);
  return names;
}
