// Importing this file starts the wall, in place of the app.
import { createRoot } from 'react-dom/client';
import { MINUTE } from '@/domain/core/calendar';
import { startUpkeep } from './upkeep';
import { Wall } from './wall';
import css from './wall.css?inline';

// Not in the app's style sheet, which every visitor downloads.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [sheet];

startUpkeep();
createRoot(document.getElementById('root') as HTMLElement, {
  onUncaughtError(error) {
    console.error(error);
    setTimeout(() => location.reload(), MINUTE);
  },
}).render(<Wall />);
