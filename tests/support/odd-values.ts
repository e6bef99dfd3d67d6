export const ODD = [
  null,
  true,
  -1,
  1.5,
  1e308,
  '',
  '\'"{:id}%\\',
  '\u0000',
  '\ud800',
  'a'.repeat(6000),
  [],
  [null],
  [[]],
  {},
  { toString: 1, length: 1e9 },
];

/** The value with each of its parts in turn replaced by each odd one. */
export function* mutations(value) {
  yield* ODD;
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    for (const odd of mutations(value[key])) yield Object.assign(structuredClone(value), { [key]: odd });
  }
}
