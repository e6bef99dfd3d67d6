// Run as a process of its own: builds the site into the given folder with one screen changed.
import { buildSite } from '../../scripts/build/site';

const changeOneScreen = {
  name: 'change-one-screen',
  transform: (code, id) =>
    id.endsWith('prayer-times-page.tsx') ? code.replace('Other times', 'Other times, anew') : null,
};
await buildSite(process.argv[2], 'the next version', { plugins: [changeOneScreen] });
