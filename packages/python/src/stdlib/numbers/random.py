"""Each function draws as many words as CPython's, in its order, so that a seed gives the same sequence."""

import math
from more_math import whole
from protocols import item, length
from twister import below, next_bits, next_float, next_word, seeded


class Random:
    def __init__(self, x: object = None) -> None:
        self.seed(x)

    def seed(self, a: object = None) -> None:
        if isinstance(a, (str, bytes)):
            a = int(_mcm_host("random_seed", a.encode() if type(a) is str else a), 16)
        elif a is not None and not (isinstance(a, int) or type(a) is float and a % 1 == 0 and abs(a) < 1e18):
            raise TypeError("a seed must be None, a whole number, a str or bytes")
        # An empty state asks the host for a seed at the first draw.
        self._state = [] if a is None else seeded(abs(int(a)))
        self._spare = None

    def getstate(self) -> tuple:
        if not self._state:
            next_word(self._state)
        return 3, tuple(self._state), self._spare

    def setstate(self, state: tuple) -> None:
        self._state, self._spare = list(state[1]), state[2]

    def __copy__(self) -> "Random":
        twin = Random()
        twin.setstate(self.getstate())
        return twin

    def random(self) -> float:
        return next_float(self._state)

    def getrandbits(self, k: int) -> int:
        return next_bits(self._state, k)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        start, stop = (0, start) if stop is None else (start, stop)
        count = -((whole(start, None) - whole(stop, None)) // step) if whole(step, None) else 0
        if count <= 0:
            raise ValueError(f"empty range for randrange() ({start}, {stop}, {step})")
        return start + step * below(self._state, count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: list) -> object:
        if not (size := length(seq)):
            raise IndexError("Cannot choose from an empty sequence")
        return item(seq, below(self._state, size))

    def shuffle(self, x: list) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = below(self._state, last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: list, k: int, *, counts: list | None = None) -> list:
        if not isinstance(population, (list, tuple, str, bytes, range)) and type(population).__name__ != "deque":
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is not None:
            population = [each for each, count in zip(population, counts, strict=True) for _ in range(count)]
        size = len(population)
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        # CPython draws from a shrinking pool, unless a set of the picks would take less memory.
        pooled = size <= 21 + (4 ** math.ceil(math.log(k * 3, 4)) if k > 5 else 0)
        picks, moved = {}, {}
        while len(picks) < k:
            left = size - len(picks) if pooled else size
            place = below(self._state, left)
            picks[moved.get(place, place)] = None
            if pooled:
                moved[place] = moved.get(left - 1, left - 1)
        return [population[place] for place in picks]

    def choices(self, population: list, weights: list | None = None, *, cum_weights: list | None = None, k: int = 1) -> list:
        if weights is None and cum_weights is None:
            return [population[int(self.random() * len(population))] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        limits = list(cum_weights or [])
        for weight in weights or []:
            limits.append(limits[-1] + weight if limits else weight)
        if len(limits) != len(population) or not 0 < limits[-1] < math.inf:
            raise ValueError("The weights must match the population in number, and have a finite total above zero")
        picks = []
        for _ in range(k):
            drawn, low, high = self.random() * limits[-1], 0, len(limits) - 1
            while low < high:
                middle = (low + high) // 2
                low, high = (low, middle) if drawn < limits[middle] else (middle + 1, high)
            picks.append(population[low])
        return picks

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        drawn = self.random()
        if mode is not None and low == high:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * math.sqrt((1 - drawn) * (1 - peak))
        return low + (high - low) * math.sqrt(drawn * peak)

    def expovariate(self, lambd: float = 1.0) -> float:
        return -math.log(1 - self.random()) / lambd

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method, which gives two values at a time."""
        value, self._spare = self._spare, None
        if value is None:
            angle, radius = self.random() * math.tau, math.sqrt(-2 * math.log(1 - self.random()))
            value, self._spare = math.cos(angle) * radius, math.sin(angle) * radius
        return mu + value * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        while True:
            top, bottom = self.random() - 0.5, 1 - self.random()
            value = 1.7155277699214135 * top / bottom
            if value * value / 4 <= -math.log(bottom):
                return mu + value * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(self.normalvariate(mu, sigma))


_shared = Random()
seed = _shared.seed
getstate = _shared.getstate
setstate = _shared.setstate
random = _shared.random
getrandbits = _shared.getrandbits
randrange = _shared.randrange
randint = _shared.randint
choice = _shared.choice
shuffle = _shared.shuffle
sample = _shared.sample
choices = _shared.choices
uniform = _shared.uniform
triangular = _shared.triangular
expovariate = _shared.expovariate
gauss = _shared.gauss
normalvariate = _shared.normalvariate
lognormvariate = _shared.lognormvariate
