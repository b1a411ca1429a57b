import type { Call } from '../../syntax/ast.ts';
import type { Adapter, Replacement, Table } from '../../table.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { mayPowerBadly } from '../../transform/rules/operators.ts';
import { entriesOf, refsOf } from '../refs-of.ts';
import decimal from './decimal.py?raw';
import decimalContext from './decimal_context.py?raw';
import decimalDigits from './decimal_digits.py?raw';
import decimalLogs from './decimal_logs.py?raw';
import exact from './exact.py?raw';
import fractions from './fractions.py?raw';
import moreMath from './more_math.py?raw';
import nanSorts from './nan_sorts.py?raw';
import { nanSortRules, orderableCounter } from './nan-sorts.ts';
import normalDistribution from './normal_distribution.py?raw';
import random from './random.py?raw';
import realMath from './real_math.py?raw';
import statistics from './statistics.py?raw';
import tallies from './tallies.py?raw';
import twister from './twister.py?raw';

function needsOurPow(c: Rewriter, call: Call | undefined): boolean {
  const [base, exponent, modulus] = call?.args ?? [];
  if (!base || !exponent || modulus || call?.keywords[0]) return true;
  return c.has('method __pow__') || mayPowerBadly(base, exponent, c);
}

const TAKE_FLOATS =
  'acos acosh asin asinh atan atan2 atanh cbrt copysign cos cosh degrees erf erfc exp exp2 expm1 fabs fmod frexp gamma isclose isfinite isinf isnan ldexp lgamma log log10 log1p log2 modf nextafter pow radians remainder sin sinh sqrt tan tanh ulp';

/** Monty's `math` does not ask an instance for its `__float__`. */
const takingInstances = (name: string): Replacement => ({
  use: `real_math.${name}`,
  when: (c, call) => !call || (c.has('method __float__') && call.args.some((arg) => !c.typeOf(arg))),
});

const rounding = (name: string): Replacement => ({
  use: `more_math.${name}`,
  when: (c) => c.has(`method __${name}__`, 'method __float__'),
});

/** Monty's `repr` of a Counter sorts the counts, which fails for a NaN and for instances such as Decimals. */
const showingCounters: Adapter = (node, parent, c) => {
  const isShown =
    parent.type === 'Call'
      ? parent.func !== node && /^builtins\.(print|repr|str)$/.test(c.path(parent.func) ?? '')
      : parent.type === 'FormattedValue' && !parent.formatSpec;
  if (!isShown || c.typeOf(node) || !c.hasNow('counters')) return undefined;
  if (c.hasNow('import decimal') || c.hasNow('import fractions')) return 'tallies.shown';
  return c.hasNow('nans') ? 'nan_sorts.shown' : undefined;
};

export const numbersTable: Table = {
  files: {
    decimal,
    decimal_context: decimalContext,
    decimal_digits: { raw: decimalDigits },
    decimal_logs: { raw: decimalLogs },
    exact: { raw: exact },
    fractions,
    more_math: { raw: moreMath },
    nan_sorts: { raw: nanSorts },
    normal_distribution: normalDistribution,
    random,
    real_math: { raw: realMath },
    statistics,
    tallies,
    twister: { raw: twister },
  },
  modules: {
    decimal: { file: 'decimal' },
    fractions: { file: 'fractions' },
    random: { file: 'random' },
    statistics: { file: 'statistics' },
  },
  members: {
    ...refsOf('Context getcontext localcontext setcontext', 'decimal_context.', 'decimal.'),
    ...refsOf('comb dist factorial fsum gcd hypot isqrt lcm perm prod', 'more_math.', 'math.'),
    ...entriesOf(TAKE_FLOATS, takingInstances, 'math.'),
    'statistics.NormalDist': 'normal_distribution.NormalDist',
    'builtins.pow': { use: 'operators.power', when: needsOurPow },
    ...entriesOf('ceil floor trunc', rounding, 'math.'),
  },
  methods: {
    'collections.Counter': {
      most_common: { use: 'tallies.most_common', when: (c) => c.has('method __add__') },
      total: { use: 'tallies.total', when: (c) => !c.file },
    },
  },
  rules: [nanSortRules],
  adapters: [orderableCounter, showingCounters],
  refusals: {
    'math.sumprod': '`sumprod` is not available. Write `math.fsum(a * b for a, b in zip(p, q))`.',
    'random.SystemRandom': '`SystemRandom` is not available. `random.Random()` takes its seed from the host.',
  },
};
