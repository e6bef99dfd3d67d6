export { serveFile } from './files';
export { serveManifest } from './manifest';
export { servePage } from './page';
