type Launcher = {
  /** Options whose value is the next word. */
  valued?: string;
  /** Operands that come before the command, such as a duration. */
  operands?: number;
  /** Options whose value is shell source. */
  source?: string;
  /** Options with which nothing is run. */
  inert?: string;
  /** The remaining words are joined and given to a shell. */
  joins?: boolean;
};

const LAUNCHERS = new Map<string, Launcher>(
  Object.entries({
    builtin: {},
    busybox: {},
    caffeinate: { valued: '-t -w' },
    chroot: { valued: '--userspec --groups', operands: 1 },
    chrt: { operands: 1, inert: '-p --pid' },
    command: { inert: '-v -V' },
    doas: { valued: '-u -C' },
    env: { valued: '-u -C -a -P --unset --chdir --argv0', source: '-S --split-string' },
    eval: { joins: true },
    exec: { valued: '-a' },
    fakeroot: { valued: '-l -s -i' },
    flock: { valued: '-w -E --timeout --wait --conflict-exit-code', operands: 1, source: '-c --command' },
    ionice: { valued: '-c -n --class --classdata', inert: '-p -P -u' },
    ltrace: { valued: '-e -o -p -s -u' },
    nice: { valued: '-n --adjustment' },
    nohup: {},
    parallel: { valued: '-j -n -N -I -a --jobs', joins: true },
    prlimit: { valued: '-p -o' },
    runuser: { valued: '-u -g', source: '-c --command' },
    script: { operands: 1, source: '-c --command' },
    setsid: {},
    stdbuf: { valued: '-i -o -e --input --output --error' },
    strace: { valued: '-e -o -p -s -u -E -P' },
    su: { valued: '-s -g', operands: 1, source: '-c --command' },
    sudo: { valued: '-u -g -C -D -h -p -R -T -U --user --group --chdir', inert: '-l -e' },
    taskset: { operands: 1, inert: '-p --pid' },
    time: { valued: '-f -o --format --output' },
    timeout: { valued: '-k -s --kill-after --signal', operands: 1 },
    unbuffer: {},
    unshare: { valued: '-R -w -S -G' },
    watch: { valued: '-n -q --interval', joins: true },
    xargs: { valued: '-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars' },
  }),
);

const SHELLS = new Set(['sh', 'bash', 'dash', 'ash', 'ksh', 'zsh', 'fish']);
const FIND_ACTIONS = new Set(['-exec', '-execdir', '-ok', '-okdir']);

/** What a command runs in its turn: other commands, shell source, or its own standard input as source. */
export type Launched = { commands?: string[][]; sources?: string[]; runsInput?: boolean };

const has = (list: string | undefined, option: string): boolean => list?.split(' ').includes(option) ?? false;

/** Finds the option in a word such as `-0n1` or `--signal=KILL` that matters, and any value joined to it. */
function readOption(word: string, { valued, source, inert }: Launcher): { option: string; value?: string } {
  if (word.startsWith('--')) {
    const [option = '', ...value] = word.split('=');
    return { option, value: value.length > 0 ? value.join('=') : undefined };
  }
  for (let at = 1; at < word.length; at++) {
    const option = `-${word[at]}`;
    if ([valued, source, inert].some((list) => has(list, option))) {
      return { option, value: word.slice(at + 1) || undefined };
    }
  }
  return { option: word };
}

function behindLauncher(launcher: Launcher, args: string[]): Launched {
  const rest = [...args];
  let operands = launcher.operands ?? 0;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word.startsWith('-')) {
      const { option, value } = readOption(word, launcher);
      if (has(launcher.inert, option)) return {};
      if (has(launcher.source, option)) return { sources: [value ?? rest[0] ?? ''] };
      if (has(launcher.valued, option) && value === undefined) rest.shift();
    } else if (launcher.joins) {
      return { sources: [[word, ...rest].join(' ')] };
    } else if (!/^\w+=/.test(word) && operands-- <= 0) {
      return { commands: [[word, ...rest]] };
    }
  }
  return {};
}

function behindShell(args: string[]): Launched {
  const flags: string[] = [];
  let at = 0;
  for (; /^[-+]/.test(args[at] ?? ''); at++) {
    const flag = args[at] ?? '';
    flags.push(flag);
    if (/^[-+][a-zA-Z]*[oO]$|^--(rcfile|init-file)$/.test(flag)) at++;
  }
  if (flags.some((flag) => /^-[a-zA-Z]*c/.test(flag))) return { sources: args.slice(at, at + 1) };
  return { runsInput: at >= args.length || flags.some((flag) => /^-[a-zA-Z]*s/.test(flag)) };
}

function behindFind(args: string[]): Launched {
  const commands = args.flatMap((word, at) => {
    if (!FIND_ACTIONS.has(word)) return [];
    const end = args.findIndex((later, index) => index > at && (later === ';' || later === '+'));
    return [args.slice(at + 1, end < 0 ? undefined : end)];
  });
  return { commands };
}

export function launchedBy(name: string, args: string[]): Launched {
  if (SHELLS.has(name)) return behindShell(args);
  if (name === 'find') return behindFind(args);
  if (name === 'trap') return { sources: args.filter((word) => !word.startsWith('-')).slice(0, 1) };
  if (name === 'alias') return { sources: args.map((word) => word.replace(/^[^=]*=?/, '')) };
  const launcher = LAUNCHERS.get(name);
  return launcher ? behindLauncher(launcher, args) : {};
}
