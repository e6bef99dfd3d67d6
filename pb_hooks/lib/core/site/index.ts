export { serveManifest } from './manifest';
export { servePage } from './page';
