/** What is known after some first keys: the answers by their last key, and the longer lists. */
class Level<Value> {
  readonly answers = new Map<unknown, { value: Value }>();
  readonly deeper = new Map<unknown, Level<Value>>();
}

/**
 * A function that works out each answer once.
 * Every argument is a key, and objects are compared by identity, as in a Map.
 */
export function remember<Keys extends [unknown, ...unknown[]], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const root = new Level<Value>();
  return (...keys) => {
    const last = keys.length - 1;
    let level = root;
    for (let index = 0; index < last; index++) {
      let next = level.deeper.get(keys[index]);
      if (!next) level.deeper.set(keys[index], (next = new Level()));
      level = next;
    }
    let entry = level.answers.get(keys[last]);
    if (!entry) level.answers.set(keys[last], (entry = { value: compute(...keys) }));
    return entry.value;
  };
}
