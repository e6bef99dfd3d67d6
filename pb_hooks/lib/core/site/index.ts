export { servePage } from './page';
