export { buildIfChanged as run } from '../build';
