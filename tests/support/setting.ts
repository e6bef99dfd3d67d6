/** A whole number from the environment, such as a random test's seed. */
export function setting(name, usual) {
  const text = process.env[name] || String(usual);
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${name} must be a whole number from 1, not ${JSON.stringify(text)}.`);
  return Number(text);
}
