export { deleteWithRepeats, saveWithRepeats } from './repeats';
export { writeAndCount } from './rsvps';
