export { sendTest, serveKey, subscribe, unsubscribe } from './phones';
