import { messages } from '../messages.ts';

/** What LeetCode's Python has without an import, by module. None hides a built-in. */
const NAMES = {
  typing:
    'List Optional Dict Set Tuple Union Any Callable Iterable Iterator Generator Sequence Deque ' +
    'DefaultDict FrozenSet Mapping TypeVar Generic NamedTuple',
  collections: 'deque defaultdict Counter OrderedDict namedtuple ChainMap',
  heapq: 'heappush heappop heapify heapreplace heappushpop nlargest nsmallest merge',
  bisect: 'bisect_left bisect_right insort insort_left insort_right',
  functools: 'cache lru_cache reduce cmp_to_key partial total_ordering cached_property wraps',
  itertools:
    'accumulate batched chain combinations combinations_with_replacement compress count cycle ' +
    'dropwhile filterfalse groupby islice pairwise permutations product repeat starmap ' +
    'takewhile tee zip_longest',
  math:
    'inf nan pi ceil floor trunc sqrt isqrt cbrt gcd lcm comb perm factorial prod exp log log2 ' +
    'log10 hypot dist fabs fsum copysign isclose isinf isnan sin cos tan asin acos atan atan2 ' +
    'degrees radians',
  operator:
    'add sub mul truediv floordiv mod neg xor or_ and_ eq ne lt le gt ge itemgetter attrgetter',
  random: 'choice choices randint randrange sample shuffle uniform',
  string: 'ascii_letters ascii_lowercase ascii_uppercase digits hexdigits punctuation',
  copy: 'deepcopy',
  statistics: 'mean median',
  sys: 'maxsize setrecursionlimit',
  re: 'findall finditer fullmatch',
  datetime: 'date timedelta',
  json: 'dumps loads',
};

/** These are a module where a dot follows, as in `bisect.insort`, and otherwise its function. */
const EITHER = ['bisect', 'copy', 'datetime', 'random'];

/** The imports that a program may need. Its own names hide them, so one too many does no harm. */
export function leetCodeImports(source: string): string[] {
  const words = new Set(source.match(/(?<![\w.])[A-Za-z]\w*\.?/g));
  return Object.entries(NAMES).flatMap(([module, names]) => {
    const isModule = words.has(`${module}.`);
    const own = EITHER.includes(module) && !isModule ? [module] : [];
    const used = [...own, ...names.split(' ')].filter(
      (name) => words.has(name) || words.has(`${name}.`),
    );
    return [
      ...(isModule ? [`import ${module}`] : []),
      ...(used.length > 0 ? [`from ${module} import ${used.join(', ')}`] : []),
    ];
  });
}

const FROM_PACKAGES = /^((Min|Max)?PriorityQueue|Queue|Deque|(Min|Max)Heap|Sorted(List|Dict|Set))$/;

/** For a missing name, if it is a class that LeetCode takes from an outside package. */
export function missingPackageHint(missing: string): string | null {
  return FROM_PACKAGES.test(missing) ? messages.notSupplied(missing) : null;
}
