import { KIND_NAMES, KINDS } from '@/domain/core/kinds';

const MOST_EXPANDED = 8;
/** PocketBase compares each name in `fields` with each field of each record. */
const MOST_PICKED = 100;
/** PocketBase's own limit for a filter. Reading a longer option here would itself be costly. */
const LONGEST_OPTION = 3500;
/** Each mention of a back-relation is a query of its own for every record. */
const MOST_MENTIONS = 4;
/** The key of the one-to-one kinds in the server's memory, so that the gate's bundle need not load the declarations. */
const ONE_TO_ONE = 'jamaa.oneToOne';

/** Quoted text, a comment, `&&`, `||` or a name: whichever comes first, as PocketBase's own scanner reads a filter. */
const TOKEN = /"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?|\/\/[^\n]*|&&|\|\||[\w@#.:]+/g;

/** PocketBase may end a comment at one of these, and run the rest of the line, which `TOKEN` takes for comment. */
const isUnclearComment = (token: string): boolean => token.startsWith('//') && /[()'"\0]/.test(token);

const isBackRelation = (step: string): boolean => /_via_|\(/.test(step);
const quoted = (steps: string[]): string => `“${steps.join('.').slice(0, 100)}”`;

const split = (paths: string[]): string[][] => paths.filter(Boolean).map((path) => path.split('.').filter(Boolean));

export const expandedPaths = (expand: string): string[][] => split(expand.replace(/\s/g, '').split(','));

/** A kind that `follows` another by `id` is one-to-one with it, so a back-relation to it does not multiply rows. */
export function noteOneToOneKinds(app: core.App): void {
  app.store().set(ONE_TO_ONE, ` ${KIND_NAMES.filter((name) => KINDS[name].follows?.by === 'id').join(' ')} `);
}

export function multiplies(step: string): boolean {
  return isBackRelation(step) && !String($app.store().get(ONE_TO_ONE)).includes(` ${step.split('_via_')[0]} `);
}

/** The part of a path that ends at its last back-relation. Each different one is another join. */
function joinOf(steps: string[]): string {
  return steps.slice(0, steps.map(multiplies).lastIndexOf(true) + 1).join('.');
}

function problemOf(searched: string[][], expanded: string[][]): string | undefined {
  const chain = [...searched, ...expanded].find((steps) => steps.filter(isBackRelation).length > 1);
  if (chain) return `${quoted(chain)} follows a chain of back-relations; the limit is one.`;
  const joins = new Set(searched.map(joinOf).filter(Boolean)).size;
  if (joins > 1) return `The filter and sort follow ${joins} back-relations; the limit is one.`;
  const mentions = searched.filter(joinOf).length;
  if (mentions > MOST_MENTIONS)
    return `The filter and sort name a back-relation ${mentions} times; the limit is ${MOST_MENTIONS}.`;
  if (expanded.length > MOST_EXPANDED)
    return `This expands ${expanded.length} relations; the limit is ${MOST_EXPANDED}.`;
  return undefined;
}

function refuseLongOptions(option: (name: string) => string): void {
  const long = ['filter', 'sort', 'expand', 'fields'].find((name) => option(name).length > LONGEST_OPTION);
  if (long) throw new BadRequestError(`“${long}” can have at most ${LONGEST_OPTION} characters.`);
  const picked = option('fields').split(',').length;
  if (picked > MOST_PICKED) throw new BadRequestError(`This picks ${picked} fields; the limit is ${MOST_PICKED}.`);
}

/** A condition that only an existing record can meet, once each text in it has become `"x"` or `""`. */
const NEEDS_A_MATCH = /^[\s(]*([\w.]+)\s*\?(?:(?:[=~]|[<>]=?)\s*(?:"x"|true)|!=\s*"")[\s)]*$/;

/**
 * Whether every result must have a record at the end of the back-relation. PocketBase then answers from those that the
 * caller may see. Otherwise someone with only hidden ones would be told from someone with none.
 */
function needsAMatch(filter: string): boolean {
  const plain = filter.replace(TOKEN, (token) => (/^["']/.test(token) ? (token.length > 2 ? '"x"' : '""') : token));
  if (/\|\||\/\//.test(plain) || filter.includes('\\')) return false;
  const conditions = plain.split('&&').filter((condition) => condition.includes('_via_'));
  const paths = conditions.map((condition) => NEEDS_A_MATCH.exec(condition)?.[1] ?? '');
  return paths.every(Boolean) && split(paths).some(joinOf);
}

/**
 * Each back-relation multiplies the rows that SQLite goes through, so two of them over an event's 300 replies make
 * 90,000. `option` gives the request's or the subscription's `filter`, `sort`, `expand` and `fields`. Returns the
 * back-relations that are still to be given to `refuseRevealing`.
 */
export function refuseCostlyQuery(option: (name: string) => string): string[] {
  refuseLongOptions(option);
  const tokens = option('filter').includes('_via_') ? (option('filter').match(TOKEN) ?? []) : [];
  const names = tokens.filter((token) => !/^["'/]/.test(token));
  const conditions = names
    .join(' ')
    .split(/&&|\|\|/)
    .map((condition) => split(condition.split(' ')));
  if (conditions.some((paths) => paths.filter(joinOf).length > 1))
    throw new BadRequestError('A condition compares a back-relation with a back-relation; the limit is one in each.');
  const searched = [...conditions.flat(), ...split(option('sort').split(/[\s,+-]+/))];
  const problem = problemOf(searched, expandedPaths(option('expand')));
  if (problem) throw new BadRequestError(problem);
  if (tokens.some(isUnclearComment))
    throw new BadRequestError('A filter with a back-relation cannot have a comment with a bracket, a quote or a NUL.');
  return tokens.length > 0 && needsAMatch(option('filter')) ? [] : searched.flat().filter(isBackRelation);
}

/** Apart from the check of cost, since it loads every declaration. */
export function refuseRevealing(backRelations: string[]): void {
  for (const step of backRelations) require(`${__hooks}/bundle/restricted.js`).refuseRevealingStep(step);
}
