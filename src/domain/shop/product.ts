import { type Checked, checked, dayProblem, oneLine, paragraphs, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';

export const CATEGORIES = ['Brother', 'Sister', 'Prayer'];

export const PRODUCT_DETAILS = {
  name: '',
  price: 0,
  category: '',
  /** It is listed under Brother and Sister. `category` keeps one value, which is all that older apps know. */
  forBoth: false,
  sizes: [] as string[],
  shortDesc: '',
  longDesc: '',
  /** For a pre-order, the last day on which it takes orders. */
  closesOn: '',
};
export type ProductDetails = typeof PRODUCT_DETAILS;

export const categoriesOf = ({ category, forBoth }: Pick<ProductDetails, 'category' | 'forBoth'>): string[] =>
  forBoth ? Array.from(new Set(['Brother', 'Sister', category])) : [category];

export function hasSize(sizes: string[], size: string): boolean {
  return sizes.some((known) => known.toLowerCase() === size.toLowerCase());
}

/** `S, M,,m , L,` is S, M and L. An Arabic keyboard has a comma of its own. */
export function readSizes(typed: string): string[] {
  const sizes: string[] = [];
  for (const size of typed.split(/[,،\n]/).map(oneLine)) if (size && !hasSize(sizes, size)) sizes.push(size);
  return sizes;
}

function sizesProblem(sizes: string[]): string | undefined {
  if (sizes.length === 0) return 'Give at least one size, such as “One size”.';
  if (sizes.length > LIMITS.sizes) return `A product can have at most ${LIMITS.sizes} sizes.`;
  return sizes.map((size) => tooLong('A size', size, LIMITS.size)).find(Boolean);
}

export function picturesProblem(count: number): string | undefined {
  if (count === 0) return 'Add at least one picture.';
  return count > LIMITS.productPictures ? `A product can have at most ${LIMITS.productPictures} pictures.` : undefined;
}

export function checkProduct(typed: ProductDetails): Checked<ProductDetails> {
  const values = {
    ...typed,
    name: oneLine(typed.name),
    // The dashboard's JSON editor can hand over text, or a list of numbers.
    sizes: readSizes(String(typed.sizes)),
    shortDesc: oneLine(typed.shortDesc),
    longDesc: paragraphs(typed.longDesc),
  };
  return checked(values, {
    name: required('Name', values.name, LIMITS.title),
    price: amountProblem('Price', values.price, 1),
    category: CATEGORIES.includes(values.category) ? undefined : 'Choose a category.',
    sizes: sizesProblem(values.sizes),
    closesOn: values.closesOn && dayProblem('The closing day', values.closesOn),
    shortDesc: required('Short description', values.shortDesc, LIMITS.title),
    longDesc: required('Full description', values.longDesc, LIMITS.text),
  });
}
