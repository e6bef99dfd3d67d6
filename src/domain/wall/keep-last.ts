/** Gives the last result again for as long as the arguments are the same values or the same objects. */
export function keepLast<Arguments extends unknown[], Result>(
  work: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index])) last = { values, result: work(...values) };
    return last.result;
  };
}
